// Other features and the app open the editor through this file, which fetches it only when it is shown.

import type { JSX } from "preact";
import type { ProgramEditorProps } from "../../../sdk/board/programs/contract.ts";
import { LazyPart, type Loader } from "../../../sdk/board/ui/LazyPart.tsx";
import { loadGame } from "../../base/api/site.ts";
import { listingOf } from "../../base/games/listings.ts";
import { Lazy, withProps } from "../../base/ui/Lazy.tsx";
import type { EditorGame } from "./config.ts";

function withGame<Props extends object>(
  id: string,
  load: Loader<Props & { game: EditorGame }>,
): Loader<Props> {
  return withProps<Props, { game: EditorGame }>(load, async () => {
    const [game, programs] = await Promise.all([loadGame(id), listingOf(id).programs?.()]);
    if (!programs) throw new Error(`The listing of ${id} has no programs.`);
    return { game: { ...game, programs: programs.default } };
  });
}

export function workshopPage(game: string): Loader {
  return withGame(game, () => import("./WorkshopPage.tsx"));
}

export function LazyProgramEditor({ game, ...props }: ProgramEditorProps): JSX.Element {
  const load = withGame<typeof props>(game, () => import("./ProgramEditor.tsx"));
  return <LazyPart key={game} load={load} {...props} />;
}

export function LazyProgramField({
  game,
  ...props
}: {
  game: string;
  onChange(source: string): void;
}): JSX.Element {
  const load = withGame<typeof props>(game, () => import("./ProgramField.tsx"));
  return <Lazy key={game} load={load} {...props} />;
}

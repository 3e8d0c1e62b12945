// Other features and the app open the editor through this file, which fetches it only when it is shown.

import type { JSX } from "preact";
import type { ProgramEditorProps } from "../../../sdk/board/programs/contract.ts";
import { LazyPart, type Loader } from "../../../sdk/board/ui/LazyPart.tsx";
import { withProps } from "../../base/ui/Lazy.tsx";
import type { EditorGame } from "./game.ts";

/** Fetches a part of the editor together with its game. */
export function withGame<Props extends object>(
  id: string,
  load: Loader<Props & { game: EditorGame }>,
): Loader<Props> {
  return withProps<Props, { game: EditorGame }>(load, async () => ({
    game: await (await import("./game.ts")).loadEditorGame(id),
  }));
}

export function workshopPage(game: string): Loader {
  return withGame(game, () => import("./WorkshopPage.tsx"));
}

export function LazyProgramEditor({ game, ...props }: ProgramEditorProps): JSX.Element {
  const load = withGame<typeof props>(game, () => import("./ProgramEditor.tsx"));
  return <LazyPart key={game} load={load} {...props} />;
}

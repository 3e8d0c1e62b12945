import type { JSX } from "preact";
import type { Source } from "../../../sdk/game/programs.ts";
import { Lazy } from "../../base/ui/Lazy.tsx";
import { withGame } from "./entry-points.tsx";

interface Props {
  game: string;
  onChange(program: Source): void;
}

export function LazyProgramField({ game, ...props }: Props): JSX.Element {
  const load = withGame<typeof props>(game, () => import("./ProgramField.tsx"));
  return <Lazy key={game} load={load} {...props} />;
}

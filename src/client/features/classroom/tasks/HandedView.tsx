import type { JSX } from "preact";
import type { HandedProgram, Task } from "../../../../engine/api/types.ts";
import { Lazy } from "../../../base/ui/Lazy.tsx";
import { SourceLines } from "../SourceLines.tsx";
import { fromHanded, puzzleRefOf } from "./programs.ts";

interface Props {
  task: Task;
  program: HandedProgram;
  seed?: string;
  /** Set this for the projector. */
  large?: boolean;
}

/** Shows a program that was handed in. One for a puzzle can be played in its world. */
export function HandedView({ task, program, ...rest }: Props): JSX.Element {
  const puzzle = puzzleRefOf(task);
  if (!puzzle) return <SourceLines source={program.source} />;
  return (
    <Lazy
      load={() => import("../../puzzles/AttemptView.tsx")}
      puzzle={puzzle}
      program={fromHanded(program)}
      {...rest}
    />
  );
}

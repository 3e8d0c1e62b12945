// Converts between a task's programs as the class stores them and as the puzzles' components take them.
import type { HandedProgram, Task } from "../../../../engine/api/types.ts";
import { notationOf, paintingId } from "../../../../engine/classroom/tasks/progress.ts";
import { isFields } from "../../../../sdk/game/json.ts";
import type { PuzzleRef } from "../../puzzles/load.ts";
import type { Program } from "../../puzzles/program.ts";

/** Returns null for a mission or a duel. */
export function puzzleRefOf({ id, goal }: Task): PuzzleRef | null {
  if (goal.kind === "puzzle") return { id: goal.puzzle };
  return goal.kind === "painting" ? { id: paintingId(id), painting: goal.painting } : null;
}

export function toHanded({ source, language, blocks = {} }: Program): HandedProgram {
  return language === "blocks"
    ? { source, language: "python", blocks: JSON.stringify(blocks) }
    : { source, language };
}

/** The server does not read blocks, so they may be any text. */
function parseBlocks(text: string): object | undefined {
  try {
    const blocks = JSON.parse(text);
    return isFields(blocks) ? blocks : undefined;
  } catch {
    return undefined;
  }
}

export function fromHanded(program: HandedProgram): Program {
  const { source, language } = program;
  const blocks = notationOf(program) === "blocks" ? parseBlocks(program.blocks ?? "") : undefined;
  if (blocks) return { source, language: "blocks", blocks };
  return { source, language: language === "javascript" ? language : "python" };
}

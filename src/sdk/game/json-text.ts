// Reads a JSON file that a person may have edited.
import { visit } from "jsonc-parser";

/** Both count from 1. */
export type TextPlace = { line: number; column: number };

/** The search for a mistake is recursive, so it stops at a bracket that is this deep. No file of ours comes near it. */
const DEEPEST = 100;

/** Only some browsers' `JSON.parse` says where a mistake is, and only for some mistakes. */
function firstMistake(text: string): TextPlace {
  const place = { line: 1, column: 1 };
  let depth = 0;
  const stopAt = (line: number, column: number): never => {
    throw Object.assign(place, { line: line + 1, column: column + 1 });
  };
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    if (++depth > DEEPEST) stopAt(line, column);
  };
  const leave = (): number => depth--;
  const brackets = {
    onArrayBegin: enter,
    onObjectBegin: enter,
    onArrayEnd: leave,
    onObjectEnd: leave,
  };
  try {
    visit(
      text,
      { ...brackets, onError: (_code, _offset, _length, line, column) => stopAt(line, column) },
      { disallowComments: true },
    );
  } catch (thrown) {
    if (thrown !== place) throw thrown;
  }
  return place;
}

export function readJson(text: string): { value: unknown } | { mistake: TextPlace } {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return { mistake: firstMistake(text) };
  }
}

// Finds the line that a Python program has reached. MicroPython tells a program nothing of its callers, so
// this reads its frames and their bytecode, as py/bc.h lays them out.
import type { Instance } from "../sandbox/interpreter.ts";
import { wordAt } from "../sandbox/strings.ts";

/** No function's bytecode is longer than this, because a program is at most 32 KB. */
const LONGEST_CODE = 100_000;

/** Returns the line of the instruction at `pointer`, in the function whose bytecode starts at `code`. */
function lineOf({ bytes }: Instance, code: number, pointer: number): number {
  let position = code;
  const next = (): number => bytes[position++] ?? 0;

  // The signature spreads the counts of arguments over the bits of its bytes.
  let byte = next();
  let [positional, keywords] = [byte & 3, 0];
  for (let index = 0; byte & 0x80; index++) {
    byte = next();
    positional |= (byte & 4) << index;
    keywords |= ((byte & 8) >> 3) << index;
  }
  let [infoBytes, cellBytes, index] = [0, 0, 0];
  do {
    byte = next();
    cellBytes |= (byte & 1) << index;
    infoBytes |= ((byte & 0x7e) >> 1) << (6 * index++);
  } while (byte & 0x80);

  const infoEnd = Math.min(position + infoBytes, pointer);
  let offset = pointer - (infoEnd + cellBytes);
  // The names of the function and of its arguments come before the table of lines.
  for (let names = 1 + positional + keywords; names > 0 && position < infoEnd; )
    if (!(next() & 0x80)) names--;
  let line = 1;
  while (position < infoEnd) {
    byte = next();
    const [skipped, lines] =
      byte & 0x80 ? [byte & 0x0f, ((byte << 4) & 0x700) | next()] : [byte & 0x1f, byte >> 5];
    if (offset < skipped) break;
    offset -= skipped;
    line += lines;
  }
  return line;
}

/**
 * Returns the line of the innermost frame whose function has the program's `globals`, or 1. A frame starts
 * with its function, its instruction pointer and a pointer into itself.
 */
export function currentLine(
  instance: Instance,
  stack: number,
  usedBytes: number,
  globals: unknown,
): number {
  for (let frame = stack + usedBytes - 12; frame >= stack; frame -= 4) {
    const [called, pointer, top] = [
      wordAt(instance, frame),
      wordAt(instance, frame + 4),
      wordAt(instance, frame + 8),
    ];
    if (top < frame || top > stack + usedBytes) continue;
    const [context, code] = [wordAt(instance, called + 4), wordAt(instance, called + 12)];
    if (
      wordAt(instance, context + 4) === globals &&
      pointer > code &&
      pointer < code + LONGEST_CODE
    )
      return lineOf(instance, code, pointer);
  }
  return 1;
}

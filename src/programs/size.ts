import { utf8ToBytes } from "@noble/hashes/utils.js";
import { PROGRAM_BYTES } from "../sdk/game/programs.ts";

/** The parameters of a sentence that says that a program is too large. */
export const SIZE_LIMIT = { kilobytes: PROGRAM_BYTES / 1024 };

/** A character takes at least one byte, so a very long source is refused without being encoded. */
export function isTooLarge(source: string, bytes = PROGRAM_BYTES): boolean {
  return source.length > bytes || utf8ToBytes(source).length > bytes;
}

// Short codes that people read aloud and type.
import { digest } from "../sdk/game/digest.ts";

/** No vowels, so no words; and none of 0 O, 1 I L, 2 Z, 5 S, 8 B, 6 G, which look alike. */
const ALPHABET = "3479CDFHJKMNPRTWXY";

/** A code that follows from its secret. Each character holds about 4.2 bits. */
export function shortCode(length: number, ...secret: unknown[]): string {
  const base = BigInt(ALPHABET.length);
  const number = BigInt(`0x${digest(...secret)}`);
  return Array.from(
    { length },
    (_, place) => ALPHABET[Number((number / base ** BigInt(place)) % base)],
  ).join("");
}

/** A code as typed, in any letter case and with any spaces or dashes, as it was given out. */
export function tidyCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "");
}

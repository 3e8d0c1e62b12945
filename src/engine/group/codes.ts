// Short codes that people read aloud and type.
import { digest } from "../../sdk/game/digest.ts";

/** Without vowels a code spells no word. It also avoids the look-alikes 0 O, 1 I L, 2 Z, 5 S, 8 B and 6 G. */
const ALPHABET = "3479CDFHJKMNPRTWXY";

/** Derives a code from a secret. Each character holds about 4.2 bits. */
export function shortCode(length: number, ...secret: unknown[]): string {
  const base = BigInt(ALPHABET.length);
  const number = BigInt(`0x${digest(...secret)}`);
  return Array.from(
    { length },
    (_, place) => ALPHABET[Number((number / base ** BigInt(place)) % base)],
  ).join("");
}

/** Turns a typed code, in any letter case and with any spaces or dashes, into the form that was given out. */
export function normaliseCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "");
}

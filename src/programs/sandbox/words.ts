// Gives a game's words their names as functions of Python and JavaScript.
import type { Words } from "../../sdk/game/programs.ts";

/** These words would hide a built-in name. Both languages have random numbers of their own. */
const RENAMED: Record<string, string | null> = { round: "round_number", self: "me", random: null };

export function functionOf(word: string): string {
  return RENAMED[word] ?? word;
}

const known = new WeakMap<Words, Record<string, string>>();

/** Returns each word by the name of its function. */
export function wordsByFunction(words: Words): Record<string, string> {
  const listed = [...Object.keys(words.actions), ...words.operators, ...words.values];
  const named =
    known.get(words) ??
    Object.fromEntries(
      [...listed, ...(listed.length > 0 ? ["self"] : [])].flatMap((word) =>
        RENAMED[word] === null ? [] : [[functionOf(word), word]],
      ),
    );
  known.set(words, named);
  return named;
}

/** Returns how many values each function takes. */
export function argumentCounts(words: Words): Record<string, number> {
  const countOf = (word: string): number =>
    words.actions[word] ?? Number(words.operators.includes(word));
  return Object.fromEntries(
    Object.entries(wordsByFunction(words)).map(([name, word]) => [name, countOf(word)]),
  );
}

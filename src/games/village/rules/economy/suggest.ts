import { leastBy } from "../../../../sdk/game/order.ts";
import type { Token } from "./tokens.ts";
import type { Report } from "./types.ts";
import { FORMAT_LIMITS } from "./vocabulary.ts";

/** Counts the letters that must be added, dropped or changed to turn one word into the other. */
function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const [done, letter] of from.split("").entries()) {
    let left = done + 1;
    row = row.map((above, index, last) => {
      if (index === 0) return left;
      const swap = (last[index - 1] ?? 0) + (letter === to[index - 1] ? 0 : 1);
      left = Math.min(swap, above + 1, left + 1);
      return left;
    });
  }
  return row[to.length] ?? 0;
}

/** Reports a word that is not in `known`, and suggests the most similar one that is. */
export function reportUnknown(
  fail: Report,
  what: "section" | "keyword" | "behaviour" | "model" | "resource" | "unit" | "name",
  { word, text, line }: Token,
  known: Iterable<string>,
): void {
  const typed = word.slice(0, FORMAT_LIMITS.name);
  const nearest = leastBy(known, (candidate) => editDistance(typed, candidate));
  if (nearest === undefined) fail(line, "undeclared", { word: text });
  else fail(line, `unknown_${what}`, { word: text, nearest });
}

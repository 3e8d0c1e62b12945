import type { Item } from "./syntax.ts";
import type { Reporter } from "./types.ts";
import { FORMAT_LIMITS } from "./vocabulary.ts";

/** `:-1` stands for "every tick, with no order". */
export const ALWAYS = -1;

export function wholeNumber(word: string, least: number, most: number): number | null {
  const value = Number(word);
  return /^\d+$/.test(word) && value >= least && value <= most ? value : null;
}

/**
 * Reads an item's `.N` and `:N`, where `shape` allows them. A wrong one is reported and left out.
 */
export function numbersOf(
  { head, numbers, text }: Item,
  shape: "plain" | "amount" | "rate",
  { warn, fail }: Reporter,
): { amount?: number; ticks?: number } {
  const marks = numbers.map(({ mark }) => mark).join("");
  const allowed = { plain: [""], amount: ["", "."], rate: ["", ".", ":", ".:", ".."] }[shape];
  const first = marks.startsWith(".") ? numbers[0] : undefined;
  const second = numbers[first ? 1 : 0];
  const amount = first && wholeNumber(first.word, shape === "rate" ? 1 : 0, FORMAT_LIMITS.amount);
  const ticks =
    second?.word === "-1" ? ALWAYS : second && wholeNumber(second.word, 1, FORMAT_LIMITS.amount);
  if (!allowed.includes(marks) || amount === null || ticks === null) {
    fail(head.line, `bad_${shape}`, { word: text, name: head.text, most: FORMAT_LIMITS.amount });
    return {};
  }
  if (marks === "..")
    warn(head.line, "dot_for_colon", { word: text, read: `${head.text}.${amount}:${ticks}` });
  return { amount, ticks };
}

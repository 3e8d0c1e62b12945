// The matches of "Try it". Their seeds are fixed, so two versions of a program can be compared.
import type { LocalMatch } from "../../../engine/local-match.ts";
import { rules } from "../../../games/beasts/rules.ts";
import type { BeastsTypes } from "../../../games/beasts/types.ts";
import { practiceMatch } from "../../editor/practice.ts";

export const MATCHES = 20;
export const OPTIONS = { ticksPerRound: 1 };

export function rivalsOf(level: string): string[] {
  return [level, level, level];
}

export function trialMatch(
  number: number,
  level: string,
  source?: string,
): LocalMatch<BeastsTypes> {
  return practiceMatch({
    rules,
    options: OPTIONS,
    rivals: rivalsOf(level),
    seed: `trial ${number}`,
    source,
  });
}

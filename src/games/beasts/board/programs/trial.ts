// The matches of "Try it". Their seeds are fixed, so two versions of a program can be compared.

import { practiceMatch } from "../../../../client/features/editor/trial/trial-match.ts";
import type { LocalMatch } from "../../../../engine/local-match.ts";
import { rules } from "../../rules/rules.ts";
import type { BeastsTypes } from "../../rules/types.ts";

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

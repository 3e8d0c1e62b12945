// The matches of "Try it". Their seeds are fixed, so two versions of a program can be compared.
import type { Game } from "../../../engine/game.ts";
import { Table } from "../../../engine/table.ts";
import { rules } from "../../../games/beasts/rules.ts";
import type { BeastsTypes } from "../../../games/beasts/types.ts";

export const MATCHES = 20;
export const RIVALS = 3;
export const OPTIONS = { ticksPerRound: 1 };

const game = { ...rules, options: { parse: () => OPTIONS } } as unknown as Game<BeastsTypes>;

/** Seat 0 runs `script`, or waits for commands. */
export function trialTable(number: number, level: string, script?: string): Table<BeastsTypes> {
  const bots = Array.from({ length: RIVALS }, () => ({ bot: rules.bots?.[level] }));
  return new Table(game, OPTIONS, [{ program: script }, ...bots], `trial ${number}`);
}

// A program against bots, at a table in the browser.

import { LocalMatch, type LocalSeat } from "../../../../engine/local-match.ts";
import type { SeatInfo } from "../../../../engine/protocol.ts";
import type { Game, GameTypes } from "../../../../sdk/game/contract.ts";

export interface Practice<T extends GameTypes> {
  /** A game without its schemas, which keeps their library out of the download. */
  rules: Omit<Game<T>, "options" | "commands">;
  /** Complete: nothing fills in defaults. */
  options: T["options"];
  /** Bot levels, for the seats after the program's. */
  rivals: string[];
  seed: string;
  /** Without one, seat 0 waits for commands. */
  source?: string;
}

export function practiceMatch<T extends GameTypes>({
  rules,
  options,
  rivals,
  seed,
  source,
}: Practice<T>): LocalMatch<T> {
  const game = { ...rules, options: { parse: () => options } } as unknown as Game<T>;
  const bots = rivals.map((level): LocalSeat<T> => ({ bot: rules.bots?.[level] }));
  return new LocalMatch(game, options, [{ program: source }, ...bots], seed);
}

export function practiceSeats(author: string, rivals: string[]): SeatInfo[] {
  return [null, ...rivals].map((level, team) => ({
    ...{ level, team, resigned: false, away: false, reissued: 0 },
    ...{ handedOver: false, missed: null, namesake: 1, botLike: false, reservedFor: null },
    kind: level ? "bot" : "program",
    name: level ? null : author,
  }));
}

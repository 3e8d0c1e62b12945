// A program against bots, at a table in the browser.
import type { Game, GameTypes } from "../../engine/game.ts";
import type { SeatInfo } from "../../engine/protocol.ts";
import { Table, type TableSeat } from "../../engine/table.ts";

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

export function practiceTable<T extends GameTypes>({
  rules,
  options,
  rivals,
  seed,
  source,
}: Practice<T>): Table<T> {
  const game = { ...rules, options: { parse: () => options } } as unknown as Game<T>;
  const bots = rivals.map((level): TableSeat<T> => ({ bot: rules.bots?.[level] }));
  return new Table(game, options, [{ program: source }, ...bots], seed);
}

export function practiceSeats(author: string, rivals: string[]): SeatInfo[] {
  return [null, ...rivals].map((level, team) => ({
    ...{ level, team, resigned: false, away: false, reissued: 0 },
    ...{ handedOver: false, missed: null, namesake: 1, botLike: false, reservedFor: null },
    kind: level ? "bot" : "program",
    name: level ? null : author,
  }));
}

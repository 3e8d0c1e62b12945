// Plays a contest inside the class's own object. A Match object for each of its hundreds of matches
// would cost a day's rows; one is made only for a match that someone wants to watch, from the same seed.
import { botOf } from "../../engine/bots.ts";
import { matchPlan } from "../../engine/classroom/plans.ts";
import type { Report } from "../../engine/classroom/protocol.ts";
import type { Round } from "../../engine/classroom/state.ts";
import type { Game } from "../../engine/game.ts";
import { at } from "../../engine/json.ts";
import { Table } from "../../engine/table.ts";
import { logFault } from "../logging.ts";
import { noteReport } from "./matches.ts";
import type { ClassStore } from "./store.ts";

/** Programs' turns per alarm. More would hold up the objects that share the thread; fewer cost more rows. */
const SLICE = 600;

export class ContestRunner {
  readonly #store: ClassStore;
  /** Lost with an eviction, and then played again from its start. */
  #running: { round: number; group: number; table: Table } | null = null;

  constructor(store: ClassStore) {
    this.#store = store;
  }

  playSlice(round: Round, game: Game): void {
    const finished = new Map<number, Report>();
    const open = [...round.groups.keys()].filter((index) => !at(round.groups, index).ranks);
    const budget = { left: SLICE };
    for (const group of open) {
      const report = this.#play(round, group, game, budget);
      if (!report) break;
      finished.set(group, report);
    }
    if (finished.size === 0 && open.length > 0) return;
    this.#store.change((edit) => {
      for (const [group, report] of finished)
        noteReport(edit, { round: round.number, group }, report);
      if (finished.size === open.length) edit.round(round.number).status = "over";
    });
  }

  /** Null if the budget ran out first. A fault in the rules makes that one match a draw. */
  #play(round: Round, group: number, game: Game, budget: { left: number }): Report | null {
    const { size } = at(round.groups, group);
    try {
      const table = this.#tableFor(round, group, game);
      for (; budget.left > 0 && !table.result; budget.left -= game.realTime ? size : 1)
        table.step();
      const { result, state } = table;
      if (!result) return null;
      const errors = result.ranks.map((_, seat) => game.programs?.lastError?.(state, seat) ?? null);
      return { status: "over", length: game.length(state), ranks: result.ranks, errors };
    } catch (error) {
      logFault("contest", error);
      return { status: "over", length: 0, ranks: Array(size).fill(1), errors: [] };
    }
  }

  #tableFor(round: Round, group: number, game: Game): Table {
    if (this.#running?.round === round.number && this.#running.group === group)
      return this.#running.table;
    const place = { round: round.number, group };
    const store = this.#store;
    const {
      header,
      seats,
      guests = [],
    } = matchPlan(store.roll, round, at(round.groups, group), place, store.materials(round.number));
    const players = seats.map((_, seat) => {
      const program = guests[seat]?.program;
      return typeof program === "string" ? { program } : { bot: botOf(game, round.level) };
    });
    const table = new Table(game, header.options, players, header.seed);
    this.#running = { ...place, table };
    return table;
  }
}

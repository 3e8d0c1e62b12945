// Plays a contest inside the class's own object. A Match object for each of its hundreds of matches
// would cost a day's rows. One is created only for a match that someone wants to watch, from the same seed.

import type { Report } from "../../engine/api/types.ts";
import { matchPlan } from "../../engine/classroom/plans.ts";
import type { MatchRef, Round } from "../../engine/classroom/state.ts";
import { LocalMatch } from "../../engine/local-match.ts";
import { shortError } from "../../engine/match/report.ts";
import { botOf } from "../../engine/match/runner/bots.ts";
import { Precompiler } from "../../engine/match/runner/precompiler.ts";
import { lastError } from "../../engine/match/runner/programs.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { at } from "../../sdk/game/json.ts";
import { logFault } from "../platform/logging.ts";
import { ProgramMemory } from "../platform/program-memory.ts";
import { recordReport } from "./matches.ts";
import type { ClassStore } from "./store.ts";

/**
 * These amounts of work are in calculations, the unit in which programs are metered. A larger slice for one alarm would hold up the objects
 * that share the thread, and a smaller one would cost more rows.
 */
const WORK = { slice: 3_000_000, setup: 200_000, perCharacter: 30, step: 3000, perSeat: 1000 };
/** A game without words meters none of its own work, so each of its steps is charged as a costly one. */
const UNMETERED_STEP = 40_000;

type Played = Report & { steps: number };

interface Running extends MatchRef {
  match: LocalMatch;
  steps: number;
}

export class ContestRunner {
  readonly #store: ClassStore;
  readonly #precompiler = new Precompiler();
  /** After an eviction, the match that was running is played again from its start. */
  #running: Running | null = null;
  /** The cache may evict a running match only once. Otherwise two large contests could evict each other for ever. */
  #wasReleased = false;
  readonly #programMemory = new ProgramMemory(() => {
    if (!this.#wasReleased) this.#running = null;
    this.#wasReleased = true;
  });

  constructor(store: ClassStore) {
    this.#store = store;
  }

  /** Drops the match that was running from memory. */
  stop(): void {
    this.#running = null;
    this.#wasReleased = false;
    this.#programMemory.forget();
  }

  playSlice(round: Round, game: Game): void {
    // While a slice runs, compiling the match's own programs must not displace the match.
    this.#programMemory.forget();
    const finished = new Map<number, Played>();
    const open = [...round.groups.keys()].filter((index) => !at(round.groups, index).ranks);
    const budget = { left: WORK.slice };
    for (const group of open) {
      const report = this.#play(round, group, game, budget);
      if (!report) break;
      finished.set(group, report);
      this.stop();
    }
    if (this.#running)
      this.#programMemory.measure(this.#store.roster.code, this.#running.match.current.state);
    if (finished.size === 0 && open.length > 0) return;
    this.#store.change((edit) => {
      for (const [group, { steps, ...report }] of finished) {
        recordReport(edit, { round: round.number, group }, report);
        at(edit.round(round.number).groups, group).steps = steps;
      }
      if (finished.size === open.length) edit.round(round.number).status = "over";
    });
  }

  /** Returns null if the budget ran out first. A fault in the rules makes that one match a draw. */
  #play(round: Round, group: number, game: Game, budget: { left: number }): Played | null {
    if (budget.left <= 0) return null;
    const { size } = at(round.groups, group);
    try {
      const isKnown = this.#running?.round === round.number && this.#running.group === group;
      const running = (isKnown && this.#running) || this.#begin(round, group, game, budget);
      const { match } = running;
      if (!this.#precompiler.isReady(match.current)) return null;
      for (; budget.left > 0 && !match.result; running.steps++) {
        const workBefore = match.work;
        match.step();
        budget.left -=
          (game.programs ? WORK.step : UNMETERED_STEP) +
          WORK.perSeat * size +
          match.work -
          workBefore;
      }
      const { result, state } = match;
      if (!result) return null;
      const errors = result.ranks.map((_, seat) => shortError(lastError(match.current, seat)));
      const { steps } = running;
      return { status: "over", length: game.length(state), ranks: result.ranks, errors, steps };
    } catch (error) {
      logFault("contest", error);
      return { status: "over", length: 0, ranks: Array(size).fill(1), errors: [], steps: 0 };
    }
  }

  #begin(round: Round, group: number, game: Game, budget: { left: number }): Running {
    const ref = { round: round.number, group };
    const {
      header,
      seats,
      players = [],
    } = matchPlan(this.#store.classroom, ref, this.#store.filesOf(round.number));
    const localSeats = seats.map((_, seat) => {
      const { program, language } = players[seat] ?? {};
      return typeof program === "string"
        ? { program, language }
        : { bot: botOf(game, round.difficulty) };
    });
    const characters = players.reduce((sum, { program }) => sum + (program?.length ?? 0), 0);
    budget.left -= WORK.setup + WORK.perCharacter * characters;
    this.#running = {
      ...ref,
      match: new LocalMatch(game, header.options, localSeats, header.seed),
      steps: 0,
    };
    return this.#running;
  }
}

// Plays a contest inside the class's own object. A Match object is created only for a match that someone
// wants to watch, from the same seed.

import type { Report } from "../../engine/api/types.ts";
import { matchPlan } from "../../engine/classroom/plans.ts";
import { type Round, refKey } from "../../engine/classroom/state.ts";
import { LocalMatch } from "../../engine/local-match.ts";
import { shortError } from "../../engine/match/report.ts";
import { botOf } from "../../engine/match/runner/bots.ts";
import { lastError } from "../../engine/match/runner/programs.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { at } from "../../sdk/game/json.ts";
import { logFault } from "../platform/logging.ts";
import { recordReport } from "./matches.ts";
import { type Budget, newBudget, SlicedMatch } from "./sliced-match.ts";
import type { ClassStore } from "./store.ts";

type Finished = Report & { steps: number };

export class ContestRunner {
  readonly #store: ClassStore;
  readonly #running = new SlicedMatch();

  constructor(store: ClassStore) {
    this.#store = store;
  }

  /** Drops the match that was running from memory. */
  stop(): void {
    this.#running.stop();
  }

  playSlice(round: Round, game: Game): void {
    const finished = new Map<number, Finished>();
    const open = [...round.groups.keys()].filter((index) => !at(round.groups, index).ranks);
    const budget = newBudget();
    for (const group of open) {
      const report = this.#play(round, group, game, budget);
      if (!report) break;
      finished.set(group, report);
    }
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
  #play(round: Round, group: number, game: Game, budget: Budget): Finished | null {
    const name = `${this.#store.roster.code} ${refKey({ round: round.number, group })}`;
    try {
      const played = this.#running.play(name, budget, () => this.#begin(round, group, game));
      if (!played?.match.result) return null;
      const { match, steps } = played;
      const { ranks } = played.match.result;
      const errors = ranks.map((_, seat) => shortError(lastError(match.current, seat)));
      return { status: "over", length: game.length(match.state), ranks, errors, steps };
    } catch (error) {
      logFault("contest", error);
      this.stop();
      const ranks = Array(at(round.groups, group).size).fill(1);
      return { status: "over", length: 0, ranks, errors: [], steps: 0 };
    }
  }

  #begin(round: Round, group: number, game: Game): LocalMatch {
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
    return new LocalMatch(game, header.options, localSeats, header.seed);
  }
}

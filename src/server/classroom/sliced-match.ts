// Plays a match inside the class's own object, a slice at each alarm. A Match object for each of a
// contest's or a duel's matches would cost most of a day's rows.
import type { LocalMatch } from "../../engine/local-match.ts";
import { botFor, controllerOf } from "../../engine/match/runner/controllers.ts";
import { Precompiler } from "../../engine/match/runner/precompiler.ts";
import { serverTurn } from "../../engine/match/runner/turns.ts";
import { ProgramMemory } from "../../service/program-memory.ts";

/**
 * These amounts of work are in calculations, the unit in which programs are metered. A larger slice for one alarm would hold up the objects
 * that share the thread, and a smaller one would cost more rows.
 */
const WORK = { slice: 3_000_000, setup: 200_000, perCharacter: 30, step: 3000, perSeat: 1000 };
/** A game without words meters none of its own work, so each of its steps is charged as a costly one. */
const UNMETERED_STEP = 40_000;
/** This is charged for the `perSlice` decisions that a bot of a turn-based game makes in about 20 ms. */
const BOT_SLICE = 500_000;

/** The work that one alarm has left. */
export interface Budget {
  left: number;
}

export function newBudget(): Budget {
  return { left: WORK.slice };
}

export interface Played {
  match: LocalMatch;
  steps: number;
}

/** What the next step costs, besides what its programs are metered for. */
function stepCost({ current, game }: LocalMatch): number {
  const seat = serverTurn(current);
  const isBot = seat !== null && controllerOf(current, seat) === "bot";
  const decision = isBot ? BOT_SLICE / (botFor(current, seat).perSlice ?? 1) : 0;
  const own = game.programs ? WORK.step : UNMETERED_STEP;
  return Math.max(own, decision) + WORK.perSeat * current.state.seats.length;
}

export class SlicedMatch {
  readonly #precompiler = new Precompiler();
  /** After an eviction, the match that was running is played again from its start. */
  #running: (Played & { name: string }) | null = null;
  /** The cache may evict a running match only once. Otherwise two large ones could evict each other for ever. */
  #wasReleased = false;
  readonly #programMemory = new ProgramMemory(() => {
    if (!this.#wasReleased) this.#running = null;
    this.#wasReleased = true;
  });

  /** Drops the match that was running from memory. */
  stop(): void {
    this.#running = null;
    this.#wasReleased = false;
    this.#programMemory.forget();
  }

  /**
   * Plays on, and returns the match once it is over, or null if the budget runs out first. `name` tells
   * the match from all others, and `begin` makes it unless it is already running.
   */
  play(name: string, budget: Budget, begin: () => LocalMatch): Played | null {
    if (budget.left <= 0) return null;
    // While a slice runs, compiling the match's own programs must not displace the match.
    this.#programMemory.forget();
    const running = this.#running?.name === name ? this.#running : this.#begin(name, begin, budget);
    const { match } = running;
    if (this.#precompiler.isReady(match.current)) {
      for (; budget.left > 0 && !match.result; running.steps++) {
        const workBefore = match.work;
        budget.left -= stepCost(match);
        match.step();
        budget.left -= match.work - workBefore;
      }
    }
    if (match.result) {
      this.stop();
      return running;
    }
    this.#programMemory.measure(name, match.current.state);
    return null;
  }

  #begin(name: string, begin: () => LocalMatch, budget: Budget): Played {
    const match = begin();
    const { seats } = match.current.state;
    const characters = seats.reduce((sum, { program }) => sum + (program?.length ?? 0), 0);
    budget.left -= WORK.setup + WORK.perCharacter * characters;
    this.#running = { name, match, steps: 0 };
    return this.#running;
  }
}

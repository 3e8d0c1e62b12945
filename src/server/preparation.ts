import type { Game } from "../sdk/game/contract.ts";

/** Enough for the largest match. More would mean that other matches keep displacing its programs. */
const MOST_TRIES = 20;

/** Spreads the compiling of a match's programs over several alarms, so that none holds its object for long. */
export class Preparation {
  #tries = 0;

  /** False if the next step has to wait for another alarm. */
  isDone(game: Game, state: unknown): boolean {
    const done = this.#tries >= MOST_TRIES || (game.programs?.prepare?.(state) ?? true);
    this.#tries = done ? 0 : this.#tries + 1;
    return done;
  }
}

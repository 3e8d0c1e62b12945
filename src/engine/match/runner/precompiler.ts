import { runtimeFor } from "../../../programs/runtimes.ts";
import type { Match } from "../state.ts";

/** This is enough for the largest match. It is reached only if other matches keep displacing its programs. */
const MOST_TRIES = 20;

/** A tick runs all of a match's programs. This spreads compiling them over several alarms. */
export class Precompiler {
  #tries = 0;

  /** Returns false if the next tick has to wait for another alarm. */
  isReady({ game, state }: Match): boolean {
    if (!game.realTime || !game.programs) return true;
    const sources = Object.values(state.programs).flatMap(({ byPiece }) =>
      Object.values(byPiece).map(({ source }) => source),
    );
    const ready =
      this.#tries >= MOST_TRIES || runtimeFor().precompile(sources, game.programs.words);
    this.#tries = ready ? 0 : this.#tries + 1;
    return ready;
  }
}

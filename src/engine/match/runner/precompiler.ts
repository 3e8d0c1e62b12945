import { runtimeFor } from "../../../programs/runtimes.ts";
import { LANGUAGES, type Language } from "../../../sdk/game/programs.ts";
import type { Match } from "../state.ts";
import { wordsOf } from "./programs.ts";

/** This is enough for the largest match. It is reached only if other matches keep displacing its programs. */
const MOST_TRIES = 40;

/** A tick runs all of a match's programs. This spreads compiling them over several alarms. */
export class Precompiler {
  #tries = 0;

  /** Returns false if the next tick has to wait for another alarm. */
  isReady({ game, state }: Match): boolean {
    if (!game.realTime) return true;
    const programs = Object.values(state.programs).flatMap(({ byPiece }) => Object.values(byPiece));
    const isPrepared = (language: Language): boolean => {
      const own = programs.filter((program) => (program.language ?? "script") === language);
      return own.length === 0 || runtimeFor(language).precompile(own, wordsOf(game));
    };
    const ready = this.#tries >= MOST_TRIES || LANGUAGES.every(isPrepared);
    this.#tries = ready ? 0 : this.#tries + 1;
    return ready;
  }
}

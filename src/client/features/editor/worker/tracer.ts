// Notes what the program in seat 0 sees and does, by wrapping the game. It changes no outcome.
import type { Game } from "../../../../sdk/game/contract.ts";
import type { Environment } from "../../../../sdk/game/programs.ts";
import { isGameObject, type Value } from "../../../../sdk/game/values.ts";
import type { OutputEntry, Run } from "./protocol.ts";

/** A run lists at most this many questions, and as many actions. */
const LISTED = 40;

export class Tracer {
  /** Play the match with this game. */
  readonly game: Game;
  #run: Run | null = null;
  #hasLooked = false;

  /** `patchTo` returns the patch from the view of the previous run. */
  constructor(game: Game, patchTo: (view: unknown) => Run["patch"]) {
    const { programs } = game;
    this.game = {
      ...game,
      view: (state, viewer, ...rest) => {
        const view = game.view(state, viewer, ...rest);
        if (this.#run && viewer.seat === 0 && !this.#hasLooked) {
          this.#run.patch = patchTo(view);
          this.#hasLooked = true;
        }
        return view;
      },
      apply: (state, seat, command, context) => {
        if (seat === 0) this.#noteAction({ command });
        return game.apply(state, seat, command, context);
      },
      programs: programs && {
        ...programs,
        play: (state, seat, context) =>
          programs.play(state, seat, { ...context, run: (one) => context.run(this.#traced(one)) }),
      },
    };
  }

  begin(round: number): void {
    this.#run = {
      round,
      patch: undefined,
      questions: [],
      questionCount: 0,
      actions: [],
      output: [],
    };
    this.#hasLooked = false;
  }

  /** Returns the run since `begin`, or null if the program did not run. */
  end(output: OutputEntry[]): Run | null {
    const run = this.#run;
    this.#run = null;
    if (!run) return null;
    const hasRun = this.#hasLooked || run.questionCount + run.actions.length + output.length > 0;
    return hasRun ? { ...run, output } : null;
  }

  #noteAction(action: Run["actions"][number]): void {
    if (this.#run && this.#run.actions.length < LISTED) this.#run.actions.push(action);
  }

  #traced(environment: Environment): Environment {
    const run = this.#run;
    if (!run) return environment;
    run.round = environment.round;
    const shown = (value: Value): string =>
      isGameObject(value)
        ? environment.show(value)
        : String(typeof value === "number" ? Number(value.toFixed(3)) : value);
    const use = (word: string, value: Value) => ({
      word,
      value: value === null ? null : shown(value),
    });
    return {
      ...environment,
      ask: (word, operand) => {
        const result = environment.ask(word, operand);
        if (run.questionCount++ < LISTED)
          run.questions.push({ ...use(word, operand), result: shown(result) });
        return result;
      },
      act: (word, argument) => {
        const result = environment.act(word, argument);
        if (result !== "wait") this.#noteAction(use(word, argument));
        return result;
      },
      perform: (command) => {
        this.#noteAction({ command });
        return environment.perform(command);
      },
    };
  }
}

// Runs a program in one world of a puzzle, within the limits, and notes its steps.
import { FUEL_PER_CALCULATION, type RunResult, type SeatAccess } from "../../programs/runtime.ts";
import { functionOf, runtimeFor } from "../../programs/runtimes.ts";
import type { Game } from "../../sdk/game/contract.ts";
import type { ActionResult, CodeLanguage, Environment, Meter } from "../../sdk/game/programs.ts";
import {
  type Play,
  type Puzzle,
  type PuzzleTypes,
  type Sentence,
  sentence,
} from "../../sdk/game/puzzles.ts";
import { isGameObject, RunError, type Value } from "../../sdk/game/values.ts";
import { wordsOf } from "../match/runner/programs.ts";
import type { PuzzleError, Shown, Step } from "./results.ts";

/**
 * All worlds of a run share this much fuel, which bounds the time that a hand-in holds the server. It is enough
 * for 50 rounds of Beast Arena in which the program uses all that a match allows.
 */
export const RUN_FUEL = 18_000_000;
/** A program that asks this many questions without an action is taken to be in an endless loop. */
const MOST_QUESTIONS = 1000;
/** A world's recording holds at most this many steps that do not move it. */
const MOST_IDLE_STEPS = 1500;
/** One call may act this often, and return this many commands. */
const MOST_ACTIONS = 400;
const KEPT_BYTES = 64 * 1024;
/** These notes speak of turns and matches, so a puzzle has its own sentences for them. */
const OWN_SENTENCES: Record<string, string> = {
  out_of_fuel: "failure.endless",
  out_of_memory: "failure.out_of_memory",
  not_offered: "failure.not_offered",
};
const OWN_SENTENCES_FOR_ACT: Record<string, string> = {
  ...OWN_SENTENCES,
  out_of_fuel: "failure.busy_round",
  no_function: "failure.needs_act",
};

type Failure = Omit<PuzzleError, "world">;

interface Setting<T extends PuzzleTypes> {
  game: Game;
  puzzle: Puzzle<T>;
  play: Play<T>;
  meter: Meter;
  record: boolean;
  source: string;
  language: CodeLanguage;
  questionLine(name: string, reported: number): number;
  /** This seeds the program's random numbers. */
  seed: number;
}

export class WorldRun<T extends PuzzleTypes> {
  readonly steps: Step<T>[] = [];
  readonly #setting: Setting<T>;
  #memory: unknown = null;
  #line = 0;
  #actions = 0;
  #questions = 0;
  #idleSteps = 0;
  /** This is the action of `act` that takes effect when the round ends. */
  #pending: Step<T> | null = null;
  /** This is set once the world has ended. It is null if the world is solved. */
  #verdict: Failure | null | undefined;

  constructor(setting: Setting<T>) {
    this.#setting = setting;
  }

  /** Plays the world to its end. Returns why it failed, or null if it is solved. */
  finish(): Failure | null {
    const { puzzle, play } = this.#setting;
    const calls = puzzle.style === "act" ? puzzle.limit : 1;
    for (let call = 0; call < calls && this.#verdict === undefined; call++) {
      this.#call();
      if (puzzle.style === "act" && this.#verdict === undefined) this.#endRound();
    }
    return this.#verdict === undefined
      ? { kind: "goal", line: 0, ...play.shortfall() }
      : this.#verdict;
  }

  #call(): void {
    const { game, puzzle, meter, source, language } = this.#setting;
    this.#actions = 0;
    this.#questions = 0;
    const program = { source, language, memory: this.#memory };
    const result = runtimeFor(language).run(
      program,
      wordsOf(game),
      this.#environment(),
      meter,
      this.#access(),
    );
    this.#memory = result.memory;
    const note = result.outcome === "error" ? result.notes.at(-1) : undefined;
    const own = puzzle.style === "act" ? OWN_SENTENCES_FOR_ACT : OWN_SENTENCES;
    if (note?.code === "no_function" && puzzle.style === "top")
      this.#fail("goal", sentence("failure.no_action"), 0);
    else if (note)
      this.#fail("run", sentence(own[note.code] ?? `script.${note.code}`, note.params), note.line);
    else if (puzzle.style === "act") this.#performReturned(result);
  }

  #access(): SeatAccess {
    const { game, puzzle, play, meter, seed } = this.#setting;
    const left = Math.max(0, RUN_FUEL - meter.work * FUEL_PER_CALCULATION);
    const isAct = puzzle.style === "act";
    return {
      seed,
      fuel: isAct ? Math.min(left, game.fuel ?? left) : left,
      // A program that runs once keeps nothing, so only the interpreter's memory limits it.
      keptBytes: isAct ? KEPT_BYTES : Number.POSITIVE_INFINITY,
      view: () => play.view(),
      legal: () => game.legal(play.view(), play.level),
      level: () => play.level,
      text: () => game.programs?.text?.argument(play.view()),
      observer: {
        reached: (line) => {
          this.#line = line;
        },
        printed: (printed, line) => this.#noteIdle({ line, printed }),
      },
    };
  }

  #environment(): Environment {
    const { environment } = this.#setting.play;
    return {
      round: environment.round,
      get self() {
        return environment.self;
      },
      show: (object) => environment.show(object),
      perform: (command) => environment.perform(command),
      ask: (word, operand) => {
        const call = this.#callOf(word, operand);
        const line = this.#setting.questionLine(call.name, this.#line);
        if (++this.#questions > MOST_QUESTIONS) {
          this.#fail("run", sentence("failure.endless"), line);
          throw new RunError("endless");
        }
        const answer = environment.ask(word, operand);
        this.#noteIdle({ line, call: { ...call, answer: this.#shown(answer) } });
        return answer;
      },
      act: (word, argument) => {
        const step = { line: this.#line, call: this.#callOf(word, argument) };
        return this.#act(step, () => environment.act(word, argument));
      },
    };
  }

  #act(step: Step<T>, carryOut: () => ActionResult): ActionResult {
    const { puzzle, play } = this.#setting;
    const isTop = puzzle.style === "top";
    const limit = isTop ? puzzle.limit : MOST_ACTIONS;
    if (++this.#actions > limit)
      this.#fail("goal", sentence("failure.too_many_actions", { limit }), step.line);
    if (this.#verdict !== undefined) return "wait";
    this.#questions = 0;
    const result = carryOut();
    if (result === "wait") return result;
    if (typeof result === "object") {
      this.#noteIdle(step);
      this.#fail("goal", sentence(`refusal.${result.refused}`, result.params), step.line);
      return "wait";
    }
    if (result === "pause" && !isTop) {
      this.#pending = step;
      return result;
    }
    if (isTop) play.endRound();
    this.#noteMove(step);
    return this.#verdict === undefined ? "done" : "wait";
  }

  /** `act` may return commands, or the game's text function a reply, as in a match. */
  #performReturned({ commands = [], reply }: RunResult): void {
    const { game, play } = this.#setting;
    const sent =
      reply === undefined
        ? commands
        : [game.programs?.text?.command(reply, play.view()) ?? []].flat();
    for (const command of sent) {
      const { success, data } = game.commands.safeParse(command);
      if (!success || game.programs?.assignment(data)) {
        const found = JSON.stringify(command).slice(0, 100);
        this.#fail("run", sentence("script.bad_command", { found }), 0);
      }
      if (this.#act({ line: 0 }, () => play.environment.perform(data)) === "wait") return;
    }
  }

  #endRound(): void {
    this.#setting.play.endRound();
    this.#noteMove(this.#pending ?? { line: 0 });
    this.#pending = null;
  }

  #callOf(word: string, value: Value): NonNullable<Step["call"]> {
    const name = functionOf(word);
    if (!this.#setting.puzzle.words.includes(name))
      throw new RunError("not_offered", { word: name });
    return { name, value: this.#shown(value) };
  }

  #shown(value: Value): Shown {
    return isGameObject(value) ? this.#setting.play.environment.show(value) : value;
  }

  #noteIdle(step: Step<T>): void {
    if (this.#setting.record && this.#idleSteps++ < MOST_IDLE_STEPS) this.steps.push(step);
  }

  #noteMove(step: Step<T>): void {
    const { play, record } = this.#setting;
    if (record) this.steps.push({ ...step, frame: play.frame() });
    const ending = play.ending();
    if (ending === "solved") this.#verdict = null;
    else if (ending) this.#fail("goal", ending, step.line);
  }

  /** The first verdict stands, so an error after the goal was reached does no harm. */
  #fail(kind: Failure["kind"], reason: Sentence, line: number): void {
    if (this.#verdict === undefined) this.#verdict = { kind, ...reason, line };
  }
}

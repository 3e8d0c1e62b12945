import type {
  Bot,
  Change,
  Game,
  GameTypes,
  Rejection,
  Result,
  Viewer,
} from "../sdk/game/contract.ts";
import type { Language } from "../sdk/game/programs.ts";
import { requireMayAct } from "./match/runner/commands.ts";
import { startPlay } from "./match/runner/start.ts";
import { runTick } from "./match/runner/ticks.ts";
import { playServerTurn, serverTurn } from "./match/runner/turns.ts";
import { WorkingCopy } from "./match/runner/working-copy.ts";
import {
  freeSeat,
  type Header,
  lobbyState,
  type Match,
  type Seat,
  type Step,
} from "./match/state.ts";
import { viewOf } from "./match/views.ts";
import { ruleProblem } from "./problems.ts";
import { validate } from "./validate.ts";

/** A seat with neither a bot nor a program is played through `apply`. */
export interface LocalSeat<T extends GameTypes> {
  bot?: Bot<T>;
  program?: string;
  language?: Language;
  team?: number;
}

/** A local match has no host, no clock and no tokens. */
const HEADER: Omit<Header, "game" | "options" | "seed"> = {
  id: "local",
  secret: "",
  hostHash: "",
  settings: { seedChosen: true, liveView: "off", standIn: false, clock: null, claims: false },
};

/** The server would log a fault and play on. In a simulation or a test it has to be noticed. */
function rethrow(error: unknown): never {
  throw error;
}

function seatOf({ bot, program, language, team }: LocalSeat<GameTypes>, index: number): Seat {
  const seat = { ...freeSeat(team ?? index), program: program ?? null, language };
  return bot ? { ...seat, kind: "bot", difficulty: String(index) } : seat;
}

/**
 * A match in memory, for simulations, contests, the editor and tests. The runner plays it exactly as it
 * plays a match on the server, but the steps are not stored, and the game state changes in place.
 */
export class LocalMatch<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** The match after its latest step. */
  current: Match;
  /** What its programs have cost so far, in calculations. */
  work = 0;
  #events: T["event"][] = [];

  constructor(game: Game<T>, options: unknown, seats: LocalSeat<T>[], seed: string) {
    this.game = game;
    // A seat may have a bot that the game does not list, so the match lists its bots by seat.
    const bots = Object.fromEntries(seats.flatMap(({ bot }, index) => (bot ? [[index, bot]] : [])));
    this.current = {
      game: { ...game, bots },
      header: { ...HEADER, game: game.id, options, seed },
      level: null,
      state: lobbyState(seats.map(seatOf), 0),
      inPlace: true,
    };
    this.#commit(startPlay(this.current, { type: "create" }, 0));
  }

  get level(): T["level"] {
    return this.current.level;
  }

  /** The state of the game. */
  get state(): T["state"] {
    return this.current.state.play?.state;
  }

  get result(): Result | null {
    return this.game.result(this.state);
  }

  view(viewer: Viewer): T["view"] {
    return viewOf(this.current, viewer);
  }

  /** Carries out a command at once, also in a real-time game. */
  apply(seat: number, command: T["command"]): Rejection | Change<T> {
    const copy = new WorkingCopy(this.current);
    const outcome = copy.apply(seat, command) as Rejection | Change<T>;
    if ("events" in outcome) this.#commit({ input: { type: "command" }, state: copy.finish() });
    return outcome;
  }

  /** Checks a command as the server would, carries it out and returns its events. A refusal is thrown. */
  send(seat: number, sent: unknown): T["event"][] {
    const command = validate(this.game.commands, sent, "invalid_command");
    requireMayAct(this.current, seat, undefined, command);
    const outcome = this.apply(seat, command);
    if ("refused" in outcome) throw ruleProblem(this.game, outcome);
    return outcome.events;
  }

  /** Plays one tick, one decision of a bot or one turn of a program, and returns the events. */
  step(): T["event"][] {
    this.#events = [];
    this.work += this.game.realTime ? this.#tick() : this.#turn();
    return this.#events;
  }

  playOut(): Result {
    for (;;) {
      const { result } = this;
      if (result) return result;
      this.step();
    }
  }

  #tick(): number {
    const { step, work } = runTick(this.current, [], 0, rethrow);
    this.#commit(step);
    return work;
  }

  #turn(): number {
    const seat = serverTurn(this.current);
    if (seat === null) throw new Error("The awaited seat has neither a bot nor a program");
    return playServerTurn(this.current, seat, (step) => this.#commit(step), rethrow).work;
  }

  #commit({ state, level = this.current.level, events = [] }: Step): Match {
    this.current = { ...this.current, state, level };
    this.#events.push(...events);
    return this.current;
  }
}

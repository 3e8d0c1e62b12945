// A match that is being developed. It is kept as its set-up and its inputs, so that it can be played again
// with new rules, or only up to an earlier step.
import { LocalMatch } from "../../engine/local-match.ts";
import { botOf } from "../../engine/match/runner/bots.ts";
import { checkSetup } from "../../engine/match/seats/lobby.ts";
import { Problem } from "../../engine/problems.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { at, clone } from "../../sdk/game/json.ts";
import { Random } from "../../sdk/game/random.ts";
import { seated } from "../../sdk/game/viewers.ts";

export interface Setup {
  game: string;
  seats: number;
  /** This is JSON, as it was typed. */
  options: string;
  seed: string;
}

export type Input = { seat: number; command: unknown } | "tick";

/** This is the match after one input. The first moment has none. */
export interface Moment {
  input: Input | null;
  state: unknown;
  events: unknown[];
}

export class Session {
  readonly game: Game;
  readonly setup: Setup;
  readonly options: unknown;
  moments: Moment[] = [];
  /** This is the index of the moment that is shown. */
  position = 0;
  #local: LocalMatch;
  #botMemories: unknown[] = [];

  constructor(game: Game, setup: Setup) {
    [this.game, this.setup] = [game, setup];
    this.options = checkSetup(game, JSON.parse(setup.options), setup.seats);
    this.#local = this.#replay([]);
  }

  get level(): unknown {
    return this.#local.level;
  }

  get shown(): Moment {
    return at(this.moments, this.position);
  }

  get inputs(): Input[] {
    return this.moments.flatMap(({ input }) => input ?? []);
  }

  /** Returns the seats that can act at the moment that is shown. */
  get actors(): number[] {
    const { game, setup, shown } = this;
    if (game.result(shown.state)) return [];
    return game.realTime ? [...Array(setup.seats).keys()] : game.awaiting(shown.state);
  }

  /** Goes on from the moment that is shown, and drops the later ones. It throws if the input is refused. */
  play(input: Input): void {
    const [before, inputs] = [this.moments, this.inputs];
    if (this.position < inputs.length) this.#local = this.#replay(inputs.slice(0, this.position));
    try {
      this.#record(this.#local, input);
    } catch (error) {
      // Rules that threw may have left the state half changed.
      if (this.moments !== before || !(error instanceof Problem))
        this.#local = this.#replay(inputs);
      throw error;
    }
    this.position = this.moments.length - 1;
  }

  playBot(seat: number, difficulty: string): void {
    const { game, level, setup } = this;
    const bot = botOf(game, difficulty);
    const state = clone(this.shown.state);
    const { commands, memory } = bot.decide({
      seat,
      level,
      view: game.view(state, seated(seat), level),
      random: Random.seeded(setup.seed, "bot", seat, this.position),
      memory: this.#botMemories[seat] ?? null,
      state: bot.seesAll ? state : null,
    });
    const chosen = commands.length > 0 || game.realTime || !game.pass ? commands : [game.pass];
    for (const [index, command] of chosen.entries()) {
      try {
        this.play({ seat, command });
      } catch (error) {
        // As on a server, a bot's later commands may be refused.
        if (!(error instanceof Problem) || (index === 0 && !game.realTime)) throw error;
        break;
      }
    }
    this.#botMemories[seat] = memory;
  }

  #replay(inputs: Input[]): LocalMatch {
    const { seats, seed } = this.setup;
    const local = new LocalMatch(this.game, this.options, Array(seats).fill({}), seed);
    this.moments = [{ input: null, state: clone(local.state), events: [] }];
    this.#botMemories = [];
    for (const input of inputs) this.#record(local, input);
    return local;
  }

  #record(local: LocalMatch, input: Input): void {
    const events = input === "tick" ? local.step() : local.send(input.seat, input.command);
    this.moments.push(clone({ input, state: local.state, events }));
  }
}

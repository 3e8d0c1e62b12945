import { LocalMatch } from "../../engine/local-match.ts";
import { botsOf, checkDifficulty } from "../../engine/match/runner/bots.ts";
import { checkSetup } from "../../engine/match/seats/lobby.ts";
import type { Bot, Game, GameTypes, Result } from "../../sdk/game/contract.ts";
import { SPECTATOR, seated } from "../../sdk/game/viewers.ts";

export interface TestSetup<T extends GameTypes> {
  /** Each is "human", or a bot's difficulty. A number means that many humans, and by default there are the fewest. */
  seats?: string[] | number;
  options?: Partial<T["options"]>;
  seed?: string;
}

/** This is a match in memory. It follows the same rules as one on a server. */
export class TestMatch<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #local: LocalMatch<T>;

  constructor(
    game: Game<T>,
    { seats = game.seats.min, options = {}, seed = "test" }: TestSetup<NoInfer<T>> = {},
  ) {
    const bots = botsOf(game);
    const players = (typeof seats === "number" ? Array<string>(seats).fill("human") : seats).map(
      (seat) => {
        if (seat === "human") return {};
        checkDifficulty(seat, Object.keys(bots));
        return { bot: bots[seat] as Bot<T> };
      },
    );
    this.#game = game;
    this.#local = new LocalMatch<T>(game, checkSetup(game, options, players.length), players, seed);
  }

  /** A test may change this in place, to set up a position. */
  get state(): T["state"] {
    return this.#local.state;
  }

  get awaiting(): number[] {
    return this.#game.awaiting(this.state);
  }

  get result(): Result | null {
    return this.#local.result;
  }

  /** Null is a spectator. */
  view(seat: number | null): T["view"] {
    return this.#local.view(seat === null ? SPECTATOR : seated(seat));
  }

  legal(seat: number): T["command"][] {
    const canAct = this.#game.realTime || this.awaiting.includes(seat);
    return canAct ? this.#game.legal(this.view(seat), this.#local.level) : [];
  }

  /** Carries a command out, and returns its events. It throws if the server would refuse the command. */
  send(seat: number, command: T["command"]): T["event"][] {
    return this.#local.send(seat, command);
  }

  /** Plays one decision of a bot, or one tick of a real-time game, and returns the events. */
  step(): T["event"][] {
    return this.#local.step();
  }

  /** Lets the bots play to the end. */
  playOut(): Result {
    return this.#local.playOut();
  }
}

import type {
  Bot,
  Change,
  Game,
  GameTypes,
  Rejection,
  Result,
  Viewer,
} from "../sdk/game/contract.ts";
import { at } from "../sdk/game/json.ts";
import { Random } from "../sdk/game/random.ts";
import { type BotState, consult, isDue, passing } from "./match/play/bots.ts";

export interface LocalSeat<T extends GameTypes> {
  bot?: Bot<T>;
  program?: string;
  team?: number;
}

/** A match held in memory and changed in place: for simulations, previews and tests. */
export class LocalMatch<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly level: T["level"];
  readonly random: Random;
  state: T["state"];
  ticks = 0;
  readonly meter = { work: 0 };
  readonly #seats: LocalSeat<T>[];
  readonly #botStates: BotState[];

  constructor(game: Game<T>, options: unknown, seats: LocalSeat<T>[], seed: string) {
    this.game = game;
    this.random = Random.seeded(seed);
    this.#seats = seats;
    this.#botStates = seats.map((_, seat) => ({
      random: Random.seeded(seed, "bot", seat),
      memory: null,
    }));
    const setups = seats.map(({ team, program }, seat) => ({
      team: team ?? seat,
      program: program ?? null,
    }));
    const { state, level } = game.setup(game.options.parse(options), setups, this.random);
    this.state = state;
    this.level = level;
  }

  get result(): Result | null {
    return this.game.result(this.state);
  }

  view(viewer: Viewer): T["view"] {
    return this.game.view(this.state, viewer, this.level);
  }

  apply(seat: number, command: T["command"]): Rejection | Change<T> {
    return this.game.apply(this.state, seat, command, this);
  }

  /** One tick with its bots' commands, or one decision of the awaited bot. Returns the events. */
  step(): T["event"][] {
    const [seat] = this.game.awaiting(this.state);
    return seat === undefined ? this.#tick() : this.#decide(seat);
  }

  playOut(): Result {
    for (;;) {
      const { result } = this;
      if (result) return result;
      this.step();
    }
  }

  #tick(): T["event"][] {
    if (!this.game.tick) throw new Error(`${this.game.id} awaits nobody and has no tick`);
    const events: T["event"][] = [];
    for (const [seat, { bot }] of this.#seats.entries()) {
      if (!this.game.realTime || !bot || !isDue(bot, seat, this.ticks)) continue;
      for (const command of consult(this.game, bot, this, seat, at(this.#botStates, seat))) {
        const outcome = this.apply(seat, command);
        if ("events" in outcome) events.push(...outcome.events);
      }
    }
    this.ticks++;
    return [...events, ...this.game.tick(this.state, this)];
  }

  #decide(seat: number): T["event"][] {
    const { bot } = at(this.#seats, seat);
    if (!bot) throw new Error(`Seat ${seat} is awaited and has no bot`);
    const changes: Change<T>[] = [];
    for (const command of consult(this.game, bot, this, seat, at(this.#botStates, seat))) {
      if (this.result || !this.game.awaiting(this.state).includes(seat)) break;
      const outcome = this.apply(seat, command);
      if ("refused" in outcome) break;
      changes.push(outcome);
    }
    if (changes.length > 0) return changes.flatMap((change) => change.events);
    const passed = this.apply(seat, passing(this.game, this.state, this.level, seat));
    if ("refused" in passed) throw new Error(`Seat ${seat} cannot pass: ${passed.refused}`);
    return passed.events;
  }
}

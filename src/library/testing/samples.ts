// Plays the matches of a probe, and takes the states and commands that the contract's tests examine.
import { LocalMatch } from "../../engine/local-match.ts";
import { botsOf } from "../../engine/match/runner/bots.ts";
import { awaitedSeats } from "../../engine/match/runner/controllers.ts";
import { checkSetup } from "../../engine/match/seats/lobby.ts";
import type { Change, Game, GameTypes, Rejection } from "../../sdk/game/contract.ts";
import { clone, isFields } from "../../sdk/game/json.ts";
import { Random } from "../../sdk/game/random.ts";
import { seated } from "../../sdk/game/viewers.ts";

export interface Setup {
  options?: object;
  /** Each seat has a bot of this difficulty, or a script. */
  bots: (string | { program: string })[];
  teams?: number[];
}

/** A probe tells the contract's tests how to set a game up, and what it hides. */
export interface Probe<T extends GameTypes = GameTypes> {
  /** These short matches between them use every difficulty. By default each has one with the fewest seats, and one more has the most. */
  setups?: Setup[];
  /** Changes, in place, only what `seat` cannot see. A game that hides nothing has none. */
  scramble?(state: T["state"], seat: number, random: Random, level: T["level"]): void;
}

/** This is a copy of a match at one moment, with the events that led to it. */
export interface Moment {
  state: unknown;
  level: unknown;
  events: unknown[];
  /** These seats can act. */
  actors: number[];
  /** Returns a match that plays on from a state of this moment. */
  resume(rules: Game, state: unknown): LocalMatch;
}

const MOMENTS = 12;
export const COMMANDS_PER_MOMENT = 20;

export function matchFor(
  game: Game,
  { options = {}, bots, teams }: Setup,
  seed: string,
): LocalMatch {
  const seats = bots.map((seat, index) => ({
    ...(typeof seat === "string" ? { bot: botsOf(game)[seat] } : seat),
    team: teams?.[index],
  }));
  return new LocalMatch(game, checkSetup(game, options, seats.length), seats, seed);
}

function momentsOf(game: Game, setup: Setup, seed: string): Moment[] {
  let steps = 0;
  for (const local = matchFor(game, setup, seed); !local.result; steps++) local.step();
  const local = matchFor(game, setup, seed);
  const every = Math.ceil(steps / MOMENTS);
  const moments: Moment[] = [];
  let events: unknown[] = [];
  for (let step = 0; step < steps; step++) {
    if (step % every === 0) {
      const stored = clone(local.current.state);
      moments.push({
        state: stored.play?.state,
        level: local.level,
        events: clone(events),
        actors: game.realTime ? [...setup.bots.keys()].slice(0, 4) : awaitedSeats(local.current),
        resume(rules, state) {
          const resumed = matchFor(rules, setup, seed);
          const play = stored.play && { ...stored.play, state };
          resumed.current = { ...resumed.current, state: clone({ ...stored, play }) };
          return resumed;
        },
      });
    }
    events = local.step();
  }
  return moments;
}

/** Returns a command of the same shape with wrong numbers in it. */
function mangled(value: unknown, random: Random): unknown {
  if (typeof value === "number" && random.chance(0.6))
    return random.pick([0, 1, -1, value + 1, value - 1, value * 7, value + 0.5, 1e9]);
  if (Array.isArray(value)) return value.map((item) => mangled(item, random));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, v]) => [key, mangled(v, random)]));
}

export class Samples {
  readonly game: Game;
  readonly setups: Setup[];
  #moments: Moment[] | undefined;

  constructor(game: Game, setups?: Setup[]) {
    this.game = game;
    const bots = Object.keys(botsOf(game));
    const { min, max } = game.seats;
    this.setups = setups ?? [
      ...bots.map((bot) => ({ bots: Array(min).fill(bot) })),
      ...(max > min ? [{ bots: Array(max).fill(bots[0]) }] : []),
    ];
  }

  get moments(): Moment[] {
    this.#moments ??= this.setups.flatMap((setup, index) =>
      momentsOf(this.game, setup, `moments ${index}`),
    );
    return this.#moments;
  }

  legalAt({ state, level }: Moment, seat: number): unknown[] {
    return this.game.legal(this.game.view(state, seated(seat), level), level);
  }

  /** Carries a command out on a copy of the state, which is returned as `draft`. */
  attempt(
    { state, level }: Pick<Moment, "state" | "level">,
    seat: number,
    command: unknown,
  ): { draft: unknown; drew: boolean; outcome: Rejection | Change<GameTypes> } {
    const draft = clone(state);
    const random = Random.seeded("attempt");
    const before = random.state.join();
    const outcome = this.game.apply(draft, seat, clone(command), { level, random });
    return { draft, drew: random.state.join() !== before, outcome };
  }

  /** Returns a function that picks commands from other moments and seats, some with their numbers changed. */
  misplaced(random: Random): () => unknown[] {
    const all = this.moments.flatMap((moment) =>
      moment.actors.flatMap((seat) => this.legalAt(moment, seat)),
    );
    return () =>
      Array.from({ length: COMMANDS_PER_MOMENT }, () => random.pick(all))
        .map((command) =>
          this.game.commands.safeParse(random.chance(0.5) ? mangled(command, random) : command),
        )
        .filter(({ success }) => success)
        .map(({ data }) => data);
  }
}

/** The key is a test's name. A test throws if it fails. */
export type Tests = Record<string, () => void | Promise<void>>;

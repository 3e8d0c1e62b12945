// A copy of the match in which a bot tries commands under the real rules.
import { at, clone } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { perform } from "../rules/commands/perform.ts";
import { type Knowledge, refusal } from "../rules/commands/refusals.ts";
import { FOG, WAVES } from "../rules/figures.ts";
import type { Command, Realm, State, View } from "../rules/types.ts";

/** Shared by a sandbox and its forks. Each command tried is a step. */
export interface Effort {
  steps: number;
  random: Random;
}

export class Sandbox {
  state: State;
  /** What was played in it, in order. */
  commands: Command[] = [];
  readonly seat: number;
  /** The terrain as the seat has explored it. Even a bot that sees all can only give orders there. */
  readonly chart: string;
  readonly effort: Effort;

  constructor(state: State, chart: string, effort: Effort) {
    this.state = state;
    this.seat = state.turn;
    this.chart = chart;
    this.effort = effort;
  }

  get realm(): Realm {
    return at(this.state.realms, this.seat);
  }

  get known(): Knowledge {
    const { size, territory, units, castles, buildings, resources, turn } = this.state;
    const { stars, techs } = this.realm;
    const me = { seat: this.seat, stars, techs };
    return { size, terrain: this.chart, territory, units, castles, buildings, resources, turn, me };
  }

  /** The code of the refusal that `command` would meet, or null. */
  objection(command: Command): string | null {
    const cell = "to" in command ? command.to : "at" in command ? command.at : null;
    if (cell !== null && this.chart[cell] === FOG) return "unexplored";
    return refusal(this.known, command)?.refused ?? null;
  }

  /** Plays `command` if the rules accept it. */
  play(command: Command): boolean {
    this.effort.steps--;
    if (this.objection(command) !== null) return false;
    perform(this.state, this.known, command, this.effort.random);
    this.commands.push(command);
    return true;
  }

  /** A copy to try a line in. Resources decide no fight, and a copy without them is cheaper. */
  fork(what: "whole" | "forFighting" = "whole"): Sandbox {
    const { units, castles, buildings, resources, realms, history } = this.state;
    const state = {
      ...this.state,
      units: copyEach(units),
      castles: copyEach(castles),
      buildings: copyEach(buildings),
      resources: what === "whole" ? { ...resources } : {},
      realms: realms.map((realm) => ({ ...realm, techs: [...realm.techs] })),
      history: what === "whole" ? { ...history } : {},
    };
    return new Sandbox(state, this.chart, this.effort);
  }
}

function copyEach<T extends object>(things: Record<number, T>): Record<number, T> {
  const copy: Record<number, T> = {};
  for (const cell in things) copy[cell] = { ...at(things, Number(cell)) };
  return copy;
}

/** The match as far as a seat's view tells it. What is hidden stays fog, with nothing in it. */
export function imagine(view: View, seat: number): State {
  const { size, terrain, territory, round, rounds, me } = view;
  const { units, castles, buildings, resources } = view;
  const explored = "1".repeat(terrain.length);
  return {
    ...clone({ units, castles, buildings, resources }),
    size,
    terrain,
    territory,
    round,
    turn: seat,
    // A view does not tell the options, and those that follow decide nothing within a turn.
    options: {
      size,
      rounds,
      waves: "off",
      waveEvery: WAVES.every,
      firstWave: 1,
      defeat: "capital",
      start: "normal",
      campaign: null,
    },
    realms: view.realms.map(({ out }, other) => {
      const own = other === seat ? me : null;
      return {
        stars: own?.stars ?? 0,
        techs: [...(own?.techs ?? [])],
        collected: own?.collected ?? 0,
        wave: own?.wave ?? null,
        explored,
        fell: out ? 1 : null,
      };
    }),
    serial: 0,
    history: {},
    ended: null,
  };
}

// A simulation is a copy of the match in which a bot tries commands under the real rules.
import { at, clone } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { perform } from "../rules/commands/perform.ts";
import { type KnownState, refusal } from "../rules/commands/refusals.ts";
import { FOG, WAVES } from "../rules/figures.ts";
import type { Command, Realm, State, View } from "../rules/types.ts";

/** A simulation and its forks share one budget. Each command that is tried uses a step. */
export interface SearchBudget {
  steps: number;
  random: Random;
}

export class Simulation {
  state: State;
  /** These commands were played in it, in this order. */
  commands: Command[] = [];
  readonly seat: number;
  /**
   * This is the land as the seat has explored it. Even a bot that sees all can give orders only
   * there.
   */
  readonly knownTerrain: string;
  readonly budget: SearchBudget;

  constructor(state: State, knownTerrain: string, budget: SearchBudget) {
    this.state = state;
    this.seat = state.turn;
    this.knownTerrain = knownTerrain;
    this.budget = budget;
  }

  get realm(): Realm {
    return at(this.state.realms, this.seat);
  }

  get known(): KnownState {
    const { figures, teams, size, territory, units, castles, buildings, resources, turn } =
      this.state;
    const { stars, techs } = this.realm;
    const me = { seat: this.seat, stars, techs };
    return {
      figures,
      teams,
      size,
      terrain: this.knownTerrain,
      territory,
      units,
      castles,
      buildings,
      resources,
      turn,
      me,
    };
  }

  /** Returns the code with which `command` would be refused, or null. */
  refusalCode(command: Command): string | null {
    const cell = "to" in command ? command.to : "at" in command ? command.at : null;
    if (cell !== null && this.knownTerrain[cell] === FOG) return "unexplored";
    return refusal(this.known, command)?.refused ?? null;
  }

  /** Plays `command` if the rules accept it. */
  play(command: Command): boolean {
    this.budget.steps--;
    if (this.refusalCode(command) !== null) return false;
    perform(this.state, this.known, command, this.budget.random);
    this.commands.push(command);
    return true;
  }

  /**
   * Makes a copy to try commands in. Resources decide no fight, so a copy for fighting omits them
   * to save time.
   */
  fork(what: "whole" | "forFighting" = "whole"): Simulation {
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
    return new Simulation(state, this.knownTerrain, this.budget);
  }
}

function copyEach<T extends object>(byCell: Record<number, T>): Record<number, T> {
  const copy: Record<number, T> = {};
  for (const cell in byCell) copy[cell] = { ...at(byCell, Number(cell)) };
  return copy;
}

/** Builds a state from a seat's view. Unexplored cells stay fog, with nothing in them. */
export function stateFromView(view: View, seat: number): State {
  const { figures, teams, size, terrain, territory, round, rounds, me } = view;
  const { units, castles, buildings, resources } = view;
  const explored = "1".repeat(terrain.length);
  return {
    ...clone({ units, castles, buildings, resources }),
    figures,
    teams,
    size,
    terrain,
    territory,
    round,
    turn: seat,
    // A view does not show the options, and the made-up ones below affect nothing within a turn.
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

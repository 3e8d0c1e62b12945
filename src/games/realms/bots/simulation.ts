// A simulation is a copy of the match in which a bot tries commands under the real rules.
import { at, clone } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { perform } from "../rules/commands/perform.ts";
import { type KnownState, refusal } from "../rules/commands/refusals.ts";
import { FOG } from "../rules/figures.ts";
import { plainOptions } from "../rules/options.ts";
import { groupOf } from "../rules/turns/order.ts";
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
  readonly #group: number[];

  constructor(state: State, seat: number, knownTerrain: string, budget: SearchBudget) {
    this.state = state;
    this.seat = seat;
    this.#group = groupOf(state, seat);
    this.knownTerrain = knownTerrain;
    this.budget = budget;
  }

  get realm(): Realm {
    return at(this.state.realms, this.seat);
  }

  get known(): KnownState {
    const {
      figures,
      teams,
      peoples,
      size,
      territory,
      units,
      castles,
      buildings,
      resources,
      roads,
      ruins,
    } = this.state;
    const { stars, techs, wave } = this.realm;
    const { seat, knownTerrain: terrain } = this;
    const me = { seat, stars, techs, wave, group: this.#group };
    return {
      figures,
      teams,
      peoples,
      size,
      terrain,
      territory,
      units,
      castles,
      buildings,
      resources,
      roads,
      ruins,
      rounds: this.state.options.rounds,
      turn: seat,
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
    perform(this.state, this.seat, this.known, command, this.budget.random);
    this.commands.push(command);
    return true;
  }

  /**
   * Makes a copy to try commands in. Resources decide no fight, so a copy for fighting omits them
   * to save time.
   */
  fork(what: "whole" | "forFighting" = "whole"): Simulation {
    const { units, castles, buildings, resources, roads, ruins, realms, history } = this.state;
    const state = {
      ...this.state,
      units: copyEach(units),
      castles: copyEach(castles),
      buildings: copyEach(buildings),
      resources: what === "whole" ? { ...resources } : {},
      roads: what === "whole" ? { ...roads } : roads,
      ruins: { ...ruins },
      realms: realms.map((realm) => ({ ...realm, techs: [...realm.techs] })),
      history: what === "whole" ? { ...history } : {},
    };
    return new Simulation(state, this.seat, this.knownTerrain, this.budget);
  }
}

function copyEach<T extends object>(byCell: Record<number, T>): Record<number, T> {
  const copy: Record<number, T> = {};
  for (const cell in byCell) copy[cell] = { ...at(byCell, Number(cell)) };
  return copy;
}

/** Builds a state from a seat's view. Unexplored cells stay fog, with nothing in them. */
export function stateFromView(view: View, seat: number): State {
  const { figures, teams, peoples, size, terrain, territory, round, rounds, me } = view;
  const { units, castles, buildings, resources, roads, ruins } = view;
  const explored = "1".repeat(terrain.length);
  const group = me?.group ?? [seat];
  return {
    ...clone({ units, castles, buildings, resources, roads, ruins }),
    figures,
    teams,
    peoples,
    size,
    terrain,
    territory,
    round,
    groups: teams.map((_, other) => Number(!group.includes(other))),
    contacts: [],
    done: group.filter((other) => other < seat),
    // A view does not show the other options, and they affect nothing within a turn.
    options: plainOptions({ size, rounds }),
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

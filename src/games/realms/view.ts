import type { Viewer } from "../../engine/game.ts";
import { at } from "../../engine/json.ts";
import { entries } from "../common/grid.ts";
import { FOG, UNCLAIMED } from "./figures.ts";
import { figureOf, incomeOf, tallyOf } from "./holdings.ts";
import type { Building, Castle, Event, OwnRealm, State, Unit, View } from "./types.ts";

type Sees = (cell: number) => boolean;

function sightOf(state: State, { seat, omniscient }: Viewer): Sees {
  if (omniscient) return () => true;
  const explored = seat === null ? "" : at(state.realms, seat).explored;
  return (cell) => explored[cell] === "1";
}

export function view(state: State, viewer: Viewer): View {
  const sees = sightOf(state, viewer);
  const isOwn = (owner: number | null): boolean => owner !== null && owner === viewer.seat;

  const layer = (marks: string, hidden: string): string => {
    const shown: string[] = [];
    for (let cell = 0; cell < marks.length; cell++)
      shown.push(sees(cell) ? marks.charAt(cell) : hidden);
    return shown.join("");
  };
  const things = <T>(all: Record<number, T>, show: (thing: T) => T): Record<number, T> => {
    const shown: Record<number, T> = {};
    for (const [cell, thing] of entries(all)) if (sees(cell)) shown[cell] = show(thing);
    return shown;
  };
  const showUnit = (unit: Unit): Unit =>
    isOwn(unit.owner)
      ? { ...figureOf(unit), ready: unit.ready === true, home: unit.home }
      : figureOf(unit);
  const showCastle = ({ owner, level, hp, capital, points, repaired = false }: Castle): Castle =>
    isOwn(owner) ? { owner, level, hp, capital, points, repaired } : { owner, level, hp, capital };
  const showBuilding = ({ kind, owner, hp, repaired = false }: Building): Building =>
    isOwn(owner) ? { kind, owner, hp, repaired } : { kind, owner, hp };

  return {
    size: state.size,
    terrain: layer(state.terrain, FOG),
    territory: layer(state.territory, UNCLAIMED),
    units: things(state.units, showUnit),
    castles: things(state.castles, showCastle),
    buildings: things(state.buildings, showBuilding),
    resources: things(state.resources, (kind) => kind),
    round: state.round,
    rounds: state.options.rounds,
    turn: state.ended ? null : state.turn,
    me: viewer.seat === null ? null : ownRealm(state, viewer.seat),
    realms: state.realms.map(({ fell }, seat) => ({
      out: fell !== null,
      tally: viewer.omniscient ? tallyOf(state, seat) : null,
    })),
    history: state.history,
  };
}

function ownRealm(state: State, seat: number): OwnRealm {
  const { stars, techs, wave } = at(state.realms, seat);
  return { seat, stars, income: incomeOf(state, seat), techs, wave, ...tallyOf(state, seat) };
}

export function viewEvent(event: Event, viewer: Viewer, state: State): Event | null {
  const sees = sightOf(state, viewer);
  switch (event.type) {
    case "turn":
    case "fell":
      return event;
    case "researched":
    case "warned":
    case "thwarted":
    case "bounty":
    case "collected":
      return viewer.omniscient || event.seat === viewer.seat ? event : null;
    case "moved": {
      // A run of hidden cells becomes one null: its length would tell where the unit started.
      const path = event.path
        .map((cell) => (cell !== null && sees(cell) ? cell : null))
        .filter((cell, index, all) => cell !== null || all[index - 1] !== null);
      return path.some((cell) => cell !== null) ? { ...event, path } : null;
    }
    case "hit":
      if (!sees(event.at)) return null;
      return event.from !== null && sees(event.from) ? event : { ...event, from: null };
    default:
      return sees(event.at) ? event : null;
  }
}

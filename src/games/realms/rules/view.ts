import type { Viewer } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { incomeOf } from "./economy/income.ts";
import { FOG, UNCLAIMED } from "./figures.ts";
import { publicUnitOf, scoreBreakdownOf, soldiersOf } from "./holdings.ts";
import { groupOf, turnFor } from "./turns/order.ts";
import type { Building, Castle, Event, OwnRealm, State, Unit, View } from "./types.ts";

/** Returns one character per cell, which is `1` where the viewer sees the cell. */
function sightOf(state: State, { seat, omniscient }: Viewer): string {
  if (omniscient) return "1".repeat(state.terrain.length);
  return seat === null ? "" : at(state.realms, seat).explored;
}

/**
 * Hides the cells that are out of sight. It copies whole stretches, because it runs for every
 * viewer after every command.
 */
function masked(marks: string, sight: string, hidden: string): string {
  let shown = "";
  for (let from = sight.indexOf("1"); from >= 0; from = sight.indexOf("1", shown.length)) {
    const to = sight.indexOf("0", from);
    shown = shown.padEnd(from, hidden) + marks.slice(from, to < 0 ? undefined : to);
  }
  return shown.padEnd(marks.length, hidden);
}

export function view(state: State, viewer: Viewer): View {
  const sight = sightOf(state, viewer);
  const isOwn = (owner: number | null): boolean => owner !== null && owner === viewer.seat;

  const visibleEntries = <T>(all: Record<number, T>, show: (entry: T) => T): Record<number, T> => {
    const shown: Record<number, T> = {};
    if (sight === "") return shown;
    for (const key of Object.keys(all)) {
      const cell = Number(key);
      if (sight[cell] === "1") shown[cell] = show(at(all, cell));
    }
    return shown;
  };
  const showUnit = (unit: Unit): Unit => {
    if (!isOwn(unit.owner)) return publicUnitOf(unit);
    const { ready = false, home, kills, followUp } = unit;
    return {
      ...publicUnitOf(unit),
      ready,
      home,
      ...(kills && { kills }),
      ...(followUp && { followUp }),
    };
  };
  const showCastle = (castle: Castle): Castle => {
    const { owner, level, hp, capital, improvements, points, repaired = false } = castle;
    const shown: Castle = isOwn(owner)
      ? { owner, level, hp, capital, points, repaired }
      : { owner, level, hp, capital };
    return improvements ? { ...shown, improvements } : shown;
  };
  const showBuilding = ({ kind, owner, hp, repaired = false }: Building): Building =>
    isOwn(owner) ? { kind, owner, hp, repaired } : { kind, owner, hp };

  return {
    figures: state.figures,
    teams: state.teams,
    peoples: state.peoples,
    turns: state.options.turns,
    size: state.size,
    terrain: masked(state.terrain, sight, FOG),
    territory: masked(state.territory, sight, UNCLAIMED),
    units: visibleEntries(state.units, showUnit),
    castles: visibleEntries(state.castles, showCastle),
    buildings: visibleEntries(state.buildings, showBuilding),
    resources: visibleEntries(state.resources, (kind) => kind),
    roads: visibleEntries(state.roads, (road) => road),
    ruins: visibleEntries(state.ruins, ({ gift }) => ({ gift: viewer.omniscient ? gift : null })),
    round: state.round,
    rounds: state.options.rounds,
    turn: turnFor(state, viewer.seat),
    me: viewer.seat === null ? null : ownRealm(state, viewer.seat),
    realms: state.realms.map(({ fell }, seat) => ({
      out: fell !== null,
      tally: viewer.omniscient ? scoreBreakdownOf(state, seat) : null,
    })),
    history: state.history,
  };
}

function ownRealm(state: State, seat: number): OwnRealm {
  const { stars, techs, wave, halvedWaves } = at(state.realms, seat);
  const group = groupOf(state, seat);
  return {
    seat,
    stars,
    income: incomeOf(state, seat),
    techs,
    wave,
    ...(halvedWaves !== undefined && { halvedWaves }),
    group,
    contacts: state.contacts.filter(
      ({ seats }) => seats.includes(seat) && seats.every((one) => group.includes(one)),
    ),
    ...scoreBreakdownOf(state, seat),
  };
}

export function viewEvent(event: Event, viewer: Viewer, state: State): Event | null {
  const sight = sightOf(state, viewer);
  const sees = (cell: number): boolean => sight[cell] === "1";
  switch (event.type) {
    case "turn":
    case "fell":
      return event;
    case "researched":
    case "warned":
    case "thwarted":
    case "discovered":
    case "lured":
    case "bounty":
    case "collected":
      return viewer.omniscient || event.seat === viewer.seat ? event : null;
    case "moved": {
      // A run of hidden cells becomes one null, because its length would tell where the unit
      // started.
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

/**
 * With turns together, a rival's move in sight must not make the seat's commands stale. They then depend only on
 * whether the seat may act, and on what its own commands change.
 */
export function basis(shown: View): unknown {
  const { turns, round, turn, me } = shown;
  if (turns === "inOrder" || !me) return shown;
  return { round, mayAct: turn === me.seat, stars: me.stars, soldiers: soldiersOf(shown, me.seat) };
}

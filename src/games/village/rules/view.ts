import type { Viewer } from "../../../sdk/game/contract.ts";
import { entries } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { diff } from "../../../sdk/game/patch.ts";
import { balanceOf } from "./income.ts";
import { sightOf } from "./map/sight.ts";
import type { Event, Level, Me, SeenUnit, State, Unit, View } from "./types.ts";
import { populationOf, worthOf } from "./units.ts";
import { agesAmong } from "./upgrades.ts";

function meOf(state: State, level: Level, seat: number, all: Unit[]): Me {
  const village = at(state.villages, seat);
  const { stock, short, researched } = village;
  const own = all.filter(({ owner }) => owner === seat);
  return {
    seat,
    stock,
    short,
    balance: balanceOf(level, village, own),
    worth: worthOf(level, village, own),
    researched,
    population: populationOf(level, own),
  };
}

function looksAs(unit: Unit, seen: SeenUnit): boolean {
  const { kind, owner, at: cell, hp, doing } = seen;
  return (
    unit.hp === hp &&
    unit.at === cell &&
    unit.doing === doing &&
    unit.kind === kind &&
    unit.owner === owner
  );
}

function otherUnit(unit: Unit, aim: number | null, last?: SeenUnit): SeenUnit {
  if (last && !last.orders && last.aim === aim && looksAs(unit, last)) return last;
  const { kind, owner, at: cell, hp, doing } = unit;
  return { kind, owner, at: cell, hp, doing, aim };
}

function ownUnit(unit: Unit, last?: SeenUnit): SeenUnit {
  const { kind, owner, at: cell, hp, doing, aim, orders, load, hungry, rally } = unit;
  // A harvest's progress is left out, because it would change every worker on every tick and tells
  // a player nothing.
  const work = orders[0]?.type === "produce" ? unit.work : 0;
  const same =
    last?.aim === aim && last.work === work && last.load === load && last.hungry === hungry;
  if (
    same &&
    last.rally === rally &&
    looksAs(unit, last) &&
    diff(last.orders, orders) === undefined
  )
    return last;
  const seen = { kind, owner, at: cell, hp, doing, aim, orders, work, load, hungry };
  return rally === undefined ? seen : { ...seen, rally };
}

export function view(state: State, { seat, omniscient }: Viewer, level: Level, last?: View): View {
  const all = Object.values(state.units);
  const sight = omniscient ? null : sightOf(level, all, seat);
  const sees = (cell: number): boolean => sight === null || sight[cell] === 1;
  const units: View["units"] = {};
  for (const [id, unit] of entries(state.units)) {
    const { owner, at: cell, aim } = unit;
    if (seat !== null && owner === seat) units[id] = ownUnit(unit, last?.units[id]);
    else if (sees(cell))
      units[id] = otherUnit(unit, aim !== null && sees(aim) ? aim : null, last?.units[id]);
  }
  const village = seat === null ? undefined : state.villages[seat];
  return {
    tick: state.tick,
    me: seat === null ? null : meOf(state, level, seat, all),
    omniscient,
    fell: state.villages.map(({ fell }) => fell),
    ages: state.villages.map(({ researched }) => agesAmong(level, researched)),
    units,
    landmarks: omniscient ? {} : (village?.landmarks ?? {}),
    deposits: omniscient ? state.deposits : (village?.deposits ?? {}),
    history: omniscient ? state.history : {},
  };
}

export function viewEvent(
  { witnesses, ...event }: Event,
  { seat, omniscient }: Viewer,
): Event | null {
  return omniscient || !witnesses || (seat !== null && witnesses.includes(seat)) ? event : null;
}

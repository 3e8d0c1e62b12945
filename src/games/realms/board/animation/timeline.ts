// Plays a transition's events one after another, starting from the view before it.
import { HOP, IMPACT } from "../../../../sdk/board/animation/motions.ts";
import type { Transition } from "../../../../sdk/board/contract.ts";
import { distance, entries } from "../../../../sdk/game/grid.ts";
import { FOG } from "../../rules/figures.ts";
import { buildingFigures } from "../../rules/tables/lookup.ts";
import type { Event, RealmsTypes, View } from "../../rules/types.ts";

/** All times are in milliseconds. */
const DURATIONS: Partial<Record<Event["type"], number>> = {
  hit: 460,
  appeared: 280,
  captured: 520,
  founded: 420,
  upgraded: 520,
  built: 320,
  razed: 620,
  collected: 180,
  healed: 100,
  bounty: 160,
  fell: 900,
  promoted: 480,
  discovered: 520,
  cleared: 320,
  paved: 90,
};

export function durationOf(event: Event): number {
  return event.type === "moved"
    ? HOP * Math.max(1, event.path.length - 1)
    : (DURATIONS[event.type] ?? 0);
}

export function duration(events: Event[]): number {
  return events.reduce((sum, event) => sum + durationOf(event), 0);
}

/** Says whether a hit is an arrow. The event does not say whether a tower or the soldier on it dealt it, but its damage does. */
export function isShot(view: View, { from, at, damage }: Extract<Event, { type: "hit" }>): boolean {
  if (from === null) return false;
  const building = view.buildings[from];
  const isTower =
    building?.kind === "tower" && damage === buildingFigures(view, building).shoots?.damage;
  return isTower || distance(view.size, from, at) > 1;
}

/** A frame is the map at one moment of a transition. */
export interface Frame {
  view: View;
  /** This event is being animated, and started `elapsed` milliseconds ago. */
  event: Event | null;
  elapsed: number;
}

/** Returns the new view with everything that was known before put back as it was. */
function startOf({ before, view }: Transition<RealmsTypes>): View {
  const rewound = <T>(old: Record<number, T>, latest: Record<number, T>): Record<number, T> => ({
    ...Object.fromEntries(entries(latest).filter(([cell]) => before.terrain[cell] === FOG)),
    ...old,
  });
  return {
    ...view,
    territory: before.territory,
    units: rewound(before.units, view.units),
    castles: rewound(before.castles, view.castles),
    buildings: rewound(before.buildings, view.buildings),
    resources: rewound(before.resources, view.resources),
    ruins: rewound(before.ruins, view.ruins),
  };
}

/** Changes the records of `shown` in place. Events say little about structures, so those come from `final`. */
function applyEvent(shown: View, event: Event, final: View): void {
  switch (event.type) {
    case "moved": {
      const end = event.path.at(-1) ?? null;
      delete shown.units[event.path[0] ?? -1];
      if (end !== null) shown.units[end] = event.unit;
      if (event.unit.owner !== null) delete shown.ruins[end ?? -1];
      break;
    }
    case "appeared":
    case "promoted":
      shown.units[event.at] = event.unit;
      break;
    case "hit":
    case "healed":
      setHp(shown, event);
      break;
    case "collected":
    case "cleared":
      delete shown.resources[event.at];
      break;
    case "razed":
      delete shown.castles[event.at];
      delete shown.buildings[event.at];
      shown.territory = final.territory;
      break;
    case "captured":
    case "founded":
    case "upgraded":
    case "built": {
      const [castle, building] = [final.castles[event.at], final.buildings[event.at]];
      if (castle) shown.castles[event.at] = castle;
      if (building) shown.buildings[event.at] = building;
      delete shown.resources[event.at];
      shown.territory = final.territory;
      break;
    }
    case "fell":
      for (const [cell, { owner }] of entries(shown.units))
        if (owner === event.seat) delete shown.units[cell];
      break;
  }
}

function setHp(shown: View, { at, target, hp }: Extract<Event, { type: "hit" | "healed" }>): void {
  const things: Record<number, { hp: number }> =
    target === "unit" ? shown.units : shown.castles[at] ? shown.castles : shown.buildings;
  if (target === "unit" && hp <= 0) delete things[at];
  else if (things[at]) things[at] = { ...things[at], hp };
}

/** A move shows its result when it ends, a blow when it lands, and any other event at once. */
function takesEffectAfter(event: Event): number {
  if (event.type === "moved") return durationOf(event);
  return event.type === "hit" ? IMPACT : 0;
}

/** `time` counts from the transition's start, as if it were not sped up. */
export function frameAt(transition: Transition<RealmsTypes>, time: number): Frame {
  const { view, events } = transition;
  if (time >= duration(events)) return { view, event: null, elapsed: 0 };
  const shown = startOf(transition);
  let elapsed = time;
  for (const event of events) {
    if (elapsed >= takesEffectAfter(event)) applyEvent(shown, event, view);
    if (elapsed < durationOf(event)) return { view: shown, event, elapsed };
    elapsed -= durationOf(event);
  }
  return { view, event: null, elapsed: 0 };
}

/** Calls `visit` with each event, its start, and the map just before it. The map is only valid during the call. */
export function eachEvent(
  transition: Transition<RealmsTypes>,
  visit: (event: Event, start: number, before: View) => void,
): void {
  const shown = startOf(transition);
  let start = 0;
  for (const event of transition.events) {
    visit(event, start, shown);
    applyEvent(shown, event, transition.view);
    start += durationOf(event);
  }
}

/** Returns the cell that the camera should show for an event. */
export function cellOf(event: Event): number | undefined {
  if (event.type === "moved") return event.path.filter((cell) => cell !== null).at(-1);
  return "at" in event ? event.at : undefined;
}

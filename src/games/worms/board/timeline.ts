// Plays a transition's events one after another, on a copy of the previous view's world.

import { ease, lerp } from "../../../sdk/board/animation/tween.ts";
import { at } from "../../../sdk/game/json.ts";
import type { Figures } from "../rules/figures.ts";
import { pointAt } from "../rules/physics/ballistics.ts";
import { turnBetween } from "../rules/physics/geometry.ts";
import type { Event, Point, View, World, Worm } from "../rules/types.ts";

/** An event's effect, such as a rising number, fades for this many milliseconds after the event. */
const FADE_MS = 600;

export interface Effect {
  event: Event;
  /** This is the progress of the event itself, from 0 to 1. */
  fraction: number;
  /** This is the progress of the fade, which starts when the event ends. */
  fade: number;
  place: Point;
}

export interface Frame extends World {
  /** This is the id of the worm whose turn it is. */
  active: number | null;
  /** These are the effects that still show, with the oldest first. */
  effects: Effect[];
}

export function durationOf(event: Event): number {
  switch (event.type) {
    case "turn":
      return 250;
    case "turned":
      return 140;
    case "walked":
      return Math.min(1400, 70 * event.path.length);
    case "jumped":
      return Math.min(1600, 200 + 650 * event.flight.seconds);
    case "fired":
      return Math.min(1600, 260 + 600 * event.flight.seconds);
    case "fell":
      return 380;
    case "hp":
      return 120;
    case "ate":
      return 350;
    case "died":
      return 500;
    case "spell":
      return 1200;
  }
}

export function duration(events: Event[]): number {
  const fades = events.some(({ type }) => type === "hp" || type === "fired" || type === "ate");
  return events.reduce((sum, event) => sum + durationOf(event), fades ? FADE_MS : 0);
}

function towards(from: Point, to: Point, fraction: number): Point {
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}

/** Returns the point that is `steps` moves along a path. */
export function alongPath(path: Point[], steps: number): Point {
  const step = Math.min(Math.floor(steps), path.length - 1);
  return towards(at(path, step), path[step + 1] ?? at(path, step), steps - step);
}

/** Applies `fraction` of an event to `worm`, and returns where the event happens. */
function play(figures: Figures, frame: Frame, worm: Worm, event: Event, fraction: number): Point {
  if (event.type === "turn") frame.active = worm.id;
  if (event.type === "turn" || event.type === "hp") worm.hp = event.hp;
  if (event.type === "turned")
    worm.heading += turnBetween(worm.heading, event.heading) * ease(fraction);
  if (event.type === "walked")
    Object.assign(worm, alongPath([worm, ...event.path], event.path.length * fraction));
  if (event.type === "jumped")
    Object.assign(worm, pointAt(figures, event.flight, event.flight.seconds * fraction));
  if (event.type === "fell") Object.assign(worm, towards(worm, event.to, fraction * fraction));
  if (event.type === "died") delete frame.worms[worm.id];
  if (event.type === "ate") {
    const radius = lerp(worm.radius, event.becomes.radius, fraction);
    Object.assign(worm, towards(worm, event.becomes, fraction), { radius });
    if (event.food !== null) delete frame.food[event.food];
  }
  if (event.type !== "fired") return { x: worm.x, y: worm.y };
  if (fraction === 1 && event.stays) frame.projectiles[event.projectile.id] = event.projectile;
  return pointAt(figures, event.flight, event.flight.seconds * fraction);
}

export function stillFrame({ worms, food, projectiles, turn }: View): Frame {
  const copies = Object.values(worms).map((worm) => [worm.id, { ...worm }]);
  return {
    worms: Object.fromEntries(copies),
    food: { ...food },
    projectiles: { ...projectiles },
    active: turn?.worm ?? null,
    effects: [],
  };
}

/** Returns the world `time` milliseconds into the events, when they play at normal speed. */
export function frameAt(figures: Figures, before: View, events: Event[], time: number): Frame {
  const frame = stillFrame(before);
  let start = 0;
  for (const event of events) {
    if (time < start) break;
    const length = durationOf(event);
    const fraction = Math.min(1, (time - start) / length);
    start += length;
    const worm = "worm" in event ? frame.worms[event.worm] : undefined;
    const place =
      event.type === "spell"
        ? towards(...event.between, ease(fraction))
        : worm && play(figures, frame, worm, event, fraction);
    const fade = Math.max(0, time - start) / FADE_MS;
    if (place && fade < 1) frame.effects.push({ event, fraction, fade, place });
  }
  return frame;
}

/**
 * Returns the view that the panels show during a transition, so that they reveal nothing before the
 * map does.
 */
export function viewAt(before: View, view: View, frame: Frame): View {
  const teams = before.teams.map((team) => {
    const worms = team.worms.filter((id) => id in frame.worms);
    return { worms, hp: worms.reduce((sum, id) => sum + at(frame.worms, id).hp, 0) };
  });
  const arrived = frame.active === (view.turn?.worm ?? null);
  const { turn, round } = arrived ? view : before;
  const active = frame.worms[frame.active ?? -1];
  const ap = arrived ? view.worms[frame.active ?? -1]?.ap : undefined;
  const worms =
    active && ap !== undefined ? { ...frame.worms, [active.id]: { ...active, ap } } : frame.worms;
  return { ...view, worms, teams, turn, round };
}

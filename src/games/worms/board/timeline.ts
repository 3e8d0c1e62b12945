// A scene's events, played one after another on a copy of the world before them.

import { ease, mix } from "../../../sdk/board/drawing/paint.ts";
import { at } from "../../../sdk/game/json.ts";
import type { Figures } from "../rules/figures.ts";
import { pointAt } from "../rules/physics/ballistics.ts";
import { turnBetween } from "../rules/physics/geometry.ts";
import type { Event, Point, View, World, Worm } from "../rules/types.ts";

/** How long what marks an event, such as a rising number, outlasts it. In milliseconds. */
const AFTERGLOW = 600;

export interface Cue {
  event: Event;
  /** How far the event itself has got, from 0 to 1. */
  share: number;
  /** The same for its afterglow, which starts when it ends. */
  glow: number;
  /** Where it happens. */
  place: Point;
}

export interface Moment extends World {
  /** The worm whose turn it is. */
  active: number | null;
  /** The events that still show, oldest first. */
  cues: Cue[];
}

export function lengthOf(event: Event): number {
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
  const glows = events.some(({ type }) => type === "hp" || type === "fired" || type === "ate");
  return events.reduce((sum, event) => sum + lengthOf(event), glows ? AFTERGLOW : 0);
}

function towards(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** The point that is `steps` moves along a path. */
export function alongPath(path: Point[], steps: number): Point {
  const step = Math.min(Math.floor(steps), path.length - 1);
  return towards(at(path, step), path[step + 1] ?? at(path, step), steps - step);
}

/** Plays `share` of an event that befalls `worm`, and returns where it happens. */
function play(figures: Figures, moment: Moment, worm: Worm, event: Event, share: number): Point {
  if (event.type === "turn") moment.active = worm.id;
  if (event.type === "turn" || event.type === "hp") worm.hp = event.hp;
  if (event.type === "turned")
    worm.heading += turnBetween(worm.heading, event.heading) * ease(share);
  if (event.type === "walked")
    Object.assign(worm, alongPath([worm, ...event.path], event.path.length * share));
  if (event.type === "jumped")
    Object.assign(worm, pointAt(figures, event.flight, event.flight.seconds * share));
  if (event.type === "fell") Object.assign(worm, towards(worm, event.to, share * share));
  if (event.type === "died") delete moment.worms[worm.id];
  if (event.type === "ate") {
    const radius = mix(worm.radius, event.becomes.radius, share);
    Object.assign(worm, towards(worm, event.becomes, share), { radius });
    if (event.food !== null) delete moment.food[event.food];
  }
  if (event.type !== "fired") return { x: worm.x, y: worm.y };
  if (share === 1 && event.stays) moment.projectiles[event.projectile.id] = event.projectile;
  return pointAt(figures, event.flight, event.flight.seconds * share);
}

export function stillMoment({ worms, food, projectiles, turn }: View): Moment {
  const copies = Object.values(worms).map((worm) => [worm.id, { ...worm }]);
  return {
    worms: Object.fromEntries(copies),
    food: { ...food },
    projectiles: { ...projectiles },
    active: turn?.worm ?? null,
    cues: [],
  };
}

/** The world `time` milliseconds into the events, at their natural pace. */
export function momentAt(figures: Figures, before: View, events: Event[], time: number): Moment {
  const moment = stillMoment(before);
  let start = 0;
  for (const event of events) {
    if (time < start) break;
    const length = lengthOf(event);
    const share = Math.min(1, (time - start) / length);
    start += length;
    const worm = "worm" in event ? moment.worms[event.worm] : undefined;
    const place =
      event.type === "spell"
        ? towards(...event.between, ease(share))
        : worm && play(figures, moment, worm, event, share);
    const glow = Math.max(0, time - start) / AFTERGLOW;
    if (place && glow < 1) moment.cues.push({ event, share, glow, place });
  }
  return moment;
}

/** The view as the panels show it during a scene, so that they give nothing away before the map does. */
export function viewAt(before: View, view: View, moment: Moment): View {
  const teams = before.teams.map((team) => {
    const worms = team.worms.filter((id) => id in moment.worms);
    return { worms, hp: worms.reduce((sum, id) => sum + at(moment.worms, id).hp, 0) };
  });
  const arrived = moment.active === (view.turn?.worm ?? null);
  const { turn, round } = arrived ? view : before;
  const active = moment.worms[moment.active ?? -1];
  const ap = arrived ? view.worms[moment.active ?? -1]?.ap : undefined;
  const worms =
    active && ap !== undefined ? { ...moment.worms, [active.id]: { ...active, ap } } : moment.worms;
  return { ...view, worms, teams, turn, round };
}

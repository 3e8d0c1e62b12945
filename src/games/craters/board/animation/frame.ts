// A frame is the scene at one moment of a transition, with everything that is going on then.
import { ease, lerp, phase } from "../../../../sdk/board/animation/tween.ts";
import { clone } from "../../../../sdk/game/json.ts";
import { sideOf } from "../../rules/physics/geometry.ts";
import type {
  Change,
  Event,
  EventOf,
  Point,
  Scene,
  ShellKind,
  Weapon,
  World,
} from "../../rules/types.ts";
import { SHELL_PICTURES } from "../pictures.ts";
import { PAUSES, placeAt, type Schedule } from "./schedule.ts";

/** A happening is an event that has begun. `place` is where its worm was, or where it happened. */
export interface Happening {
  event: Event;
  /** This is in milliseconds. */
  age: number;
  place: Point;
}

export interface Frame extends Omit<Scene, "changes"> {
  changes: Change[];
  round: number;
  /** This is the id of the worm whose turn it is. */
  active: number | null;
  clock: number;
  /** These are the motions that are under way, by id. */
  motions: Map<number, EventOf<"moved">>;
  happenings: Happening[];
  /** The active worm is using this weapon. */
  wielded: { weapon: Weapon; angle: number } | null;
}

/** An opening is what a transition starts from. */
export type Opening = Scene & Pick<World, "round" | "clock"> & { turn: { worm: number } | null };

/** A worm keeps its weapon in its hands for this many milliseconds after firing. */
const FOLLOW_THROUGH = 600;

export function stillFrame({
  worms,
  items,
  changes,
  water,
  wind,
  round,
  turn,
  clock,
}: Opening): Frame {
  return {
    ...clone({ worms, items }),
    ...{ water, wind, round, clock },
    changes: Object.values(changes),
    active: turn?.worm ?? null,
    motions: new Map(),
    happenings: [],
    wielded: null,
  };
}

function move(frame: Frame, event: EventOf<"moved">): void {
  const worm = frame.worms[event.id];
  const piece = worm ?? frame.items[event.id];
  if (piece) Object.assign(piece, placeAt(event, frame.clock));
  if (frame.clock < event.at + event.steps) frame.motions.set(event.id, event);
  const way = (event.path.at(-2) ?? 0) - (event.path[0] ?? 0);
  if (worm && way !== 0 && (event.how === "walk" || event.how === "jump"))
    worm.facing = way < 0 ? -1 : 1;
}

function playOnWorm(frame: Frame, event: Extract<Event, { worm: number }>, age: number): void {
  const worm = frame.worms[event.worm];
  if (!worm) return;
  if (event.type === "turn")
    Object.assign(frame, { active: worm.id, wind: event.wind, round: event.round });
  if (event.type === "collected") worm.hp = event.hp;
  // The number on the tag counts down.
  if (event.type === "hurt")
    worm.hp = Math.round(event.hp + event.damage * (1 - phase(age, 0, 450)));
  if (event.type === "teleported" && age > PAUSES.teleporting / 2)
    Object.assign(worm, { x: event.x, y: event.y });
  if (event.type === "died" && (event.cause !== "damage" || age >= PAUSES.dying))
    delete frame.worms[worm.id];
}

function play(frame: Frame, event: Event, age: number): void {
  if (event.type === "moved") move(frame, event);
  if (event.type === "changed") frame.changes.push(event.change);
  if (event.type === "added") frame.items[event.item.id] = { ...event.item };
  if (event.type === "removed") delete frame.items[event.id];
  if (event.type === "flooded")
    frame.water = lerp(frame.water, event.water, ease(phase(age, 0, PAUSES.flooding)));
  if ("worm" in event) playOnWorm(frame, event, age);
}

function placeOf(frame: Frame, event: Event): Point | undefined {
  if ("worm" in event) return frame.worms[event.worm];
  if ("id" in event) return frame.worms[event.id] ?? frame.items[event.id];
  if (event.type === "added") return event.item;
  return "x" in event ? event : undefined;
}

/** Returns the frame `time` milliseconds into a schedule. */
export function frameAt(opening: Opening, schedule: Schedule, time: number): Frame {
  const frame = { ...stillFrame(opening), clock: schedule.clockAt(time) };
  for (const { event, start } of schedule.entries) {
    const age = time - start;
    if (event.type === "fired" && age >= -PAUSES.takingAim) {
      const worm = frame.worms[event.worm];
      if (worm) worm.facing = sideOf(event.angle);
      frame.wielded = age < FOLLOW_THROUGH ? event : null;
    }
    if (age < 0) break;
    const place = placeOf(frame, event);
    if (place) frame.happenings.push({ event, age, place: { x: place.x, y: place.y } });
    play(frame, event, age);
  }
  return frame;
}

export type Flight = EventOf<"moved"> & { how: ShellKind };

export function isFlight(event: Event): event is Flight {
  return event.type === "moved" && event.how in SHELL_PICTURES;
}

/** Returns the shells in flight. */
export function shellsOf({ motions }: Frame): Flight[] {
  return [...motions.values()].filter(isFlight);
}

/** Returns the age of the latest happening that matches, or Infinity. */
export function ageOf({ happenings }: Frame, matches: (event: Event) => boolean): number {
  return happenings.filter(({ event }) => matches(event)).at(-1)?.age ?? Number.POSITIVE_INFINITY;
}

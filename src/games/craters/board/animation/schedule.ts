// Says when each event is shown. The rules' clock runs evenly, and the board stops it now and then
// for effect: before a shot, at the instant of a blast, and before the damage appears.

import { between } from "../../../../sdk/board/animation/tween.ts";
import { LENGTHS } from "../../../../sdk/board/side-view/figures/effects.ts";
import { at } from "../../../../sdk/game/json.ts";
import { clamp } from "../../../../sdk/game/math.ts";
import { STEP_MS, STEPS_PER_POINT } from "../../rules/figures.ts";
import type { Event, EventOf, Point } from "../../rules/types.ts";

/** These times are in milliseconds. */
export const PAUSES = {
  takingAim: 340,
  impact: 80,
  beforeDamage: 380,
  afterDamage: 750,
  dying: 520,
  teleporting: 550,
  crateFalling: 1000,
  flooding: 800,
  newTurn: 550,
};
/** A blast with at least this radius stops the clock for an instant. */
const HEAVY_BLAST = 28;
/** After these events, the next turn waits for this many milliseconds, so that their effects are seen. */
const LINGERING: Partial<Record<Event["type"], number>> = {
  blast: 0.8 * LENGTHS.blast,
  splash: LENGTHS.splash,
  hurt: LENGTHS.number,
  died: 1100,
  pellets: 300,
  collected: 700,
  fired: 300,
};

export interface Schedule {
  /** Each event comes with the millisecond at which it starts. */
  entries: { event: Event; start: number }[];
  length: number;
  /** Returns the rules' clock at a millisecond. */
  clockAt(time: number): number;
}

function pauseBefore(event: Event, previous: Event | undefined): number {
  if (event.type === "fired") return PAUSES.takingAim;
  return event.type === "hurt" && previous?.type !== "hurt" ? PAUSES.beforeDamage : 0;
}

function pauseAfter(event: Event, next: Event | undefined): number {
  switch (event.type) {
    case "changed":
      return event.change.radius >= HEAVY_BLAST ? PAUSES.impact : 0;
    case "hurt":
      return next?.type === "hurt" ? 0 : PAUSES.afterDamage;
    case "died":
      return event.cause === "damage" ? PAUSES.dying : 0;
    case "teleported":
      return PAUSES.teleporting;
    case "added":
      return event.item.kind === "crate" ? PAUSES.crateFalling : 0;
    case "flooded":
      return PAUSES.flooding;
    case "turn":
      return PAUSES.newTurn;
    default:
      return 0;
  }
}

/** These events belong to the next turn, and wait until the last one's effects have been seen. */
function opensTurn(event: Event): boolean {
  const isCrate = event.type === "added" && event.item.kind === "crate";
  return isCrate || event.type === "turn" || event.type === "flooded";
}

export function scheduleOf(events: readonly Event[]): Schedule {
  const first = events[0]?.at ?? 0;
  const pauses: { start: number; length: number }[] = [];
  let [paused, quietAt, lastStep] = [0, 0, first];
  const timeOf = (step: number): number => (step - first) * STEP_MS + paused;
  const pause = (step: number, length: number): void => {
    if (length <= 0) return;
    pauses.push({ start: timeOf(step), length });
    paused += length;
  };
  const entries = events.map((event, index) => {
    const wait = opensTurn(event)
      ? quietAt - timeOf(event.at)
      : pauseBefore(event, events[index - 1]);
    pause(event.at, wait);
    const start = timeOf(event.at);
    pause(event.at, pauseAfter(event, events[index + 1]));
    quietAt = Math.max(quietAt, start + (LINGERING[event.type] ?? 0));
    lastStep = Math.max(lastStep, event.at + (event.type === "moved" ? event.steps : 0));
    return { event, start };
  });
  const clockAt = (time: number): number => {
    const stopped = pauses.reduce(
      (sum, { start, length }) => sum + clamp(time - start, 0, length),
      0,
    );
    return first + (time - stopped) / STEP_MS;
  };
  return { entries, length: Math.max(quietAt, timeOf(lastStep)), clockAt };
}

export function pointsOf(path: readonly number[]): Point[] {
  return Array.from({ length: path.length / 2 }, (_, index) => ({
    x: at(path, 2 * index),
    y: at(path, 2 * index + 1),
  }));
}

/** Returns where a motion is at a time on the rules' clock. Before and after, it is at its ends. */
export function placeAt({ path, steps, at: start }: EventOf<"moved">, clock: number): Point {
  const step = clamp(clock - start, 0, steps);
  const index = Math.floor(step / STEPS_PER_POINT);
  const from = { x: at(path, 2 * index), y: at(path, 2 * index + 1) };
  const passed = step - index * STEPS_PER_POINT;
  if (passed === 0) return from;
  const to = { x: at(path, 2 * index + 2), y: at(path, 2 * index + 3) };
  return between(from, to, passed / Math.min(STEPS_PER_POINT, steps - index * STEPS_PER_POINT));
}

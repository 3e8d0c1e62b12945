// What a lesson costs of Cloudflare's free plan. docs/performance.md compares it with counted lessons.
import { groupSizes } from "./sizes.ts";

/** Per account and day. The duration is in seconds that an object is awake. */
export const FREE_QUOTA = {
  rows: 100_000,
  objectRequests: 100_000,
  workerRequests: 100_000,
  awake: 101_562,
} as const;
export type Usage = Record<keyof typeof FREE_QUOTA, number>;

export const LESSON_MINUTES = 45;
const SECONDS_PER_COMMAND = 5;
/** Loading the pages, joining, and keeping drafts. */
const PER_PUPIL = { requests: 120, rows: 100 };
/** The platform bills this many incoming socket messages as one request. */
const MESSAGES_PER_REQUEST = 20;
/** How long an object works on one request or tick. Between them it can hibernate, and is not billed. */
const SECONDS_PER_STEP = 0.02;
const POLL_SECONDS = 3;
const OVERVIEW_SECONDS = 5;
/** A game that seats this many is meant for a whole class in one match. */
const CROWD = 16;

interface Seating {
  realTime: boolean;
  seats: { min: number; max: number };
}

/** Each real-time match ticks whoever is in it, so those are as full as can be. */
export function defaultSize({ realTime, seats: { min, max } }: Seating, pupils: number): number {
  const even = groupSizes(pupils, max)[0] ?? min;
  const wanted = max >= CROWD ? even : realTime ? Math.max(2, even) : 2;
  return Math.min(max, Math.max(min, wanted));
}

export interface Lesson {
  realTime: boolean;
  pupils: number;
  withoutSockets: number;
  matches: number;
}

/** With everyone playing all the time, and polling wherever there is no socket. */
export function lessonUsage({ realTime, pupils, withoutSockets, matches }: Lesson): Usage {
  const seconds = LESSON_MINUTES * 60;
  const each = seconds / SECONDS_PER_COMMAND;
  const ticks = realTime ? matches * seconds : 0;
  const polls = withoutSockets * (seconds / POLL_SECONDS + each);
  const pages = pupils * PER_PUPIL.requests + (2 * seconds) / OVERVIEW_SECONDS;
  const messages = (pupils - withoutSockets) * each;
  const steps = ticks + polls + pages + seconds;
  // A stream keeps its match, and the class, from hibernating.
  const heldAwake = withoutSockets > 0 ? Math.min(matches, withoutSockets) + 1 : 0;
  return {
    rows: (realTime ? ticks * 2.02 : pupils * each * 1.2) + pupils * PER_PUPIL.rows,
    objectRequests: steps + messages / MESSAGES_PER_REQUEST,
    workerRequests: withoutSockets * each + polls + pages,
    awake: heldAwake * seconds + (steps + messages) * SECONDS_PER_STEP,
  };
}

/** Of the quota that runs out first, from 0 to 1 and beyond. */
export function largestShare(usage: Usage): number {
  return Math.max(
    ...Object.entries(FREE_QUOTA).map(([name, limit]) => usage[name as keyof Usage] / limit),
  );
}

// What a lesson costs of Cloudflare's free plan. docs/performance.md compares it with counted lessons.
import { groupSizes } from "./sizes.ts";

/** These are per account and day. `awake` is the seconds that objects are awake. */
export const FREE_QUOTA = {
  rows: 100_000,
  objectRequests: 100_000,
  workerRequests: 100_000,
  awake: 101_562,
} as const;
export type Usage = Record<keyof typeof FREE_QUOTA, number>;

export const LESSON_MINUTES = 45;
const SECONDS_PER_COMMAND = 5;
/** What a pupil uses for loading the pages, joining and keeping drafts. */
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

/** A real-time match costs the same however many play in it, so those are made as full as possible. */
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

/** Assumes that everyone plays all the time, and that every pupil without a socket polls. */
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

/** The share that is used of the quota that runs out first. It can be more than 1. */
export function largestShare(usage: Usage): number {
  return Math.max(
    ...Object.entries(FREE_QUOTA).map(([name, limit]) => usage[name as keyof Usage] / limit),
  );
}

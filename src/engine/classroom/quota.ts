// What a lesson costs of Cloudflare's free plan. docs/performance.md compares it with counted lessons.

import {
  FREE_QUOTA,
  MESSAGES_PER_REQUEST,
  SECONDS_PER_STEP,
  timesLeft,
  type Usage,
  usageFrom,
} from "../quota.ts";
import { groupSizes } from "./sizes.ts";

export const LESSON_MINUTES = 45;
const SECONDS_PER_COMMAND = 5;
/** What a pupil uses for loading the pages, joining and keeping drafts. */
const PER_PUPIL = { requests: 120, rows: 100 };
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

export const USUAL_PUPILS = 32;
/** A test counts a lesson of puzzles against this share of each quota. */
const PUZZLES_SHARE = 0.1;

/** How many lessons of each kind fit into the rest of the day's quotas, if the pupils have sockets. */
export function lessonsLeft(used: Usage): Record<"puzzles" | "turns" | "realTime", number> {
  const pupils = USUAL_PUPILS;
  const inGroups = (realTime: boolean, size: number): Usage =>
    lessonUsage({ realTime, pupils, withoutSockets: 0, matches: pupils / size });
  const puzzles = usageFrom((quota) => FREE_QUOTA[quota] * PUZZLES_SHARE);
  return {
    puzzles: timesLeft(used, puzzles),
    turns: timesLeft(used, inGroups(false, 2)),
    realTime: timesLeft(used, inGroups(true, 4)),
  };
}

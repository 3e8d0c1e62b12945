// How often a class's pages ask, in milliseconds. A lesson's share of the quota follows from these.

/** A class is quiet for most of a lesson, and must still start at once. */
export const PACING = { poll: 4000, idleAfter: 3_600_000 };
/** Without a socket, during a match: its end, or a pause, is heard from the match itself. */
export const POLL_IN_A_MATCH = 40_000;
export const OVERVIEW_EVERY = 5000;

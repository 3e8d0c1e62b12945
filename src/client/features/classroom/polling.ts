// These intervals, in milliseconds, say how often a class's pages poll. They determine a lesson's share of
// the quota.

/** A class rarely changes, but a round must still start at once, so polling slows down only after an hour. */
export const CLASS_POLLING = { poll: 4000, idleAfter: 3_600_000 };
/** A pupil in a match polls the class rarely, because the match itself reports a pause or its end. */
export const POLL_INTERVAL_IN_MATCH = 40_000;
/** The teacher's page asks this often who is present, and how the pupils get on with their tasks. */
export const OVERVIEW_INTERVAL = 5000;

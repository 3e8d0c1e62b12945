/** The limits of a class. They are part of `LIMITS`. */
export const CLASS_LIMITS = {
  pupils: 100,
  realNameLength: 80,
  titleLength: 60,
  /** The teacher sees this many characters of the latest error of a pupil's program. */
  errorLength: 300,
  roundsPerClass: 500,
  matchesPerRound: 12,
  /** One token may have this many sockets to its class, and as many streams. */
  connectionsPerToken: 4,
  /** The rows that a pupil's seats may cause, in all of their rounds together. Their tasks' matches may cause as many again. */
  seatRows: { burst: 1500, rate: 0.6 },
  /** The rows that a pupil may cause in the class itself: drafts, hand-ins, attempts, joins and queueing. */
  classRows: { burst: 200, rate: 0.2 },
  /** Each hand-in is parsed, even if it is then refused or turns out to be unchanged. */
  handIns: { burst: 30, rate: 0.5 },
  /** How many requests to return may wait for the teacher, for one pupil and for the whole class. */
  returnsPerPupil: 5,
  returnsPerClass: 150,
  tasks: 150,
  /** A task's goal may have this many characters as JSON. */
  goalLength: 2000,
  /** All goals together may have this many bytes as JSON, because a change sends them to every pupil at once. */
  goalsBytes: 64 * 1024,
  /** Checking a painting searches its world, and checking a duel sets a match up, so one request has few of those. */
  costlyGoals: 4,
  attemptsKept: 30,
  /** The values in an attempt's error may have this many characters as JSON. */
  errorParamsLength: 1000,
  /** The editor's blocks may have this many characters, and a whole program as JSON this many bytes. */
  blocksLength: 64 * 1024,
  attemptBytes: 80 * 1024,
  commentLength: 500,
  duelMatches: 10,
  /** The check of a duel stops after this many alarms. The matches that are left then count as lost. */
  duelSlices: 400,
} as const;

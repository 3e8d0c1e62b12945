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
  /** The rows that a pupil's seats may cause, in all of their matches together. */
  seatRows: { burst: 1500, rate: 0.6 },
  /** The rows that a pupil may cause in the class itself: drafts, hand-ins, joins and queueing. */
  classRows: { burst: 200, rate: 0.2 },
  /** Each hand-in is parsed, even if it is then refused or turns out to be unchanged. */
  handIns: { burst: 30, rate: 0.5 },
  /** How many requests to return may wait for the teacher, for one pupil and for the whole class. */
  returnsPerPupil: 5,
  returnsPerClass: 150,
} as const;

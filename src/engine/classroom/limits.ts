/** The limits of a class. They are part of `LIMITS`. */
export const CLASS_LIMITS = {
  pupils: 100,
  realNameLength: 80,
  titleLength: 60,
  /** Of the latest error of a pupil's program, as the teacher sees it. */
  errorLength: 300,
  roundsPerClass: 500,
  matchesPerRound: 12,
  /** Sockets, and streams, of one token to its class. */
  linesPerToken: 4,
  /** The rows that a pupil's seats may cause, in all of their matches together. */
  seatRows: { burst: 1500, rate: 0.6 },
  /** The rows that a pupil may cause in the class itself: drafts, hand-ins, joins and queueing. */
  classRows: { burst: 200, rate: 0.2 },
  /** Each is parsed, also if it is then refused or unchanged. */
  handIns: { burst: 30, rate: 0.5 },
  /** Requests to return that wait for the teacher: for one pupil, and for the class. */
  returnsPerPupil: 5,
  returnsPerClass: 150,
} as const;

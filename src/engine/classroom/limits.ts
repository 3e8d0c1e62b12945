/** The limits of a class. They are part of `LIMITS`. */
export const CLASS_LIMITS = {
  pupils: 100,
  realNameLength: 80,
  titleLength: 60,
  roundsPerClass: 500,
  matchesPerRound: 12,
  /** Sockets, and streams, of one token to its class. */
  linesPerToken: 4,
  /** Joining a class and asking to return, per class. */
  classDoor: { burst: 1000, rate: 10 },
  /** Drafts, hand-ins and asking for a match, per pupil. */
  classWrites: { burst: 30, rate: 0.5 },
} as const;

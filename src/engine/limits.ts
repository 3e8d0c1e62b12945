const DAY = 86_400_000;

export const LIMITS = {
  bodyBytes: 256 * 1024,
  socketMessageBytes: 64 * 1024,
  programBytes: 32 * 1024,
  nameLength: 40,
  commandIdLength: 64,
  receiptsPerSeat: 64,
  socketsPerMatch: 200,
  devicesPerSeat: 8,
  profilesPerDevice: 12,
  profileBytes: 1024 * 1024,
  summaries: 40,
  chatLength: 200,
  chatLines: 50,
  /** Recovery codes and claims, per match: a burst, then so many a second. */
  guesses: { burst: 20, rate: 0.2 },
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
  /** Defaults of the settings COMMAND_BURST and COMMANDS_PER_SECOND. */
  commandBurst: 200,
  commandsPerSecond: 30,
} as const;

/** In milliseconds. */
export const TIMES = {
  tick: 1000,
  /** How long a heartbeat or a request counts as being there. */
  presence: 30_000,
  /** How long a waiting request or a stream is held open. */
  hold: 25_000,
  shortestTurn: 30_000,
  longestTurn: 7 * DAY,
  matchKept: 180 * DAY,
  realTimeReplayKept: 30 * DAY,
} as const;

import { PROGRAM_BYTES } from "../sdk/game/programs.ts";
import { CLASS_LIMITS } from "./classroom/limits.ts";

const DAY = 86_400_000;

export const LIMITS = {
  ...CLASS_LIMITS,
  bodyBytes: 256 * 1024,
  socketMessageBytes: 64 * 1024,
  programBytes: PROGRAM_BYTES,
  nameLength: 40,
  commandIdLength: 64,
  receiptsPerSeat: 64,
  /** The commands of one tick that hold programs may have this many characters in all. */
  largeCommandsPerTick: 128 * 1024,
  socketsPerMatch: 200,
  socketsPerSeat: 12,
  /** The patches of a match's undo stacks may be this long as JSON. */
  undoBytes: 256 * 1024,
  devicesPerSeat: 8,
  profilesPerDevice: 12,
  profileBytes: 1024 * 1024,
  summaries: 40,
  chatLength: 200,
  chatLines: 50,
  /** How fast recovery codes may be tried on a match. Every `rate` is per second. */
  guesses: { burst: 20, rate: 0.2 },
  /** How fast the seats of a match may be claimed. */
  claims: { burst: 20, rate: 1 / 60 },
  /** How fast a seat or the host may change a match, apart from commands. */
  actions: { burst: 120, rate: 0.5 },
  /** How fast a profile may be changed. */
  profileWrites: { burst: 120, rate: 0.2 },
  /** These are the defaults of the settings COMMAND_BURST and COMMANDS_PER_SECOND. */
  commandBurst: 200,
  commandsPerSecond: 30,
} as const;

/** These are in milliseconds. */
export const TIMES = {
  tick: 1000,
  /** How long a heartbeat or a request counts as being there. */
  presence: 30_000,
  /** How long a waiting request or a stream is held open. */
  hold: 25_000,
  /** How long after the latest join a player may start a lobby whose host is away. */
  lobbyWait: 300_000,
  /** In a class, a program's turn waits this long, so that the pupils can watch it. */
  watchedTurn: 3000,
  shortestTurn: 30_000,
  longestTurn: 7 * DAY,
  matchKept: 180 * DAY,
  realTimeReplayKept: 30 * DAY,
} as const;

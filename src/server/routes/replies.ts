// The shapes of replies, for the OpenAPI document.

import { type ZodType, z } from "zod";
import { TIMES } from "../../engine/limits.ts";
import type { GameInfo, MatchReply, MatchSummary, ReplayPage } from "../../engine/protocol.ts";

export const errorReply = z
  .object({
    error: z.object({
      code: z.string(),
      message: z.string(),
      params: z.record(z.string(), z.unknown()).optional(),
    }),
  })
  .meta({ id: "Error" });

export const versionReply = z.object({ version: z.int() });

export const gameInfo = z.object({
  id: z.string(),
  title: z.string(),
  tagline: z.string(),
  realTime: z.boolean(),
  seats: z.object({ min: z.int(), max: z.int() }),
  teams: z.boolean(),
  programs: z.boolean(),
  bots: z.array(z.string()),
  botsSeeingAll: z.array(z.string()),
  options: z.unknown().describe("JSON Schema"),
  paces: z.record(z.string(), z.object({ options: z.unknown(), length: z.number() })),
}) satisfies ZodType<GameInfo>;

export const liveView = z.enum(["off", "host", "spectators"]);

export const clock = z.object({
  seconds: z
    .int()
    .min(TIMES.shortestTurn / 1000)
    .max(TIMES.longestTurn / 1000),
  onExpiry: z.enum(["ask", "skip", "bot", "lose"]).default("ask"),
  startsOnReady: z
    .boolean()
    .optional()
    .describe("Each turn's clock waits for `ready` or a command"),
});

export const matchReply = z
  .object({
    id: z.string(),
    game: z.string(),
    version: z.int().describe("Counts the changes that this viewer saw"),
    status: z.enum(["lobby", "playing", "paused", "over"]),
    pausedBy: z.enum(["host", "player", "absence", "fault"]).nullable(),
    seat: z.int().nullable(),
    seats: z.array(
      z.object({
        kind: z.enum(["human", "bot", "program"]),
        name: z.string().nullable(),
        level: z.string().nullable(),
        standIn: z.string().nullable(),
        team: z.int(),
        resigned: z.boolean(),
        away: z.boolean(),
        reissued: z.int(),
        handedOver: z.boolean(),
        missed: z.enum(["skipped", "bot", "lost"]).nullable(),
        namesake: z.int(),
        botLike: z.boolean(),
        reservedFor: z.string().nullable(),
      }),
    ),
    awaiting: z.array(z.int()),
    tick: z.int(),
    view: z.unknown().describe("The game as this viewer may see it; null in the lobby"),
    level: z.unknown().describe("What never changes in the match, such as terrain"),
    result: z
      .object({ ranks: z.array(z.int()), reason: z.string(), together: z.boolean().optional() })
      .nullable(),
    options: z.unknown(),
    settings: z.object({
      seedChosen: z.boolean(),
      liveView,
      standIn: z.boolean(),
      clock: clock.nullable(),
      claims: z.boolean(),
    }),
    canUndo: z.boolean(),
    rematch: z.string().nullable(),
    deadline: z
      .number()
      .nullable()
      .describe("When the turn's clock runs out, in milliseconds since 1970"),
    skippableAt: z.number().nullable().describe("From when another player may skip the turn"),
    startableAt: z
      .number()
      .nullable()
      .describe("From when a player may start, if the host is away"),
    pauseAsked: z.array(z.int()),
    claims: z.array(z.object({ seat: z.int(), number: z.int(), name: z.string().nullable() })),
    chat: z
      .record(z.string(), z.object({ id: z.string(), seat: z.int(), text: z.string() }))
      .nullable(),
  })
  .meta({ id: "Match" }) satisfies ZodType<MatchReply>;

export const matchSummary = matchReply
  .pick({
    id: true,
    game: true,
    status: true,
    seat: true,
    seats: true,
    awaiting: true,
    deadline: true,
    result: true,
    rematch: true,
  })
  .extend({ host: z.boolean(), claimed: z.boolean() }) satisfies ZodType<MatchSummary>;

export const replayPage = z.object({
  first: matchReply,
  frames: z.array(z.object({ patch: z.unknown(), events: z.array(z.unknown()) })),
  next: z.string().nullable(),
}) satisfies ZodType<Omit<ReplayPage, "frames">>;

// The schemas of what a match takes and sends. A released field never changes, but new ones may be added.
import { type ZodType, z } from "zod";
import type { Patch } from "../../../sdk/game/patch.ts";
import { language } from "../../../sdk/game/schema.ts";
import { LIMITS, TIMES } from "../../limits.ts";
import { difficulty, errorBody, name } from "../fields.ts";

export const liveView = z.enum(["off", "host", "spectators"]);

export const turnSeconds = z
  .int()
  .min(TIMES.shortestTurn / 1000)
  .max(TIMES.longestTurn / 1000);

export const clock = z.object({
  seconds: turnSeconds,
  onExpiry: z
    .enum(["ask", "skip", "bot", "lose"])
    .default("ask")
    .describe("`ask` waits until another player skips the turn"),
  startsOnReady: z
    .boolean()
    .optional()
    .describe("For people who share a device: each turn's clock waits for `ready` or a command"),
});

export const team = z.int().min(0).max(99);

export const seatRequest = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("human"), team: team.optional() }),
  z.object({ kind: z.literal("bot"), level: difficulty, team: team.optional() }),
  z.object({
    kind: z.literal("program"),
    name,
    program: z.string(),
    language,
    team: team.optional(),
  }),
]);

export const basedOn = z.int().min(0).optional().describe("The version that the sender last saw");

export const messageId = z.string().min(1).max(LIMITS.commandIdLength);

export const commandRequest = z.object({ id: messageId, command: z.unknown(), basedOn });

export const knownParts = z
  .enum(["options", "level", "options,level"])
  .optional()
  .describe(
    "The fields that the client already has. They come back as null, unless `after` is from before a migration",
  );

export const versionReply = z.object({ version: z.int() });

export const seatInfo = z.object({
  kind: z.enum(["human", "bot", "program"]),
  name: z.string().nullable().describe("Null for a bot, and while a person's seat is free"),
  level: z.string().nullable().describe("A bot's difficulty"),
  standIn: z
    .string()
    .nullable()
    .describe("The difficulty of the bot that a person has handed their seat to"),
  team: z.int(),
  faction: z.string().nullable().describe("The faction that the player chose when joining"),
  programmed: z.boolean().describe("Whether the seat was taken with a program"),
  resigned: z.boolean(),
  away: z.boolean().describe("In real time: the seat's player has not been there for 30 s"),
  reissued: z.int().describe("How often the seat was given a new or a further token"),
  handedOver: z
    .boolean()
    .describe("Another player let a device into the seat, and its owner has not answered yet"),
  missed: z
    .enum(["skipped", "bot", "lost"])
    .nullable()
    .describe("What became of a turn that ran out, until the seat's next command"),
  namesake: z
    .int()
    .describe(
      "1 for the first seat with this name, 2 for the next whose name looks the same, and so on",
    ),
  botLike: z.boolean().describe("The person's name could be taken for a bot's"),
  reservedFor: z
    .string()
    .nullable()
    .describe("In the lobby of a rematch: who had this free seat before"),
});

export const settings = z.object({
  seedChosen: z.boolean(),
  liveView,
  standIn: z.boolean().describe("In real time: a bot plays for a seat while its player is away"),
  clock: clock.nullable(),
  claims: z.boolean().describe("Whether a seat can be claimed, for another player to approve"),
});

export const claim = z.object({
  seat: z.int(),
  number: z.int().describe("Both sides see it, to be sure that they mean the same claim"),
  name: z.string().nullable().describe("The name of a newcomer who asks for a bot's seat"),
});

export const chatLine = z.object({ id: z.string(), seat: z.int(), text: z.string() });

export const matchStatus = z.enum(["lobby", "playing", "paused", "over"]);

export const result = z.object({
  ranks: z.array(z.int()),
  reason: z.string(),
  together: z.boolean().optional(),
  declinedBy: z.int().optional().describe("The seat that called a club's match off"),
});

export const missionInfo = z.object({
  id: z.string(),
  number: z.int().describe("The mission's place in the campaign, from 1"),
  bonuses: z
    .array(
      z.union([
        z.object({ measure: z.string(), atLeast: z.number() }),
        z.object({ measure: z.string(), atMost: z.number() }),
      ]),
    )
    .describe("The targets that each add a star to a win"),
  outcome: z
    .object({
      stars: z.int().describe("0 unless seat 0 won. A win earns one, and each bonus another"),
      met: z.array(z.boolean()).describe("Whether each bonus was earned"),
      score: z.number(),
    })
    .nullable()
    .describe("Null until the match is over"),
});

export const dailyOutcome = z.object({
  won: z.boolean(),
  measures: z
    .record(z.string(), z.number())
    .describe("The values in the game's message `daily.won` or `daily.lost`"),
  order: z
    .array(z.number())
    .describe("The first number that differs decides, and higher is better"),
});

export const dailyInfo = z.object({
  date: z.string().describe("In UTC, as in 2027-01-31"),
  endsAt: z.number().describe("When the day ends, in milliseconds since 1970"),
  outcome: dailyOutcome.nullable().describe("Null until the match is over"),
});

export const matchReply = z
  .object({
    id: z.string(),
    game: z.string(),
    version: z.int().describe("Counts the changes that this viewer saw"),
    status: matchStatus,
    pausedBy: z.enum(["host", "player", "absence", "fault", "arrivals"]).nullable(),
    seat: z.int().nullable(),
    seats: z.array(seatInfo),
    awaiting: z.array(z.int()),
    tick: z.int(),
    view: z.unknown().describe("The game as this viewer may see it; null in the lobby"),
    level: z.unknown().describe("What play does not change, such as terrain"),
    result: result.nullable(),
    mission: missionInfo.nullable().describe("Null unless the match is a mission of a campaign"),
    daily: dailyInfo.nullable().describe("Null unless the match is a daily challenge"),
    options: z.unknown(),
    settings,
    canUndo: z.boolean(),
    rematch: z.string().nullable().describe("The id of the match that follows this one"),
    deadline: z
      .number()
      .nullable()
      .describe("When the turn's clock runs out, in milliseconds since 1970"),
    skippableAt: z
      .number()
      .nullable()
      .describe("From when the viewer may skip the turns of `skippable`"),
    skippable: z.array(z.int()).describe("The other seats whose turns are overdue first"),
    startableAt: z
      .number()
      .nullable()
      .describe("From when a player may start, if the host is away"),
    pauseAsked: z.array(z.int()).describe("The seats that ask for a pause"),
    claims: z.array(claim),
    chat: z
      .record(z.string(), chatLine)
      .nullable()
      .describe("The latest lines by number. Null if chat is off, and empty without a seat"),
  })
  .meta({ id: "Match" });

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
    mission: true,
    daily: true,
    rematch: true,
  })
  .extend({
    host: z.boolean().describe("Whether the token is the host's"),
    claimed: z.boolean().describe("Whether another player handed the seat to this token"),
  });

const frame = z.object({
  patch: z.unknown().describe("Turns the reply before into the next") as ZodType<Patch>,
  events: z.array(z.unknown()),
});

export const delta = frame.extend({ type: z.literal("delta"), version: z.int() });

export const matchUpdate = z.discriminatedUnion("type", [
  delta,
  z.object({ type: z.literal("full"), match: matchReply }),
]);

export const replayPage = z.object({
  first: matchReply,
  frames: z.array(
    frame.extend({
      step: z
        .int()
        .optional()
        .describe("In the replay of a finished match, the same number for every viewer"),
    }),
  ),
  next: z
    .string()
    .nullable()
    .describe("The `page` that follows. Its `first` is where these frames end"),
});

/** What a client may send on a match's socket. */
export const clientMessage = z.discriminatedUnion("type", [
  commandRequest.extend({ type: z.literal("command") }),
  z.object({ type: z.literal("sync") }),
  z.object({ type: z.literal("visible"), visible: z.boolean() }),
]);

/** How the socket answers a client's message. */
export const socketAnswer = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ack"), id: z.string(), version: z.int() }),
  z.object({
    type: z.literal("error"),
    id: z.string().nullable(),
    status: z.int(),
    error: errorBody,
  }),
]);

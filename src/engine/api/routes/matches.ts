// The routes for creating, reading, playing and controlling a match.
import { z } from "zod";
import { KEY_PROTOCOL } from "../../../sdk/game/wire.ts";
import { LIMITS } from "../../limits.ts";
import { TOKEN_PROTOCOL } from "../../sockets.ts";
import {
  difficulty,
  gameId,
  idempotencyKey,
  name,
  optionalNumberParameter,
  updatesQuery,
} from "../fields.ts";
import { type RouteTable, SOCKET_SUMMARY } from "../route.ts";
import {
  basedOn,
  clock,
  commandRequest,
  knownParts,
  liveView,
  matchReply,
  matchSummary,
  matchUpdate,
  replayPage,
  seatRequest,
  versionReply,
} from "../schemas/match.ts";

const action = { token: "required", reply: versionReply } as const;
const seed = z.string().min(1).max(200).optional();
const readQuery = z.object({ after: optionalNumberParameter, have: knownParts });

const outputEntry = z.object({
  round: z.int(),
  line: z.int().describe("The line of the program, or 0 if none is known"),
  text: z.string().describe("What was printed, or the note in English"),
  note: z
    .object({ code: z.string(), params: z.record(z.string(), z.unknown()) })
    .optional()
    .describe("A note's sentence is the message `script.CODE`"),
});

export const MATCH_ROUTES = {
  "POST /api/matches": {
    summary: "Create a match",
    body: z.object({
      game: gameId,
      seats: z.array(seatRequest).max(100),
      options: z.unknown().optional(),
      seed,
      liveView: liveView.default("off"),
      standIn: z.boolean().default(false),
      clock: clock.nullable().default(null),
      chat: z.boolean().default(true),
      claims: z.boolean().default(true),
      key: idempotencyKey,
    }),
    status: 201,
    reply: z.object({ id: z.string(), hostToken: z.string(), inviteUrl: z.string() }),
  },
  "POST /api/games/{game}/missions/{mission}": {
    summary:
      "Start a mission of the game's campaign. The caller gets seat 0. Play starts at once, or in real time with `resume`",
    body: z.object({ name, seed, key: idempotencyKey }),
    status: 201,
    reply: z.object({ id: z.string(), token: z.string(), hostToken: z.string() }),
  },
  "POST /api/matches/{id}/start": {
    ...action,
    summary:
      "Host, or from `startableAt` a player: give every free seat to a bot, which starts play",
    body: z.object({ level: difficulty.optional() }),
  },
  "POST /api/summaries": {
    summary: "How several matches stand. It changes nothing, and does not count as being there",
    body: z.object({
      matches: z
        .array(z.object({ id: z.string(), token: z.string().optional() }))
        .max(LIMITS.summaries),
    }),
    reply: z.object({
      matches: z.array(z.union([matchSummary, z.object({ id: z.string(), error: z.string() })])),
    }),
  },

  "GET /api/matches/{id}": {
    summary:
      "The match as this viewer may see it. With `after`, waits up to 25 s for a newer version",
    token: "optional",
    query: readQuery,
    reply: matchReply,
  },
  "GET /api/matches/{id}/legal": {
    summary: "The commands that would be accepted now",
    token: "optional",
    reply: z.object({ commands: z.array(z.unknown()) }),
  },
  "GET /api/matches/{id}/output": {
    summary: "What the programs of the caller's seat have printed lately, and the notes about them",
    token: "required",
    reply: z.object({ output: z.array(outputEntry) }),
  },
  "GET /api/matches/{id}/updates": {
    summary:
      "What follows version `after`: at once as JSON, or with `stream=true` as server-sent events for 25 s",
    token: "optional",
    query: updatesQuery.extend({ have: knownParts }),
    reply: z.object({ updates: z.array(matchUpdate) }),
  },
  "GET /api/matches/{id}/socket": {
    summary: SOCKET_SUMMARY,
    token: "optional",
    query: readQuery,
    status: 101,
  },
  "GET /api/matches/{id}/wire": {
    summary: `WebSocket that speaks the game's own protocol. The subprotocol ${TOKEN_PROTOCOL}TOKEN names a seat; with ${KEY_PROTOCOL}SECRET, a new one can be taken up again`,
    token: "optional",
    query: z.object({ name: name.optional().describe("For the seat, if it takes a new one") }),
    status: 101,
  },
  "GET /api/matches/{id}/replay": {
    summary: "The history as this viewer may see it, in pages",
    token: "optional",
    query: z.object({
      page: z
        .string()
        .regex(/^[vr]\d{1,9}$/)
        .optional()
        .describe("The `next` of the page before"),
      after: optionalNumberParameter.describe("Start at this version of one's own"),
      sinceTurn: z
        .stringbool()
        .optional()
        .describe("Start no earlier than one's own latest command"),
      seat: optionalNumberParameter.describe("Once the match is over: show what this seat saw"),
      have: knownParts,
    }),
    reply: replayPage,
  },

  "POST /api/matches/{id}/commands": {
    ...action,
    summary: "Play a command, exactly once per id",
    body: commandRequest,
  },
  "POST /api/matches/{id}/undo": {
    ...action,
    summary: "Take back the seat's last command, while `canUndo`",
    body: z.object({ basedOn }),
  },
  "POST /api/matches/{id}/resign": { ...action, summary: "Give up the seat's game" },
  "POST /api/matches/{id}/decline": {
    ...action,
    summary:
      "End a club's match unrated: before the caller's first move, or as its starter before everyone's",
  },
  "POST /api/matches/{id}/skip": { ...action, summary: "End another player's overdue turn" },
  "POST /api/matches/{id}/ready": {
    ...action,
    summary: "Start a turn's clock that waits for its player",
  },
  "POST /api/matches/{id}/pause": {
    ...action,
    summary: "Host, or the only human: pause the match",
  },
  "POST /api/matches/{id}/pause/ask": {
    ...action,
    summary: "Ask for a pause, which begins once all players have. With `on: false`, say no",
    body: z.object({ on: z.boolean().default(true) }),
  },
  "POST /api/matches/{id}/resume": {
    ...action,
    summary: "Host, or any player after the players' own pause: resume the match",
  },
  "POST /api/matches/{id}/hurry": {
    ...action,
    summary: "Host: run a real-time match of programs and bots to its end at once",
  },
  "POST /api/matches/{id}/end": { ...action, summary: "Host: end the match, scored as it stands" },
  "POST /api/matches/{id}/rematch": {
    summary: "Once it is over: the one match that follows it, with the same host token",
    token: "required",
    body: z.object({
      join: z.boolean().default(false).describe("Take the same seat there, with the same token"),
    }),
    reply: z.object({ id: z.string(), inviteUrl: z.string() }),
  },
} satisfies RouteTable;

// The routes for a class, its teacher and its pupils.
import { z } from "zod";
import { language } from "../../../sdk/game/schema.ts";
import { LIMITS } from "../../limits.ts";
import {
  classTitle,
  difficulty,
  emptyObject,
  gameId,
  idempotencyKey,
  name,
  optionalNumberParameter,
  realName,
  updatesQuery,
} from "../fields.ts";
import { type RouteTable, SOCKET_SUMMARY } from "../route.ts";
import { classFile, PART_LIMITS } from "../schemas/class-file.ts";
import {
  classReply,
  classUpdate,
  matchKey,
  overview,
  roundKind,
  roundReply,
} from "../schemas/classroom.ts";
import { turnSeconds } from "../schemas/match.ts";

const id = z.int().min(1);
const pupils = z.array(id).max(LIMITS.pupils);
const matchRef = z.object({ round: id, group: z.int().min(0) });
const action = { token: "required", body: emptyObject, reply: emptyObject } as const;

const locale = z
  .string()
  .optional()
  .describe("The language of generated nicknames: `de`, `fr`, `nl` or `zh`, and otherwise English");

export const CLASS_ROUTES = {
  "POST /api/classes": {
    summary: "Create a class",
    body: z.object({ title: classTitle.default("Class"), key: idempotencyKey }),
    status: 201,
    reply: z.object({ code: z.string(), teacherToken: z.string() }),
  },
  "POST /api/classes/{code}/join": {
    summary: "Join with a nickname, with a generated one, or with the code on a slip",
    body: z.object({
      name: name.optional(),
      slip: z.string().max(40).optional(),
      locale,
      key: idempotencyKey,
    }),
    reply: z.object({ token: z.string(), pupil: z.int(), name: z.string() }),
  },
  "POST /api/classes/{code}/return": {
    summary:
      "Ask for the place with that nickname. The token is the pupil's once the teacher approves",
    body: z.object({ name }),
    reply: z.object({ token: z.string(), number: z.int() }),
  },

  "GET /api/classes/{code}": {
    summary: "The class as this visitor may see it",
    token: "optional",
    reply: classReply,
  },
  "GET /api/classes/{code}/updates": {
    summary:
      "The class, unless `after` is its version: at once as JSON, or with `stream=true` as server-sent events for 25 s",
    token: "required",
    query: updatesQuery,
    reply: z.object({ updates: z.array(classUpdate) }),
  },
  "GET /api/classes/{code}/socket": {
    summary: SOCKET_SUMMARY,
    token: "required",
    query: z.object({ after: optionalNumberParameter }),
    status: 101,
  },
  "GET /api/classes/{code}/rounds/{number}": {
    summary: "A round's matches and table",
    token: "required",
    reply: roundReply,
  },
  "POST /api/classes/{code}/watch": {
    summary: "The key to a match: any for the teacher, one's own for a pupil",
    token: "required",
    body: matchRef,
    reply: matchKey,
  },

  "POST /api/classes/{code}/settings": {
    ...action,
    summary:
      "Teacher: Rename the class, admit only those on its list, or allow only generated nicknames",
    body: z.object({
      title: classTitle.optional(),
      locked: z.boolean().optional(),
      generatedNames: z.boolean().optional(),
    }),
  },
  "POST /api/classes/{code}/list": {
    summary:
      "Teacher: Add a class list. Names that it already has come back as `known`, and are added only with `again`",
    token: "required",
    body: z.object({
      names: z.array(realName).max(LIMITS.pupils),
      again: z.boolean().default(false),
      locale,
    }),
    reply: z.object({ known: z.array(z.string()) }),
  },
  "POST /api/classes/{code}/rename": {
    ...action,
    summary: "Teacher: Rename a pupil",
    body: z.object({ pupil: id, name: name.optional(), realName: realName.nullable().optional() }),
  },
  "POST /api/classes/{code}/reslip": {
    ...action,
    summary: "Teacher: Replace a pupil's personal code, and shut their device out",
    body: z.object({ pupil: id }),
  },
  "POST /api/classes/{code}/remove": {
    ...action,
    summary: "Teacher: Remove a pupil, or several, with their programs and attempts",
    body: z
      .object({ pupil: id.optional(), pupils: pupils.optional() })
      .refine((asked) => asked.pupil ?? asked.pupils, "it needs `pupil` or `pupils`"),
  },
  "POST /api/classes/{code}/approve": {
    ...action,
    summary: "Teacher: Approve or refuse returning pupils",
    body: z.object({ numbers: z.array(z.int()).max(1000), approve: z.boolean().default(true) }),
  },
  "POST /api/classes/{code}/start": {
    ...action,
    summary: "Teacher: Start a round, which ends the one before",
    body: z.object({
      number: id.describe(
        "One more than the latest round's. A repeat of the latest starts nothing",
      ),
      kind: roundKind.default("play"),
      game: gameId,
      options: z.unknown().optional(),
      size: id.optional().describe("Seats in each match. Bots take those that pupils leave free"),
      groups: z
        .union([z.enum(["random", "swiss"]), z.array(pupils.min(1)).max(LIMITS.pupils)])
        .default("random"),
      pupils: pupils.optional().describe("Those to form groups of; by default, all who are there"),
      level: difficulty.optional(),
      programs: z.boolean().default(true).describe("Handed-in programs play for their authors"),
      liveView: z.boolean().default(true).describe("The teacher and the projector see through fog"),
      turnSeconds: turnSeconds
        .nullable()
        .default(90)
        .describe("After this long, a bot plays the turn"),
    }),
  },
  "POST /api/classes/{code}/pause": { ...action, summary: "Teacher: Pause every match" },
  "POST /api/classes/{code}/resume": { ...action, summary: "Teacher: Resume every match" },
  "POST /api/classes/{code}/end": {
    ...action,
    summary: "Teacher: End every match, scored as it stands",
  },
  "POST /api/classes/{code}/tournament": {
    ...action,
    summary: "Teacher: Start the standings afresh with the next round",
  },
  "POST /api/classes/{code}/project": {
    ...action,
    summary: "Teacher: Put a match on the projector, or with null take it off",
    body: z.object({ match: matchRef.nullable() }),
  },
  "POST /api/classes/{code}/delete": {
    ...action,
    summary: "First teacher: Delete the class and its matches",
  },
  "POST /api/classes/{code}/second-teacher": {
    ...action,
    summary: "First teacher: Make a second teacher's token, `teacher.secondToken`, or withdraw it",
    body: z.object({ on: z.boolean() }),
  },
  "POST /api/classes/{code}/teacher-token": {
    summary:
      "First teacher: Get a new token. Its first use ends the old one and the second teacher's",
    token: "required",
    reply: z.object({ teacherToken: z.string() }),
  },
  "POST /api/classes/{code}/overview": {
    summary: "Teacher: Who is there, and how the matches stand",
    token: "required",
    reply: overview,
  },
  "GET /api/classes/{code}/solutions": {
    summary: "Teacher: A solution for three stars to each puzzle, by the puzzle's id",
    token: "required",
    reply: z.object({
      solutions: z.record(
        z.string(),
        z.object({
          python: z.string(),
          javascript: z.string(),
          blocks: z
            .record(z.string(), z.unknown())
            .optional()
            .describe("A workspace as Blockly saves it."),
        }),
      ),
    }),
  },
  "GET /api/classes/{code}/programs": {
    summary: "Teacher: The programs that were handed in",
    token: "required",
    query: z.object({ pupil: z.coerce.number<number>().int().optional() }),
    reply: z.object({
      programs: z.array(
        z.object({ pupil: z.int(), game: z.string(), source: z.string(), language }),
      ),
    }),
  },
  "GET /api/classes/{code}/export": {
    summary: "Teacher: A page of the class's export. Joining the pages' lists gives the whole file",
    token: "required",
    query: z.object({ from: optionalNumberParameter }),
    reply: z.object({
      part: classFile,
      next: z.int().nullable().describe("The next page's `from`, or null after the last"),
      layout: z
        .string()
        .describe(
          "If it differs from the first page's, the pages do not fit together. Start again",
        ),
    }),
  },
  "POST /api/classes/{code}/import": {
    summary: `Teacher: Add a part of an export to a class that no pupil has joined. One part has at most ${PART_LIMITS}`,
    token: "required",
    unparsedBody: classFile,
    reply: emptyObject,
  },

  "POST /api/classes/{code}/queue": {
    ...action,
    summary: "Pupil: Get a match in the running round, and leave the one named by `leave`",
    body: z.object({ leave: z.string().max(64).optional() }),
  },
  "POST /api/classes/{code}/leave": {
    ...action,
    summary: "Pupil: Take this device out of the class. The pupil keeps their place",
  },
  "POST /api/classes/{code}/handin": {
    ...action,
    summary: "Pupil: Hand in a program",
    body: z.object({ game: gameId, source: z.string(), language }),
  },
  "POST /api/classes/{code}/drafts": {
    ...action,
    summary: "Pupil: Store one's drafts, by file name",
    body: z.object({ drafts: z.record(z.string().max(100), z.string()) }),
  },
  "GET /api/classes/{code}/drafts": {
    summary: "Pupil: One's drafts",
    token: "required",
    reply: z.object({ drafts: z.record(z.string(), z.string()) }),
  },
} satisfies RouteTable;

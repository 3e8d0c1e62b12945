// What can be asked of a class once one is in it: by route, who may ask, and the body.
import { z } from "zod";
import { LIMITS, TIMES } from "../../engine/limits.ts";
import { name, plainText } from "../requests.ts";

const id = z.int().min(1);
const realName = plainText("a pupil's name", LIMITS.realNameLength);
const place = z.object({ round: id, group: z.int().min(0) });
const pupils = z.array(id).max(LIMITS.pupils);
const nothing: z.ZodType<object> = z.object({});

export const title = plainText("a title", LIMITS.titleLength);

const round = z.object({
  number: id.describe("One more than the latest round's. A repeat of the latest starts nothing"),
  kind: z.enum(["play", "contest"]).default("play"),
  game: z.string().max(40),
  options: z.unknown().optional(),
  size: id.optional().describe("Seats in each match. Bots take those that pupils leave free"),
  groups: z
    .union([z.enum(["random", "swiss"]), z.array(pupils.min(1)).max(LIMITS.pupils)])
    .default("random"),
  pupils: pupils.optional().describe("Those to form groups of; by default, all who are there"),
  level: z.string().max(40).optional(),
  programs: z.boolean().default(true).describe("Handed-in programs play for their authors"),
  liveView: z.boolean().default(true).describe("The teacher and the projector see through fog"),
  turnSeconds: z
    .int()
    .min(TIMES.shortestTurn / 1000)
    .max(TIMES.longestTurn / 1000)
    .nullable()
    .default(90)
    .describe("After this long, a bot plays the turn"),
});

export const TEACHER_REQUESTS = {
  settings: [
    "Rename the class, admit only those on its list, or allow only generated nicknames",
    z.object({
      title: title.optional(),
      locked: z.boolean().optional(),
      generatedNames: z.boolean().optional(),
    }),
  ],
  list: [
    "Add a class list. Names that it already has come back as `known`, and are added only with `again`",
    z.object({ names: z.array(realName).max(LIMITS.pupils), again: z.boolean().default(false) }),
  ],
  rename: [
    "Rename a pupil",
    z.object({ pupil: id, name: name.optional(), realName: realName.nullable().optional() }),
  ],
  reslip: ["Replace a pupil's personal code, and shut their device out", z.object({ pupil: id })],
  remove: [
    "Remove a pupil, or several, with their programs",
    z
      .object({ pupil: id.optional(), pupils: pupils.optional() })
      .refine((asked) => asked.pupil ?? asked.pupils, "it needs `pupil` or `pupils`"),
  ],
  approve: [
    "Approve or refuse returning pupils",
    z.object({ numbers: z.array(z.int()).max(1000), approve: z.boolean().default(true) }),
  ],
  start: ["Start a round, which ends the one before", round],
  pause: ["Pause every match", nothing],
  resume: ["Resume every match", nothing],
  end: ["End every match, scored as it stands", nothing],
  tournament: ["Start the standings afresh with the next round", nothing],
  project: [
    "Put a match on the projector, or with null take it off",
    z.object({ match: place.nullable() }),
  ],
  delete: ["Delete the class and its matches", nothing],
} as const;

export const PUPIL_REQUESTS = {
  queue: [
    "Get a match in the running round, and leave the one named by `leave`",
    z.object({ leave: z.string().max(64).optional() }),
  ],
  leave: ["Take this device out of the class. The pupil keeps their place", nothing],
  handin: ["Hand in a program", z.object({ game: z.string().max(40), source: z.string() })],
  drafts: [
    "Store one's drafts, by file name",
    z.object({ drafts: z.record(z.string().max(100), z.string()) }),
  ],
} as const;

export const watchRequest = place;

type Requests<Table extends Record<string, readonly [string, z.ZodType]>> = {
  [Type in keyof Table]: { type: Type } & Omit<z.infer<Table[Type][1]>, "type">;
}[keyof Table];

export type TeacherRequest = Requests<typeof TEACHER_REQUESTS>;
export type PupilRequest = Requests<typeof PUPIL_REQUESTS>;

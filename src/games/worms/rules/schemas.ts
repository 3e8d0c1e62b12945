import { z } from "zod";
import { language } from "../../../sdk/game/schema.ts";
import { isWellFormed } from "../../../sdk/game/side-view/edges.ts";
import { IMAGE, LANDSCAPES, MOVE, NAME_PATTERN, SCENE, START, TAU, TEAM, WORM } from "./figures.ts";

export const wormName = z
  .string()
  .max(40)
  .refine(
    (name) => NAME_PATTERN.test(name),
    "A name has a capital and then one or more letters, spaces, quotes or underscores",
  );

export const scene = z.strictObject({
  map: z
    .array(z.string().regex(/^[.#]+$/, "A row holds only . for open and # for solid"))
    .min(1)
    .max(IMAGE.rows)
    .superRefine((rows, context) => {
      const uneven = rows.findIndex((row) => row.length !== rows[0]?.length);
      if (uneven >= 0)
        context.addIssue({ code: "custom", path: [uneven], message: "Rows differ in length" });
    })
    .refine((rows) => rows.join("").length <= SCENE.cells, `Over ${SCENE.cells} cells`),
  cellSize: z.number().min(0.01).max(10).default(1),
  worms: z
    .array(
      z.strictObject({
        x: z.number(),
        y: z.number(),
        radius: z.number().min(WORM.smallest).max(SCENE.largestRadius),
        heading: z.number().min(-TAU).max(TAU),
        name: wormName.optional(),
        team: z.union([z.string().max(40), z.int()]).nullish(),
        hp: z.int().min(1).max(1e9).optional(),
        ap: z.int().min(0).optional(),
      }),
    )
    .min(1)
    .max(SCENE.worms),
  food: z
    .array(z.strictObject({ x: z.number(), y: z.number(), poisoned: z.boolean().optional() }))
    .max(SCENE.food)
    .default([]),
});

const image = z
  .strictObject({
    columns: z.int().min(1).max(IMAGE.columns),
    height: z.number().min(IMAGE.lowest).max(IMAGE.highest),
    edges: z
      .array(z.array(z.int().min(0)))
      .min(1)
      .max(IMAGE.rows),
  })
  .refine(({ edges }) => edges.flat().length <= IMAGE.edges, `Over ${IMAGE.edges} edges`)
  .refine(isWellFormed, "Each row lists pairs of rising columns within the image");

export const options = z.strictObject({
  landscape: z.enum(["any", ...LANDSCAPES]).default("any"),
  worms: z.int().min(1).max(TEAM.worms).default(3),
  startHp: z.enum(["quick", "classic"]).default("quick"),
  rounds: z.int().min(1).max(START.classic.rounds).optional(),
  image: image.optional(),
  scene: scene.optional(),
});

/** The worm first turns to this heading, the shorter way. */
const heading = z.number().min(-TAU).max(TAU).optional();
const steps = z.int().min(1).max(MOVE.mostSteps).optional();

export const commands = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("turn"), angle: z.number() }),
  z.strictObject({ type: z.literal("move"), heading, steps }),
  z.strictObject({ type: z.literal("jump"), heading }),
  z.strictObject({ type: z.literal("fire"), heading }),
  z.strictObject({ type: z.literal("eat") }),
  z.strictObject({ type: z.literal("wizard") }),
  z.strictObject({
    type: z.literal("program"),
    worm: z.int(),
    source: z.string().nullable(),
    language,
  }),
  z.strictObject({ type: z.literal("endTurn") }),
]);

export type Scene = z.infer<typeof scene>;
export type Options = z.infer<typeof options>;
export type Command = z.infer<typeof commands>;

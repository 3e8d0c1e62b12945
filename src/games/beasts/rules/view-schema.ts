// These schemas describe what a viewer is sent. The types of views and events derive from them.
import { z } from "zod";
import { byNumber, programNote, seat } from "../../../sdk/game/schema.ts";

export const answer = z
  .union([z.int(), z.literal("?")])
  .describe("An index of `sight` to move to, or ? to hide.");

export const action = z.enum(["rest", "hide", "step", "sprint"]);

const sight = z
  .string()
  .describe(
    "The 5x5 cells around the beast, row by row: . empty, * food, < weaker, = equal, > stronger, ? hiding.",
  );

export const roundRecord = z.object({
  round: z.int(),
  energy: z.int().describe("The beast's energy before the round."),
  sight,
  answer: answer.nullable().describe("What the beast answered, or null if it was silent."),
  action: action.nullable().describe("What it did, or null if it was eaten before it could move."),
  fault: z
    .enum(["silent", "no_move", "tired"])
    .nullable()
    .describe("Why it rested instead of doing what it answered, or null."),
});

export const ownBeast = z.object({
  letter: z.string().describe("The letter that stands for the beast in the world."),
  energy: z.int().describe("Its energy, which is 0 once it is dead."),
  sight: sight.nullable().describe("What it sees now, or null once it is dead."),
  coolDown: z.int().describe("How many moves it must make before it may sprint."),
  hiding: z.boolean().describe("Whether it is hiding."),
  answer: answer.nullable().describe("Its answer for the open round, or null."),
  last: roundRecord.nullable().describe("What happened to it in its latest round, or null."),
});

export const arena = z.object({
  round: z.int().describe("The round at whose end the world looked like this."),
  world: z
    .string()
    .describe("One character per cell, row by row: . empty, * food, or a beast's letter."),
  energies: z.array(z.int()).describe("Each beast's energy, by seat."),
  hiding: z.string().describe("The letters of the beasts that are hiding."),
  diedIn: z
    .array(z.int().nullable())
    .describe("For each seat, the round in which its beast died, or null."),
  eatenBy: z
    .array(seat.nullable())
    .describe("For each seat, the seat that ate its beast, or null."),
});

export const viewSchema = z.object({
  round: z
    .int()
    .describe("The round that is open for answers. At the end it is one more than were played."),
  over: z.boolean().describe("Whether the match is over."),
  beast: ownBeast.nullable().describe("The viewer's own beast, or null for a spectator."),
  author: z
    .object({
      program: z.string().nullable().describe("The source of the seat's program, or null."),
      printed: byNumber(z.string()).describe(
        "What the program printed, by round, with a line for each value.",
      ),
      note: programNote
        .nullable()
        .describe("The latest error or limit that the program met, or null."),
    })
    .nullable()
    .describe("The seat's program and its output. It is null for anyone but the seat's holder."),
  arena: arena
    .nullable()
    .describe(
      "The world as it was `level.figures.delay` rounds ago, or null until then. A viewer who sees everything gets the newest.",
    ),
  chart: byNumber(z.string()).describe(
    "Every beast's energy, separated by commas, for each round that the viewer may see.",
  ),
  worlds: byNumber(z.string())
    .nullable()
    .describe("The last worlds, by round. A seat gets them once the match is over."),
});

export const eventSchema = z.discriminatedUnion("type", [
  z
    .object({ type: z.enum(["fed", "bit"]), seat, gain: z.int().describe("The energy gained.") })
    .describe("The viewer's beast ate food, or another beast."),
  z
    .object({ type: z.enum(["eaten", "starved"]), seat })
    .describe("The viewer's beast was eaten, or ran out of energy."),
  z
    .object({
      type: z.literal("fell"),
      seat,
      by: seat.nullable().describe("The seat that ate it, or null."),
      live: z
        .boolean()
        .describe(
          "Viewers who see everything learn of it live, and others with the world's delay.",
        ),
    })
    .describe("A beast died."),
]);

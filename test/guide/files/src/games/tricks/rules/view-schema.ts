import { z } from "zod";

export const eventSchema = z
  .object({
    winner: z.int().describe("The seat that took the trick."),
    cards: z.tuple([z.int(), z.int()]).describe("The card that led, and then the answer."),
    stars: z.int().describe("What the trick was worth."),
  })
  .describe("A trick was finished.");

export const viewSchema = z.object({
  hand: z.array(z.int()).describe("The viewer's cards."),
  prize: z.int().nullable().describe("The stars for this trick, or null after the last."),
  led: z.int().nullable().describe("The card on the table, or null."),
  last: eventSchema.nullable().describe("The previous trick, or null."),
  stars: z.array(z.int()).describe("The stars that each seat has won."),
});

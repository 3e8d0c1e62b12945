// A program's prelude asks the host for things by sending a JSON list. The answer is a list of one value,
// or an empty list that tells the program to stop. A program can forge any request, so each is checked here.
import { z } from "zod";

/** Only an interpreter can turn this into a line. */
const place = z.union([z.string(), z.number(), z.array(z.number())]);
const shortText = z.string().transform((text) => text.slice(0, 300));

const request = z.union([
  // The program uses one of the game's words, with its value.
  z.tuple([z.literal("word"), place, z.string(), z.unknown()]),
  // The answer to `job` says whether to load or to run. `started` reports that the program has reached its end.
  z.tuple([z.enum(["job", "view", "legal", "level", "text", "started"])]),
  // These report what the program's function returned, or that it has none.
  z.tuple([z.literal("commands"), z.unknown()]),
  z.tuple([z.literal("reply"), z.string()]),
  z.tuple([z.literal("none"), z.null()]),
  z.tuple([z.literal("print"), place, z.string()]),
  // An error has a type and a message.
  z.tuple([z.literal("error"), place, shortText, shortText]),
]);

export type Request = z.infer<typeof request>;
export type Place = z.infer<typeof place>;

/** This is an error that the program raised, in its language's own words. */
export interface Raised {
  line: number;
  type: string;
  message: string;
}

/** Returns null for anything that is no request. */
export function parseRequest(text: string): Request | null {
  try {
    // The reviver makes the parser recursive, so that it refuses data too deep for the rest of the engine.
    return request.parse(JSON.parse(text, (_key, value: unknown) => value));
  } catch {
    // Python writes a value that JSON lacks, such as a set, in its own way.
    return text.startsWith('["commands"') ? ["commands", text.slice(13, -1)] : null;
  }
}

// A program written against any release keeps working.
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { startSite } from "../support/site.ts";
import { addFacts, breaks } from "./facts.ts";
import { readSurface, releases } from "./sets.ts";
import { surfaceOf } from "./surface.ts";

test("routes, commands, options, socket messages and flags have only grown", async () => {
  const site = await startSite();
  onTestFinished(site.stop);
  const current = await surfaceOf(site);
  expect(releases()).not.toEqual([]);
  for (const version of releases())
    expect(breaks(readSurface(version), current), version).toEqual([]);
});

const move = { type: z.literal("move"), to: z.int().max(9), run: z.boolean().optional() };
const rest = { type: z.literal("rest") };

function factsOf(...commands) {
  const facts = {};
  const schema = z.union(commands.map((fields) => z.object(fields)));
  addFacts(facts, "command", z.toJSONSchema(schema, { io: "input" }), "input");
  return facts;
}

test.each([
  ["a new command, first in the list", [{ type: z.literal("dig"), at: z.int() }, move, rest], null],
  ["a new optional field", [{ ...move, via: z.int().optional() }, rest], null],
  ["a wider range", [{ ...move, to: z.int().max(99) }, rest], null],
  ["a renamed command", [move, { type: z.literal("sleep") }], "Gone: command<rest>"],
  ["a removed field", [{ type: move.type, to: move.to }, rest], "Gone: command<move>.run"],
  ["another type", [{ ...move, to: z.string() }, rest], "Gone: command<move>.to: integer"],
  ["a new required field", [move, { ...rest, for: z.int() }], "New: command<rest>.for is needed"],
  [
    "a narrower range",
    [{ ...move, to: z.int().max(5) }, rest],
    "Narrowed: command<move>.to at most 5, was 9",
  ],
])("%s", (_, commands, broken) => {
  const found = breaks(factsOf(move, rest), factsOf(...commands));
  expect(found).toEqual(broken ? expect.arrayContaining([broken]) : []);
});

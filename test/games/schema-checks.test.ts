import { expect, test } from "vitest";
import { z } from "zod";
import { withSchemaChecks } from "../../src/library/testing/schemas.ts";

const schema = z.object({ units: z.array(z.object({ hp: z.int() })) });
const game = withSchemaChecks({
  viewSchema: schema,
  eventSchema: schema,
  view: (value) => value,
  viewEvent: (value) => value,
});

test.each(["view", "viewEvent"])("the contract suite's check of `%s` is strict", (method) => {
  expect(game[method]({ units: [{ hp: 1 }] })).toEqual({ units: [{ hp: 1 }] });
  expect(() => game[method]({ units: [{ hp: 1, secret: 0 }] })).toThrow(/Undeclared.*secret/);
  expect(() => game[method]({ units: [{ hp: "1" }] })).toThrow(/breaks its schema/);
  expect(() => game[method]({ units: [{}] })).toThrow(/breaks its schema/);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { TestMatch } from "matchstick/testing";
import { noughts } from "../src/games/noughts/index.ts";

test("three in a row win", () => {
  const match = new TestMatch(noughts);
  for (const [turn, cell] of [0, 3, 1, 4, 2].entries()) match.send(turn % 2, { cell });
  assert.deepEqual(match.result?.ranks, [1, 2]);
});

test("a cell is marked only once", () => {
  const match = new TestMatch(noughts);
  match.send(0, { cell: 4 });
  assert.throws(() => match.send(1, { cell: 4 }), /not allowed/);
});

import { expect, test } from "vitest";
import { leadersOf } from "../../src/client/features/classroom/projector/leaders.ts";

test.each([
  ["the best three", [1, 2, 3, 4], [4, 3, 2, 1], [1, 2, 3]],
  ["a tie that fits", [1, 2, 2, 4], [3, 2, 2, 1], [1, 2, 2]],
  ["nobody from a tie that does not fit", [1, 2, 2, 2], [2, 1, 1, 1], [1]],
  ["nobody if four share the lead", [1, 1, 1, 1], [1, 1, 1, 1], []],
  ["nobody without points", [1, 2], [1, 0], [1]],
])("the projector's podium takes %s", (_, ranks, points, shown) => {
  const standings = ranks.map((rank, index) => ({ rank, points: points[index] }));
  expect(leadersOf(standings).map(({ rank }) => rank)).toEqual(shown);
});

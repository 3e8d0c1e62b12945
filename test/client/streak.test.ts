import { expect, test } from "vitest";
import { recordDaily, streakOn } from "../../src/client/features/match/daily/streak.ts";

const finish = (date, seat = 0, outcome = {}) => recordDaily({ seat, daily: { date, outcome } });

test("a streak counts each day once, lasts through the next day, and keeps its longest length", () => {
  expect(streakOn("2026-12-30")).toEqual({ length: 0, longest: 0 });
  for (const date of ["2026-12-30", "2026-12-31", "2026-12-31", "2027-01-01", "2026-12-29"])
    finish(date);
  finish("2027-01-02", null);
  finish("2027-01-02", 0, null);
  expect(streakOn("2027-01-02")).toEqual({ length: 3, longest: 3 });
  expect(streakOn("2027-01-03")).toEqual({ length: 0, longest: 3 });
  finish("2027-01-03");
  expect(streakOn("2027-01-03")).toEqual({ length: 1, longest: 3 });
});

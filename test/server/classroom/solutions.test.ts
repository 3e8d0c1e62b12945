import { expect, test } from "vitest";
import { solutions } from "../../../src/games/solutions.ts";
import { holderOf, newClass } from "../../support/workerd/classes.ts";

test("solutions are served to the class's teacher, and to nobody else", async () => {
  const [group, other] = [await newClass(1), await newClass(0)];
  expect(await group.teacher.get("solutions")).toEqual({ solutions });
  const { screenToken } = (await group.teacher.read()).teacher;
  const refused = [
    [group.pupils[0], 403],
    [holderOf(group, screenToken), 403],
    [group.stranger, 401],
    [holderOf(group, other.teacher.token), 401],
  ];
  for (const [caller, status] of refused) {
    const reply = await caller.tryGet("solutions");
    expect(reply.status).toBe(status);
    expect(JSON.stringify(reply.body)).not.toContain("go(");
  }
});

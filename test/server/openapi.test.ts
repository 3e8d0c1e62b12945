// Every reply in these tests is held to the OpenAPI document. This shows that the check can fail.
import { expect, test } from "vitest";
import { checkReply, createMatch } from "../support/workerd/workerd.ts";

test("a reply with a field too many, too few or of another type is caught", async () => {
  const match = await createMatch("turns", ["human"]);
  const reply = await match.spectator.read();
  const check = (body) => () =>
    checkReply("get", `/api/matches/${match.id}`, { status: 200, body });
  expect(check(reply)).not.toThrow();
  for (const change of [
    { extra: 1 },
    { version: undefined },
    { seats: [{ ...reply.seats[0], team: "red" }] },
  ])
    expect(check({ ...reply, ...change })).toThrow("departs from the document");
});

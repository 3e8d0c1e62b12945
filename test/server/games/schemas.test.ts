import { expect, test } from "vitest";
import { z } from "zod";
import { games } from "../../../src/games/index.ts";
import { call, createMatch, ok, refusalOf } from "../../support/workerd/workerd.ts";

test.each(games)("$id publishes its view and its events, with descriptions", async (game) => {
  const view = await ok(`/api/games/${game.id}/view`);
  const events = await ok(`/api/games/${game.id}/events`);
  expect(view).toEqual(z.toJSONSchema(game.viewSchema, { io: "input" }));
  expect(events).toEqual(z.toJSONSchema(game.eventSchema, { io: "input" }));
  for (const part of [...Object.values(view.properties), ...events.oneOf])
    expect(part.description, JSON.stringify(part)).toBeTypeOf("string");

  const { players } = await createMatch(game.id, Array(Math.max(2, game.seats.min)).fill("human"));
  const reply = await players[0].read();
  expect(z.fromJSONSchema(view).safeParse(reply.view).error).toBeUndefined();
  expect(z.fromJSONSchema(view).safeParse({}).success).toBe(false);
});

test.each(["view", "events"])("/%s refuses an unknown game as /commands does", async (part) => {
  const refusal = refusalOf(await call(`/api/games/chess/${part}`));
  expect(refusal).toEqual(refusalOf(await call("/api/games/chess/commands")));
  expect(refusal[1]).toBe("unknown_game");
});

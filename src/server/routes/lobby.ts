import { z } from "zod";
import { gameNamed } from "../../engine/lookup.ts";
import { hashToken } from "../../engine/match/seats/access.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { unwrap } from "../platform/answers.ts";
import { fingerprint, randomSecret, secretFor } from "../platform/secrets.ts";
import { callObject } from "../platform/stubs.ts";
import { key, name, seatRequest, team } from "../requests.ts";
import { admitCreator } from "./creation.ts";
import { callAction, callMatch, seatParam } from "./match.ts";
import { clock, liveView, versionReply } from "./replies.ts";
import { type App, json, route } from "./route.ts";
import { publicOrigin } from "./site.ts";

const createRequest = z.object({
  game: z.string().max(40),
  seats: z.array(seatRequest).max(100),
  options: z.unknown().optional(),
  seed: z.string().min(1).max(200).optional(),
  liveView: liveView.default("off"),
  standIn: z.boolean().default(false),
  clock: clock.nullable().default(null),
  chat: z.boolean().default(true),
  claims: z.boolean().default(true),
  key,
});

export function lobbyRoutes(app: App, games: Game[]): void {
  route(
    app,
    {
      method: "post",
      path: "/api/matches",
      summary: "Create a match",
      body: createRequest,
      status: 201,
      reply: z.object({ id: z.string(), hostToken: z.string(), inviteUrl: z.string() }),
    },
    async (call) => {
      const { env, body } = call;
      await admitCreator(call);
      const id = secretFor(body.key, "match", fingerprint(body, await call.context.req.text()));
      const hostToken = secretFor(body.key, "host", id);
      const header = {
        id,
        game: gameNamed(games, body.game).id,
        options: body.options ?? {},
        settings: {
          seedChosen: body.seed !== undefined,
          liveView: body.liveView,
          standIn: body.standIn,
          clock: body.clock,
          claims: body.claims,
        },
        seed: body.seed ?? randomSecret(),
        secret: randomSecret(),
        hostHash: hashToken(hostToken),
      };
      unwrap(
        await callObject(env, env.MATCH, id, "repeatable", (match) =>
          match.create({ header, seats: body.seats, chat: body.chat }),
        ),
      );
      return json({ id, hostToken, inviteUrl: `${publicOrigin(call)}/m/${id}` }, 201);
    },
  );

  route(
    app,
    {
      method: "post",
      path: "/api/matches/{id}/join",
      summary: "Take the first free seat. Play starts when none is free",
      body: z.object({ name, program: z.string().optional(), key }),
      reply: z.object({ seat: z.int(), token: z.string() }),
    },
    async (call) => {
      const { body } = call;
      const token = secretFor(body.key, "seat", call.param("id"), body.name);
      const guest = { name: body.name, tokenHash: hashToken(token), program: body.program ?? null };
      const seat = unwrap<number>(
        await callMatch(call, "repeatable", (match) => match.join(guest)),
      );
      return json({ seat, token });
    },
  );

  const byHost = { method: "post", token: "required", reply: versionReply } as const;
  route(
    app,
    {
      ...byHost,
      path: "/api/matches/{id}/start",
      summary:
        "Host, or from `startableAt` a player: give every free seat to a bot, which starts play",
      body: z.object({ level: z.string().max(40).optional() }),
    },
    (call) => callAction(call, { type: "start", level: call.body.level }),
  );
  route(
    app,
    {
      ...byHost,
      path: "/api/matches/{id}/seats/{seat}",
      summary: "Host, in the lobby: replace a seat and whoever holds it",
      body: seatRequest,
    },
    (call) => callAction(call, { type: "replaceSeat", seat: seatParam(call), request: call.body }),
  );
  route(
    app,
    {
      ...byHost,
      path: "/api/matches/{id}/seats/{seat}/team",
      summary: "Host, in the lobby: move a seat to a team",
      body: z.object({ team }),
    },
    (call) => callAction(call, { type: "setTeam", seat: seatParam(call), team: call.body.team }),
  );
}

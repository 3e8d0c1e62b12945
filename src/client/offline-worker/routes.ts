// Answers those routes of the API that a match on one device needs.
import type { ParsedBody, ParsedQuery, Reply, RouteName } from "../../engine/api/index.ts";
import { hashToken } from "../../engine/group/tokens.ts";
import { missionNamed } from "../../engine/lookup.ts";
import type { MatchAction } from "../../engine/match/actions.ts";
import { missionPlan } from "../../engine/match/missions.ts";
import { outputFor } from "../../engine/match/output.ts";
import { requestedPlan } from "../../engine/match/requested-plan.ts";
import { requireSeat } from "../../engine/match/seats/access.ts";
import { join } from "../../engine/match/seats/lobby.ts";
import {
  announceRematch,
  rejoin,
  rematchPlan,
  rematchPlayer,
} from "../../engine/match/seats/rematch.ts";
import type { Header } from "../../engine/match/state.ts";
import { isFields } from "../../sdk/game/json.ts";
import { replayPage } from "../../service/replay.ts";
import type { MatchService } from "../../service/service.ts";
import type { Caller } from "../../service/viewers.ts";
import { randomKey } from "../base/api/random-key.ts";
import { loadInterpreters, loadRules } from "../base/games/load-rules.ts";
import { OFFLINE_PREFIX } from "../base/offline/ids.ts";
import { createMatch, openMatch } from "./matches.ts";

export interface Call {
  params: Record<"id" | "game" | "mission", string>;
  tokenHash: string | null;
}

type Handlers = {
  [R in RouteName]?: (
    call: Call & { body: ParsedBody<R>; query: ParsedQuery<R> },
  ) => Promise<Reply<R>>;
};

async function serve<T>(
  { params, tokenHash }: Call,
  work: (service: MatchService, caller: Caller) => T,
): Promise<Awaited<T>> {
  return (await openMatch(params.id)).serve(tokenHash, work);
}

function act(call: Call, action: MatchAction): Promise<{ version: number }> {
  return serve(call, (service, caller) => {
    service.act(caller, action);
    return { version: service.store.version(caller.viewerKey) };
  });
}

function secretsOf(
  seed: string | undefined,
  hostToken: string,
): Pick<Header, "id" | "seed" | "secret" | "hostHash"> {
  const id = OFFLINE_PREFIX + randomKey();
  return { id, seed: seed ?? randomKey(), secret: randomKey(), hostHash: hashToken(hostToken) };
}

export const HANDLERS: Handlers = {
  async "POST /api/matches"({ body }) {
    const hostToken = randomKey();
    const plan = requestedPlan(body, secretsOf(body.seed, hostToken));
    await createMatch(plan);
    return { id: plan.header.id, hostToken, inviteUrl: "" };
  },
  async "POST /api/games/{game}/missions/{mission}"({ params, body: { seed, name } }) {
    const game = await loadRules(params.game);
    const [token, hostToken] = [randomKey(), randomKey()];
    const plan = missionPlan(game, missionNamed(game, params.mission), {
      ...secretsOf(seed, hostToken),
      seedChosen: seed !== undefined,
      player: { name, tokenHash: hashToken(token), program: null },
    });
    await createMatch(plan);
    return { id: plan.header.id, token, hostToken };
  },
  async "POST /api/matches/{id}/join"(call) {
    const { name, program = null, language, faction = null } = call.body;
    const token = randomKey();
    const player = { name, program, language, faction, tokenHash: hashToken(token) };
    await loadInterpreters([language]);
    return serve(call, ({ store }) => {
      const { seats } = store.commit(join(store.match, player, Date.now())).state;
      return { seat: seats.findIndex((held) => held.tokenHash === player.tokenHash), token };
    });
  },
  "POST /api/matches/{id}/rematch": (call) =>
    serve(call, async ({ store }, caller) => {
      const plan = rematchPlan(store.match, caller, randomKey);
      const id = OFFLINE_PREFIX + plan.header.id;
      const next = await createMatch({ ...plan, header: { ...plan.header, id } });
      const announcement = announceRematch(store.match, id);
      if (announcement) store.commit(announcement);
      if (call.body.join) {
        const player = rematchPlayer(store.match, requireSeat(caller));
        await next.serve(null, (service) => {
          const step = rejoin(service.store.match, player, Date.now());
          if (step) service.store.commit(step);
        });
      }
      return { id, inviteUrl: "" };
    }),

  "GET /api/matches/{id}": (call) =>
    serve(call, (service, caller) => service.read(caller, call.query)),
  "GET /api/matches/{id}/updates": (call) =>
    serve(call, (service, caller) => ({ updates: service.updates(caller, call.query) })),
  "GET /api/matches/{id}/legal": (call) =>
    serve(call, (service, caller) => ({ commands: service.legal(caller) })),
  "GET /api/matches/{id}/output": (call) =>
    serve(call, ({ store }, caller) => ({ output: outputFor(store.match, caller) })),
  async "GET /api/matches/{id}/replay"({ params, tokenHash, query }) {
    const match = await openMatch(params.id);
    return match.serve(tokenHash, ({ store }, caller) =>
      replayPage(store, match.log, caller, query),
    );
  },

  async "POST /api/matches/{id}/commands"(call) {
    const { command } = call.body;
    await loadInterpreters(isFields(command) ? [command.language] : []);
    return serve(call, async (service, caller) => ({
      version: await service.command(caller, call.body),
    }));
  },
  "POST /api/matches/{id}/undo": (call) => act(call, { type: "undo", ...call.body }),
  "POST /api/matches/{id}/resign": (call) => act(call, { type: "resign" }),
  "POST /api/matches/{id}/skip": (call) => act(call, { type: "skip" }),
  "POST /api/matches/{id}/ready": (call) => act(call, { type: "ready" }),
  "POST /api/matches/{id}/pause": (call) => act(call, { type: "pause" }),
  "POST /api/matches/{id}/resume": (call) => act(call, { type: "resume" }),
  "POST /api/matches/{id}/hurry": (call) => act(call, { type: "hurry" }),
  "POST /api/matches/{id}/end": (call) => act(call, { type: "end" }),
  "POST /api/matches/{id}/stand-in": (call) =>
    act(call, { type: "standIn", on: call.body.on, difficulty: call.body.level }),
};

// Creates a match, either as its host describes it or as a mission does.
import type { ParsedBody, Reply } from "../../engine/api/index.ts";
import { hashToken } from "../../engine/group/tokens.ts";
import { gameNamed, missionNamed } from "../../engine/lookup.ts";
import { missionPlan } from "../../engine/match/missions.ts";
import { requestedPlan } from "../../engine/match/requested-plan.ts";
import type { MatchPlan } from "../../engine/match/seats/lobby.ts";
import type { Header } from "../../engine/match/state.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { unwrap } from "../platform/replies.ts";
import { fingerprint, randomSecret, secretFor } from "../platform/secrets.ts";
import { callObject } from "../platform/stubs.ts";
import { requireCreator } from "./creation.ts";
import type { Call } from "./handler.ts";
import { publicOrigin } from "./request.ts";

type MissionRoute = "POST /api/games/{game}/missions/{mission}";

export function inviteUrl(call: Call, id: string): string {
  return `${publicOrigin(call)}/m/${id}`;
}

function secretsOf(
  seed: string | undefined,
  hostToken: string,
): Pick<Header, "seed" | "secret" | "hostHash"> {
  return { seed: seed ?? randomSecret(), secret: randomSecret(), hostHash: hashToken(hostToken) };
}

export async function create({ env }: Call, plan: MatchPlan): Promise<void> {
  unwrap(
    await callObject(env, env.MATCH, plan.header.id, "idempotent", (match) => match.create(plan)),
  );
}

export async function createMatch(
  call: Call,
  body: ParsedBody<"POST /api/matches">,
  games: Game[],
): Promise<Reply<"POST /api/matches">> {
  await requireCreator(call);
  const { key, seed } = body;
  const id = secretFor(key, "match", fingerprint(body, await call.context.req.text()));
  const hostToken = secretFor(key, "host", id);
  // An unknown game is refused here, before an object is woken for it.
  gameNamed(games, body.game);
  await create(call, requestedPlan(body, { id, ...secretsOf(seed, hostToken) }));
  return { id, hostToken, inviteUrl: inviteUrl(call, id) };
}

export async function createMission(
  call: Call<"game" | "mission">,
  body: ParsedBody<MissionRoute>,
  games: Game[],
): Promise<Reply<MissionRoute>> {
  await requireCreator(call);
  const game = gameNamed(games, call.params.game);
  const mission = missionNamed(game, call.params.mission);
  const { key, seed, name } = body;
  const id = secretFor(key, "mission", game.id, mission.id, body);
  const [hostToken, token] = [secretFor(key, "host", id), secretFor(key, "seat", id)];
  const plan = missionPlan(game, mission, {
    id,
    seedChosen: seed !== undefined,
    player: { name, tokenHash: hashToken(token), program: null },
    ...secretsOf(seed, hostToken),
  });
  await create(call, plan);
  return { id, token, hostToken };
}

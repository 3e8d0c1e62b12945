import type { ParsedBody } from "../../engine/api/index.ts";
import type { DAILY_ROUTES } from "../../engine/api/routes/daily.ts";
import { hashToken } from "../../engine/group/tokens.ts";
import { dailyPlan } from "../../engine/match/daily.ts";
import { Problem } from "../../engine/problems.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { at } from "../../sdk/game/json.ts";
import { ranksBy } from "../../sdk/game/order.ts";
import { today } from "../daily/today.ts";
import { jsonReply, unwrap } from "../platform/replies.ts";
import { callObject, mayExist } from "../platform/stubs.ts";
import { profileId } from "../profile/identity.ts";
import { callClub } from "./clubs.ts";
import { create } from "./create-match.ts";
import { limitCreations, requireCreator } from "./creation.ts";
import type { Call, Handlers } from "./handler.ts";
import { profileTokenOf } from "./profiles.ts";

async function isMember({ env }: Call, club: { id: string; token: string }): Promise<boolean> {
  try {
    const call = { env, params: club };
    unwrap(await callClub(call, "idempotent", (one) => one.seats(hashToken(club.token))));
    return true;
  } catch (error) {
    if (error instanceof Problem && error.status < 429) return false;
    throw error;
  }
}

/** Where a host key is set, the challenge is for the members of any club, and for those who have the key. */
async function requireEntitled(call: Call, { club }: ParsedBody<"POST /api/daily">): Promise<void> {
  const asMember = call.env.HOST_KEY && club && (await isMember(call, club));
  await (asMember ? limitCreations(call, "club") : requireCreator(call));
}

export function dailyHandlers(games: Game[]): Handlers<typeof DAILY_ROUTES> {
  return {
    "GET /api/daily"() {
      const { date, endsAt, game } = today(games);
      return jsonReply({ date, endsAt, game });
    },

    async "POST /api/daily"(call) {
      const { env, body } = call;
      const day = today(games);
      const profile = profileId(profileTokenOf(call));
      await requireEntitled(call, body);
      const secret = unwrap(
        await callObject(env, env.DAILY, day.date, "idempotent", (one) => one.open(day.endsAt)),
      );
      const { plan, token } = dailyPlan(day, secret, { profile, name: body.name });
      await create(call, plan);
      return jsonReply({ id: plan.header.id, token });
    },

    async "GET /api/clubs/{id}/daily"(call) {
      const { env } = call;
      const { date, endsAt, game } = today(games);
      const members = unwrap(
        await callClub(call, "idempotent", (club) => club.profiles(call.tokenHash)),
      );
      const profiles = members.map(({ profile }) => profile);
      const outcomes = (await mayExist(env, env.DAILY, date))
        ? unwrap(
            await callObject(env, env.DAILY, date, "idempotent", (one) => one.outcomes(profiles)),
          )
        : [];
      const played = outcomes.flatMap((outcome, index) =>
        outcome ? { ...outcome, member: at(members, index).member } : [],
      );
      const ranks = ranksBy(played.map(({ order }) => order));
      const scores = played
        .map((score, index) => ({ ...score, rank: at(ranks, index) }))
        .sort((a, b) => a.rank - b.rank);
      return jsonReply({ date, endsAt, game, scores });
    },
  };
}

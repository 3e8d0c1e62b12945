// The daily challenge: the plan of one person's match, and how that match is scored.
import type { DailyChallenge } from "../../sdk/game/daily.ts";
import { digest } from "../../sdk/game/digest.ts";
import { Random } from "../../sdk/game/random.ts";
import { seated } from "../../sdk/game/viewers.ts";
import type { DailyInfo } from "../api/types.ts";
import { hashToken } from "../group/tokens.ts";
import { problem } from "../problems.ts";
import { hasWon } from "./missions.ts";
import type { MatchPlan, SeatRequest } from "./seats/lobby.ts";
import type { Actor, Match } from "./state.ts";
import { viewOf } from "./views.ts";

const PLAYER = 0;

export interface Day {
  /** The date in UTC, as in 2027-01-31. */
  date: string;
  endsAt: number;
  game: string;
  challenge: DailyChallenge;
}

/**
 * Everyone gets the same options and seed, which derive from the day's secret. The match's id and token derive
 * from the profile too, so a profile that asks again gets the same match. Nobody is given the host's token.
 */
export function dailyPlan(
  { date, endsAt, game, challenge }: Day,
  secret: string,
  { profile, name }: { profile: string; name: string },
): { plan: MatchPlan; token: string } {
  const own = (purpose: string): string => digest("daily", secret, profile, purpose);
  const { options, bots } = challenge.draw(Random.seeded(secret, "options"));
  const token = own("seat");
  const plan: MatchPlan = {
    header: {
      id: own("id"),
      game,
      options,
      settings: { seedChosen: false, liveView: "off", standIn: false, clock: null, claims: false },
      seed: digest("daily seed", secret),
      secret: own("secret"),
      hostHash: hashToken(own("host")),
      daily: { date, endsAt, profile },
    },
    seats: [{ kind: "human" }, ...bots.map((level): SeatRequest => ({ kind: "bot", level }))],
    players: [{ name, tokenHash: hashToken(token), program: null }],
    chat: false,
  };
  return { plan, token };
}

/** The outcome follows from the stored result and the final state, so the match does not store it. */
export function dailyInfo(match: Match): DailyInfo | null {
  const { game, header, state } = match;
  if (!header.daily || !game.daily) return null;
  const { date, endsAt } = header.daily;
  if (!state.result) return { date, endsAt, outcome: null };
  const won = hasWon(state.result, state.seats);
  return {
    date,
    endsAt,
    outcome: { won, ...game.daily.score(viewOf(match, seated(PLAYER)), won) },
  };
}

/** Refuses what would show today's challenge to someone who has not played it yet. */
export function requireDayOver({ header }: Match, now: number): void {
  if (header.daily && now < header.daily.endsAt) throw problem("daily_closed");
}

export function requireMayWatch(match: Match, { seat }: Actor, now: number): void {
  if (seat === null) requireDayOver(match, now);
}

// Starting a club's matches, and recording their results.
import { digest } from "../../sdk/game/digest.ts";
import { Random } from "../../sdk/game/random.ts";
import type { ClubMatchRequest, ClubResult } from "../api/types.ts";
import { matchSecret, type SeatHolder, seatHolder } from "../group/matches.ts";
import { hashToken } from "../group/tokens.ts";
import type { ClubReport } from "../match/report.ts";
import type { MatchPlan } from "../match/seats/lobby.ts";
import { problem } from "../problems.ts";
import { CLUB_LIMITS } from "./limits.ts";
import { memberWithId } from "./members.ts";
import { countHeadToHead, ratePlayers } from "./ratings.ts";
import type { Club, ClubMember, FinishedMatch, RunningMatch } from "./state.ts";

/** The latest reports of running matches, by their ids. */
export type Reports = Map<string, ClubReport>;

/**
 * The same `key` always gives the same match. The starter always plays, and the seats are drawn by lot, so
 * neither moving first nor a handicap in the options favours them.
 */
export function newMatch(
  club: Club,
  starter: ClubMember,
  { game, members, key }: Pick<ClubMatchRequest, "game" | "members"> & { key: string },
  now: number,
): RunningMatch {
  const secret = digest("club match", club.secret, starter.id, key);
  const players = [...new Set([starter.id, ...members])];
  if (players.length < 2)
    throw problem("invalid_request", { detail: "members: another member is needed" });
  return {
    id: matchSecret([secret], "id"),
    secret,
    game,
    members: Random.seeded(secret, "seats").shuffled(players),
    starter: starter.id,
    startedAt: now,
  };
}

export function seatHolders({ members }: Club, match: RunningMatch): SeatHolder[] {
  return match.members.map((id) => seatHolder([match.secret], members, id));
}

/** Nobody is given the host's token, so nobody has a host's powers. No bot may play for a member. */
export function matchPlan(
  club: Club,
  match: RunningMatch,
  { options, clock }: Pick<ClubMatchRequest, "options" | "clock">,
): MatchPlan {
  if (clock?.onExpiry === "bot") throw problem("rated_match");
  const source = [match.secret] as const;
  return {
    header: {
      id: match.id,
      game: match.game,
      options: options ?? {},
      settings: { seedChosen: false, liveView: "off", standIn: false, clock, claims: false },
      seed: matchSecret(source, "seed"),
      secret: matchSecret(source, "secret"),
      hostHash: hashToken(matchSecret(source, "host")),
      club: { id: club.id, starterSeat: match.members.indexOf(match.starter) },
    },
    seats: match.members.map(() => ({ kind: "human" })),
    players: seatHolders(club, match).map(({ name, tokenHash }) => ({
      name,
      tokenHash,
      program: null,
    })),
    followers: match.members.flatMap((id, seat) => {
      const { profile } = memberWithId(club, id);
      return profile === null ? [] : { seat, host: false, profile, codeHash: null };
    }),
    chat: true,
  };
}

/** The members, apart from its starter, who have neither moved in a match nor resigned from it. */
export function unansweredBy(match: RunningMatch, reports: Reports): number[] {
  const answered = reports.get(match.id)?.answered;
  return match.members.filter((id, seat) => id !== match.starter && !answered?.[seat]);
}

/** Refuses a match that would be one too many for the club, for its starter or for another player. */
export function requireRoomFor(club: Club, match: RunningMatch, reports: Reports): void {
  const { runningMatches, unansweredSent, unansweredReceived } = CLUB_LIMITS;
  if (club.running.length >= runningMatches)
    throw problem("too_many_running", { limit: runningMatches });
  const sent = club.running.filter(
    (other) => other.starter === match.starter && unansweredBy(other, reports).length > 0,
  );
  if (sent.length >= unansweredSent)
    throw problem("too_many_unanswered", { limit: unansweredSent });
  for (const id of unansweredBy(match, reports)) {
    const received = club.running.filter((other) => unansweredBy(other, reports).includes(id));
    if (received.length >= unansweredReceived)
      throw problem("member_busy", {
        name: memberWithId(club, id).name,
        limit: unansweredReceived,
      });
  }
}

/**
 * Takes a match off the running ones, and rates it. Returns null if it is not among them, which is why a
 * report that arrives twice counts once.
 */
export function finishMatch(
  club: Club,
  id: string,
  { moved, result, at: endedAt }: ClubReport,
): FinishedMatch | null {
  const match = club.running.find((one) => one.id === id);
  if (!match || !result) return null;
  const players = match.members.flatMap(
    (member) => club.members.find((one) => one.id === member) ?? [],
  );
  // An owner could otherwise win by removing a rival, whose seat then resigns.
  const isWhole = players.length === match.members.length;
  const rated = isWhole && !result.together && moved.every(Boolean);
  if (rated) countHeadToHead(players, result.ranks);
  const changes = rated ? ratePlayers(players, match.game, result.ranks) : null;
  const recorded: ClubResult = { ...result, endedAt, changes };
  const finished = { ...match, result: recorded, earlier: club.latest };
  forgetMatch(club, id);
  club.latest = id;
  return finished;
}

export function forgetMatch(club: Club, id: string): void {
  club.running = club.running.filter((one) => one.id !== id);
}

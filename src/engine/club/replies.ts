// What a club tells its members.
import type { ClubMatchInfo, ClubMemberInfo, ClubReply, MatchKey } from "../api/types.ts";
import { seatToken } from "../group/matches.ts";
import { type Reports, unansweredBy } from "./matches.ts";
import { inviteOf } from "./members.ts";
import { ratingOf } from "./ratings.ts";
import type { Club, ClubActor, ClubMember, FinishedMatch, RunningMatch, Skill } from "./state.ts";

function memberInfo({ id, name, skills, wins, draws }: ClubMember): ClubMemberInfo {
  const byGame = (read: (skill: Skill) => number): Record<string, number> =>
    Object.fromEntries(Object.entries(skills).map(([game, skill]) => [game, read(skill)]));
  return {
    member: id,
    name,
    ratings: byGame(ratingOf),
    played: byGame(({ played }) => played),
    wins,
    draws,
  };
}

function ownToken(club: Club, actor: ClubActor, match: RunningMatch): string | undefined {
  if (actor === "owner" || !match.members.includes(actor.id)) return undefined;
  return seatToken([match.secret], club.members, actor.id);
}

/** The member's seats in the running matches. */
export function seatsOf(club: Club, member: ClubMember): MatchKey[] {
  return club.running.flatMap((match) => {
    const token = ownToken(club, member, match);
    return token ? { id: match.id, token } : [];
  });
}

/** The matches of one reply. `running` is empty on every page but the first. */
export interface MatchPage {
  running: RunningMatch[];
  reports: Reports;
  finished: FinishedMatch[];
}

export function clubReply(club: Club, actor: ClubActor, page: MatchPage): ClubReply {
  const { running, reports, finished } = page;
  const common = (match: RunningMatch) => {
    const { id, game, members, starter, startedAt } = match;
    return { id, game, members, starter, startedAt, token: ownToken(club, actor, match) };
  };
  const runningInfo = (match: RunningMatch): ClubMatchInfo => {
    const report = reports.get(match.id);
    return {
      ...common(match),
      status: report?.status ?? "playing",
      awaiting: match.members.filter((_, seat) => report?.awaiting.includes(seat)),
      // A match that did not answer is not shown as one that can be declined.
      unanswered: report ? unansweredBy(match, reports) : [],
      result: null,
    };
  };
  const finishedInfo = (match: FinishedMatch): ClubMatchInfo => ({
    ...common(match),
    status: "over",
    awaiting: [],
    unanswered: [],
    result: match.result,
  });
  return {
    id: club.id,
    title: club.title,
    invite: inviteOf(club),
    you: actor === "owner" ? null : actor.id,
    members: club.members.map(memberInfo),
    matches: [...running.toReversed().map(runningInfo), ...finished.map(finishedInfo)],
    next: finished.at(-1)?.earlier ?? null,
  };
}

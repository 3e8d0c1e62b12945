// A mission that is set as a task is a match that the class creates. A pupil has at most one at a time.
// These functions change the roster that they are handed, which is a copy.
import type { Game } from "../../../sdk/game/contract.ts";
import { digest } from "../../../sdk/game/digest.ts";
import { matchSecret, type SeatHolder, seatHolder } from "../../group/matches.ts";
import { hashToken } from "../../group/tokens.ts";
import { gameNamed, missionNamed } from "../../lookup.ts";
import { missionPlan } from "../../match/missions.ts";
import type { MatchPlan } from "../../match/seats/lobby.ts";
import { problem } from "../../problems.ts";
import { pupilAt } from "../roster.ts";
import { matchSource } from "../secrets.ts";
import type { MatchRef, MissionMatch, Roster } from "../state.ts";
import { taskAt } from "./list.ts";

/** Rounds count from 1. A `MatchRef` with this round names a mission's match by its number. */
export const MISSION_ROUND = 0;

export function refOf({ number }: MissionMatch): MatchRef {
  return { round: MISSION_ROUND, group: number };
}

export function latestMission({ missions }: Roster, pupil: number): MissionMatch | undefined {
  return missions.findLast((mission) => mission.pupil === pupil);
}

/** A match is deleted once its pupil or its task is removed, or its pupil starts another. */
export function isDropped(roster: Roster, mission: MissionMatch): boolean {
  return (
    latestMission(roster, mission.pupil)?.number !== mission.number ||
    !roster.pupils.some(({ id }) => id === mission.pupil) ||
    !roster.tasks.some(({ id }) => id === mission.task)
  );
}

export function holderOf(roster: Roster, mission: MissionMatch): SeatHolder {
  return seatHolder(matchSource(roster, refOf(mission)), roster.pupils, mission.pupil);
}

/** This changes whenever the match has to be told of a new name or token. */
export function holderVersion(roster: Roster, mission: MissionMatch): string {
  const { name, lockouts } = pupilAt(roster, mission.pupil);
  return digest(name, lockouts);
}

export function addMission(roster: Roster, pupil: number, task: number): void {
  roster.missions.push({ number: roster.nextMission++, pupil, task, holder: null, over: false });
}

export function planOf(roster: Roster, games: Game[], match: MissionMatch): MatchPlan {
  const { goal } = taskAt(roster, match.task);
  if (goal.kind !== "mission") throw problem("wrong_task_kind");
  const game = gameNamed(games, goal.game);
  const ref = refOf(match);
  const source = matchSource(roster, ref);
  const { name, tokenHash } = holderOf(roster, match);
  const { taskRows } = pupilAt(roster, match.pupil);
  const plan = missionPlan(game, missionNamed(game, goal.mission), {
    id: matchSecret(source, "id"),
    seed: matchSecret(source, "seed"),
    seedChosen: false,
    secret: matchSecret(source, "secret"),
    hostHash: hashToken(matchSecret(source, "host")),
    player: { name, tokenHash, program: null },
  });
  return {
    ...plan,
    header: { ...plan.header, classroom: { code: roster.code, ...ref }, pupilsPay: true },
    allowances: taskRows ? { 0: taskRows } : {},
  };
}

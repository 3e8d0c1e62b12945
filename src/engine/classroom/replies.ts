// What each visitor of a class is sent. A reply is built by naming what its visitor may see.
import type {
  ClassReply,
  GroupInfo,
  PupilInfo,
  RoundInfo,
  RoundReply,
  Standing,
} from "../api/types.ts";
import { pupilAt } from "./roster.ts";
import { latestPairingOf } from "./rounds.ts";
import { matchKey, screenToken, secondTeacherToken, slipOf } from "./secrets.ts";
import { standingsOf, tournamentRounds } from "./standings.ts";
import {
  type Classroom,
  type Pairing,
  type Pupil,
  type Roster,
  type Round,
  refKey,
  type Visitor,
} from "./state.ts";
import { visibleTasks } from "./tasks/list.ts";

function roundInfo({ number, kind, game, startedAt, status, groups, imported }: Round): RoundInfo {
  const finished = groups.filter(({ ranks }) => ranks).length;
  return { number, kind, game, startedAt, status, matches: groups.length, finished, imported };
}

function groupInfo({ pupils, size, ranks }: Pairing): GroupInfo {
  return { pupils, size, ranks };
}

function nicknames({ pupils }: Roster): Record<number, string> {
  return Object.fromEntries(pupils.map(({ id, name }) => [id, name]));
}

function pupilInfo(roster: Roster, pupil: Pupil): PupilInfo {
  const { id, name, realName, tokenHash, handed, error } = pupil;
  const times = Object.fromEntries(Object.entries(handed).map(([game, { at }]) => [game, at]));
  return {
    id,
    name,
    realName,
    slip: slipOf(roster, pupil),
    joined: tokenHash !== null,
    handed: times,
    error,
  };
}

const standingsCache = new WeakMap<Classroom, Standing[]>();

/** The standings are computed once for all the replies that a change leads to. */
function currentStandings(classroom: Classroom): Standing[] {
  const { roster, rounds } = classroom;
  const latest = rounds.at(-1);
  const isContest = latest?.kind === "contest" && latest.number >= roster.tournamentFrom;
  const standings =
    standingsCache.get(classroom) ??
    standingsOf(roster, isContest ? [latest] : tournamentRounds(roster, rounds));
  standingsCache.set(classroom, standings);
  return standings;
}

function pupilsPart(roster: Roster, round: Round | undefined, pupil: number): ClassReply["me"] {
  const { id, name, slip, handed } = pupilInfo(roster, pupilAt(roster, pupil));
  const index = round?.kind === "play" ? latestPairingOf(round, pupil) : -1;
  const pairing = round?.groups[index];
  const ref = { round: round?.number ?? 0, group: index };
  // A new device waits until its match knows the seat's new token.
  const pending = pairing?.applied === null || roster.outdated[refKey(ref)]?.includes(pupil);
  const over = pairing?.applied === "over" || round?.status === "over";
  const match = pairing && !pending ? { ...matchKey(roster, ref, pupil), over } : null;
  const waiting =
    round?.status !== "over" && Boolean(pending || round?.waiting?.pupils.includes(pupil));
  const { workVersion = 0 } = pupilAt(roster, pupil);
  const tasks = visibleTasks(roster);
  return { id, name, slip, handed, match, waiting, tasks, workVersion };
}

export function classReply(classroom: Classroom, visitor: Visitor): ClassReply {
  const { roster, rounds } = classroom;
  const { version, code, title, locked, generatedNames, projected } = roster;
  const outside = {
    version,
    code,
    title,
    locked,
    generatedNames,
    role: visitor.role,
    round: null,
    standings: [],
  };
  if (visitor.role === "stranger") return outside;
  if (visitor.role === "returning") return { ...outside, request: visitor.number };

  const round = rounds.at(-1);
  const inside = {
    ...outside,
    round: round ? roundInfo(round) : null,
    standings: currentStandings(classroom),
  };
  if (visitor.role === "pupil") return { ...inside, me: pupilsPart(roster, round, visitor.pupil) };

  const screen = {
    names: nicknames(roster),
    projected: projected && { ...matchKey(roster, projected, "screen"), ...projected },
    programSince: roster.projectedAttempt?.since ?? null,
  };
  if (visitor.role !== "teacher") return { ...inside, screen };
  const teacher = {
    screenToken: screenToken(roster),
    pupils: roster.pupils.map((pupil) => pupilInfo(roster, pupil)),
    returns: roster.recoveryRequests.map(({ pupil, number }) => ({ pupil, number })),
    groups: round?.kind === "play" ? round.groups.map(groupInfo) : [],
    rounds: rounds.map(roundInfo),
    tournament: standingsOf(roster, tournamentRounds(roster, rounds)),
    tasks: roster.tasks,
    isSecond: visitor.isSecond,
    secondToken: secondTeacherToken(roster),
  };
  return { ...inside, screen, teacher };
}

export function roundReply(roster: Roster, round: Round): RoundReply {
  return {
    ...roundInfo(round),
    groups: round.groups.map(groupInfo),
    standings: standingsOf(roster, [round]),
    names: nicknames(roster),
  };
}

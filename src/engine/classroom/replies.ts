// What each visitor of a class is sent, built by naming what they may see.
import type {
  ClassReply,
  GroupInfo,
  MatchKey,
  PupilInfo,
  RoundInfo,
  RoundReply,
  Standing,
} from "./protocol.ts";
import { pupilAt } from "./roster.ts";
import { groupOf } from "./rounds.ts";
import { matchSecret, screenToken, seatToken, slipOf } from "./secrets.ts";
import { standingsOf, tournamentRounds } from "./standings.ts";
import {
  type Classroom,
  type Group,
  type Place,
  type Pupil,
  placeName,
  type Roll,
  type Round,
  type Visitor,
} from "./state.ts";

export function matchKey(roll: Roll, place: Place, pupil: number | null): MatchKey {
  return {
    id: matchSecret(roll, place, "id"),
    token: pupil === null ? matchSecret(roll, place, "host") : seatToken(roll, place, pupil),
  };
}

function roundInfo({ number, kind, game, startedAt, status, groups }: Round): RoundInfo {
  const finished = groups.filter(({ ranks }) => ranks).length;
  return { number, kind, game, startedAt, status, matches: groups.length, finished };
}

function groupInfo({ pupils, size, ranks }: Group): GroupInfo {
  return { pupils, size, ranks };
}

function nicknames({ pupils }: Roll): Record<number, string> {
  return Object.fromEntries(pupils.map(({ id, name }) => [id, name]));
}

function pupilInfo(roll: Roll, pupil: Pupil): PupilInfo {
  const { id, name, realName, tokenHash, handed, error } = pupil;
  const times = Object.fromEntries(Object.entries(handed).map(([game, { at }]) => [game, at]));
  return {
    id,
    name,
    realName,
    slip: slipOf(roll, pupil),
    joined: tokenHash !== null,
    handed: times,
    error,
  };
}

const known = new WeakMap<Classroom, Standing[]>();

/** Worked out once for all of a class's hundred replies. */
function currentStandings(classroom: Classroom): Standing[] {
  const { roll, rounds } = classroom;
  const latest = rounds.at(-1);
  const isContest = latest?.kind === "contest" && latest.number >= roll.tournamentFrom;
  const standings =
    known.get(classroom) ??
    standingsOf(roll, isContest ? [latest] : tournamentRounds(roll, rounds));
  known.set(classroom, standings);
  return standings;
}

function pupilsPart(roll: Roll, round: Round | undefined, pupil: number): ClassReply["me"] {
  const { id, name, slip, handed } = pupilInfo(roll, pupilAt(roll, pupil));
  const index = round?.kind === "play" ? groupOf(round, pupil) : -1;
  const group = round?.groups[index];
  const place = { round: round?.number ?? 0, group: index };
  // A new device waits until its match knows the seat's new token.
  const pending = group?.applied === null || roll.outdated?.[placeName(place)]?.includes(pupil);
  const over = group?.applied === "over" || round?.status === "over";
  const match = group && !pending ? { ...matchKey(roll, place, pupil), over } : null;
  const waiting =
    round?.status !== "over" && Boolean(pending || round?.waiting?.pupils.includes(pupil));
  return { id, name, slip, handed, match, waiting };
}

export function classReply(classroom: Classroom, visitor: Visitor): ClassReply {
  const { roll, rounds } = classroom;
  const { version, code, title, locked, projected } = roll;
  const generatedNames = roll.generatedNames ?? false;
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
  if (visitor.role === "pupil") return { ...inside, me: pupilsPart(roll, round, visitor.pupil) };

  const screen = {
    names: nicknames(roll),
    projected: projected && {
      id: matchSecret(roll, projected, "id"),
      token: matchSecret(roll, projected, "screen"),
      ...projected,
    },
  };
  if (visitor.role === "screen") return { ...inside, screen };
  const teacher = {
    screenToken: screenToken(roll),
    pupils: roll.pupils.map((pupil) => pupilInfo(roll, pupil)),
    returns: roll.returns.map(({ pupil, number }) => ({ pupil, number })),
    groups: round?.kind === "play" ? round.groups.map(groupInfo) : [],
    rounds: rounds.map(roundInfo),
    tournament: standingsOf(roll, tournamentRounds(roll, rounds)),
  };
  return { ...inside, screen, teacher };
}

export function roundReply(roll: Roll, round: Round): RoundReply {
  return {
    ...roundInfo(round),
    groups: round.groups.map(groupInfo),
    standings: standingsOf(roll, [round]),
    names: nicknames(roll),
  };
}

// What a class stores. Each `Roll` and each `Round` is one row.
import type { Allowance } from "../allowance.ts";
import type { RoundKind, RoundStatus } from "./protocol.ts";

export interface Pupil {
  id: number;
  /** The nickname: the only name that other pupils, matches and the projector ever get. */
  name: string;
  realName: string | null;
  /** Null until a listed pupil has used their slip. */
  tokenHash: string | null;
  /** How often their personal code was replaced. */
  slips: number;
  /** How often a device of theirs was shut out. The tokens of their seats change with it. */
  lockouts?: number;
  /** What their latest match left of the rows that their seats may cause. */
  seatRows?: Allowance;
  /** By game: the key of the program that was handed in. */
  handed: Record<string, { key: string; at: number }>;
  /** The latest error of their program. */
  error: string | null;
}

/** Someone on a new device says that they are this pupil. */
export interface Return {
  pupil: number;
  number: number;
  tokenHash: string;
  askedAt?: number;
}

export interface Roll {
  code: string;
  title: string;
  /** Slip codes, match ids, seeds and the tokens of seats all follow from it. */
  secret: string;
  teacherHash: string;
  version: number;
  activeAt: number;
  locked: boolean;
  /** Pupils cannot type a nickname, so no rude one reaches the projector. */
  generatedNames?: boolean;
  deleting: boolean;
  /** By `placeName`: the matches whose seats must be brought up to date, and whose tokens change there. */
  outdated?: Record<string, number[]>;
  /** Since when some match has not answered. The longer ago, the rarer the next try. */
  failingSince?: number | null;
  pupils: Pupil[];
  nextPupil: number;
  returns: Return[];
  /** The number of the first round that counts for the standings. */
  tournamentFrom: number;
  /** With `replay`, the match is shown from its start. */
  projected: (Place & { since: number; replay?: boolean }) | null;
}

/** Names a match: its round's number, and its index there. */
export interface Place {
  round: number;
  group: number;
}

export function placeName({ round, group }: Place): string {
  return `${round}:${group}`;
}

/** One match. Its pupils take the first seats, and bots the rest. */
export interface Group {
  pupils: number[];
  size: number;
  /** What its Match object was last made to do; null while there is none. */
  applied: RoundStatus | null;
  ranks: number[] | null;
  /** Its seats played the game itself, and not each other. */
  together?: boolean;
  /** In a contest: how many steps it took, and so how many rows it costs to watch. */
  steps?: number;
  /** Those who gave it up for another. */
  left?: number[];
}

export interface Round {
  number: number;
  kind: RoundKind;
  game: string;
  startedAt: number;
  status: RoundStatus;
  size: number;
  /** When it was started or last resumed. */
  playingSince: number;
  /** In real time, where each match costs quota: how many it began with. */
  ticking: number | null;
  level: string;
  liveView: boolean;
  turnSeconds: number | null;
  /** By pupil: the key of the program that plays for them. Null if all play by hand. */
  programs: Record<number, string> | null;
  groups: Group[];
  /** Latecomers and early finishers, since when the first of them has waited. */
  waiting: { pupils: number[]; since: number } | null;
}

export interface Classroom {
  roll: Roll;
  /** Round n is at index n - 1. */
  rounds: Round[];
}

export type Visitor =
  | { role: "teacher" | "screen" | "stranger" }
  | { role: "pupil"; pupil: number }
  | { role: "returning"; number: number };

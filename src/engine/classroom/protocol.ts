// What travels between a class and its pages. Released fields never change; new ones may be added.
import type { Allowance } from "../allowance.ts";

/** In a `contest`, handed-in programs play each other on the server, with nobody at the board. */
export type RoundKind = "play" | "contest";
export type RoundStatus = "playing" | "paused" | "over";
export type Grouping = "random" | "swiss";

export interface RoundInfo {
  number: number;
  kind: RoundKind;
  game: string;
  startedAt: number;
  status: RoundStatus;
  matches: number;
  finished: number;
}

export interface Standing {
  pupil: number;
  name: string;
  rank: number;
  /** A match is worth up to 1: the share of rivals beaten, with a tie as half. */
  points: number;
  played: number;
  wins: number;
  /** Breaks ties: the points of those whom they met. */
  opposition: number;
}

export interface MatchKey {
  id: string;
  token: string;
}

export interface GroupInfo {
  pupils: number[];
  size: number;
  ranks: number[] | null;
}

export interface PupilInfo {
  id: number;
  name: string;
  realName: string | null;
  slip: string;
  joined: boolean;
  /** By game: when a program was handed in. */
  handed: Record<string, number>;
  error: string | null;
}

export interface ClassReply {
  version: number;
  code: string;
  title: string;
  locked: boolean;
  generatedNames: boolean;
  role: "teacher" | "screen" | "pupil" | "returning" | "stranger";
  /** For a returning pupil: the number of their request. */
  request?: number;
  round: RoundInfo | null;
  /** Of the latest round if it is a contest, else of the tournament. */
  standings: Standing[];
  me?: Pick<PupilInfo, "id" | "name" | "slip" | "handed"> & {
    /** Their latest match of this round. */
    match: (MatchKey & { over: boolean }) | null;
    waiting: boolean;
  };
  /** For the teacher and the projector. */
  screen?: {
    names: Record<number, string>;
    projected:
      | (MatchKey & { round: number; group: number; since: number; replay?: boolean })
      | null;
  };
  teacher?: {
    screenToken: string;
    pupils: PupilInfo[];
    returns: { pupil: number; number: number }[];
    /** Of the latest round, unless it is a contest. */
    groups: GroupInfo[];
    rounds: RoundInfo[];
    /** The tournament's standings, also while a contest's are shown. */
    tournament: Standing[];
  };
}

/** What a match tells its class. */
export interface Report {
  status: "lobby" | RoundStatus;
  /** Rounds or ticks played. */
  length: number;
  /** The result, or how it stands. */
  ranks: number[];
  together?: boolean;
  /** By seat. */
  errors: (string | null)[];
  /** By seat: what is left of the rows that it may cause. */
  allowances?: Record<string, Allowance>;
}

/** What changes too often to be stored. */
export interface Overview {
  /** By pupil, for those who are there: how they are connected, or that they lately were. */
  present: Record<number, "socket" | "http" | "idle">;
  /** By group of the latest round, for the matches that run. */
  reports: Record<number, Report>;
  /** The groups of the latest round whose matches do not answer. */
  failing: number[];
  /** The pupils who have used most of the writes that they may cause. */
  heavy: number[];
}

export interface RoundReply extends RoundInfo {
  groups: GroupInfo[];
  standings: Standing[];
  names: Record<number, string>;
}

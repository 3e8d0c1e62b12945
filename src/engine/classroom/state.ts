// What a class stores. The roster is one row, and so is each round. A change needs a migration.
import type { Allowance } from "../allowance.ts";
import type { Progress, RoundKind, RoundStatus, Task } from "../api/types.ts";
import type { Member } from "../group/members.ts";
import type { RecoveryRequest } from "../group/recovery.ts";

/** A pupil's `name` is their nickname, which is the only name that matches and the projector ever get. */
export interface Pupil extends Member {
  realName: string | null;
  /** How often the personal code on their slip was replaced. */
  slips: number;
  /** The allowance of rows for their seats, as their latest match reported it. It is absent before their first match. */
  seatRows?: Allowance;
  /** For each game, the key of the program that they handed in, and when they did. */
  handed: Record<string, { key: string; at: number }>;
  /** The latest error of their program. */
  error: string | null;
  /** This is like `seatRows`, for the matches of their tasks: missions, and the checks of duels. */
  taskRows?: Allowance;
  /** This rises when a comment or a result arrives, so that their page fetches their work again. */
  workVersion?: number;
}

/** Sums up one pupil's work. It is a row of its own, and so is each attempt. */
export interface Work {
  changedAt: number;
  tasks: Record<number, Progress>;
}

export interface AttemptRef {
  pupil: number;
  task: number;
  number: number;
}

/** The match in which a pupil plays a task's mission. */
export interface MissionMatch {
  number: number;
  pupil: number;
  task: number;
  /** The `holderVersion` that its Match object was last given, or null while there is no object. */
  holder: string | null;
  over: boolean;
}

interface PupilRecoveryRequest extends RecoveryRequest {
  pupil: number;
  askedAt: number;
}

/** The class's settings, pupils and tasks. */
export interface Roster {
  code: string;
  title: string;
  /** Personal codes, match ids, seeds and the tokens of seats are all derived from this. */
  secret: string;
  teacherHash: string;
  /** The token that replaces the teacher's once it is first used. */
  nextTeacherHash: string | null;
  /** `links` counts the links that a second teacher was given. Only the latest works, and only while `on`. */
  secondTeacher: { on: boolean; links: number };
  /** How often a teacher's link was withdrawn or replaced. Its holder knew the projector's token, so that changes with this. */
  withdrawals: number;
  version: number;
  activeAt: number;
  /** If true, only those who are already on the list can join. */
  locked: boolean;
  /** If true, pupils cannot type a nickname, so no rude one reaches the projector. */
  generatedNames: boolean;
  deleting: boolean;
  /**
   * The matches whose seats must be brought up to date, by `refKey`. Each lists the pupils whose token
   * changes there.
   */
  outdated: Record<string, number[]>;
  /** When calls to one of the matches began to fail. The delay before a retry grows with the time since then. */
  failingSince: number | null;
  pupils: Pupil[];
  nextPupil: number;
  recoveryRequests: PupilRecoveryRequest[];
  /** The number of the first round that counts for the standings. */
  tournamentFrom: number;
  /** The match on the projector. With `replay`, it is shown from its start. */
  projected: (MatchRef & { since: number; replay: boolean }) | null;
  /** The program on the projector. At most one of this and `projected` is set. */
  projectedAttempt: (AttemptRef & { since: number }) | null;
  tasks: Task[];
  nextTask: number;
  /** For each of the latest requests that set tasks, its digest and the id of its first task. */
  taskReceipts: { receipt: string; first: number }[];
  missions: MissionMatch[];
  nextMission: number;
}

/** Names one of a class's matches by its round's number and its index in that round's `groups`. */
export interface MatchRef {
  round: number;
  group: number;
}

export function refKey({ round, group }: MatchRef): string {
  return `${round}:${group}`;
}

/** Who plays one match, and its result. The pupils take the first seats, and bots take the rest. */
export interface Pairing {
  pupils: number[];
  size: number;
  /** The status that its Match object was last given, or null while there is no object. */
  applied: RoundStatus | null;
  ranks: number[] | null;
  /** If true, its seats played against the game, and not against each other. */
  together?: boolean;
  /** In a contest, how many steps the match took. Watching it costs rows in proportion. */
  steps?: number;
  /** The pupils who gave this match up for another. */
  left?: number[];
}

export interface Round {
  number: number;
  kind: RoundKind;
  game: string;
  startedAt: number;
  status: RoundStatus;
  /** The number of seats in each match. */
  size: number;
  /** When the round was started or last resumed. */
  playingSince: number;
  /** For a real-time game, where each running match uses quota: how many matches the round began with. */
  ticking: number | null;
  difficulty: string;
  liveView: boolean;
  turnSeconds: number | null;
  /** For each pupil, the key of the program that plays for them. It is null if all play by hand. */
  programs: Record<number, string> | null;
  /** The API calls a pairing a group. */
  groups: Pairing[];
  /** The latecomers and early finishers who wait for a match, and since when the first of them has. */
  waiting: { pupils: number[]; since: number } | null;
  /** If true, only its results were brought from another class, and it has no matches. */
  imported?: true;
}

/** A class as the engine handles it. The Durable Object that stores one is `ClassroomObject`. */
export interface Classroom {
  roster: Roster;
  /** Round n is at index n - 1. */
  rounds: Round[];
}

/** Who sent a request to a class. */
export type Visitor =
  | { role: "teacher"; isSecond: boolean }
  | { role: "screen" | "stranger" }
  | { role: "pupil"; pupil: number }
  | { role: "returning"; number: number };

export function newRoster(
  made: Pick<Roster, "code" | "title" | "secret" | "teacherHash">,
  now: number,
): Roster {
  return {
    ...made,
    version: 1,
    activeAt: now,
    locked: false,
    generatedNames: false,
    deleting: false,
    outdated: {},
    failingSince: null,
    pupils: [],
    nextPupil: 1,
    recoveryRequests: [],
    tournamentFrom: 1,
    projected: null,
    nextTeacherHash: null,
    secondTeacher: { on: false, links: 0 },
    withdrawals: 0,
    projectedAttempt: null,
    tasks: [],
    nextTask: 1,
    taskReceipts: [],
    missions: [],
    nextMission: 1,
  };
}

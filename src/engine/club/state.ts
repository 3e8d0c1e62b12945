// What a club consists of. `Club` and `FinishedMatch` are stored, so a change needs a migration.
import type { Allowance } from "../allowance.ts";
import type { ClubResult } from "../api/types.ts";
import type { Member } from "../group/members.ts";
import type { MigrationChain } from "../migrations.ts";

/** The format of every row of a club. This chain migrates `Club`. */
export const CLUB_FORMAT: MigrationChain = { name: "The club", version: 1, steps: {} };

export const FINISHED_MATCH_FORMAT: MigrationChain = {
  name: "The club's result",
  version: CLUB_FORMAT.version,
  steps: {},
};

/** An estimate of a member's skill at one game, as the mean and the deviation of a normal distribution. */
export interface Skill {
  mu: number;
  sigma: number;
  /** The number of rated matches. */
  played: number;
}

export interface ClubMember extends Member {
  /** The id of the profile that gets the alerts of the member's matches. */
  profile: string | null;
  /** The keys are games. */
  skills: Record<string, Skill>;
  /** How often they finished ahead of each other member in a rated match. The keys are members' ids. */
  wins: Record<number, number>;
  draws: Record<number, number>;
}

/** A match that the club has started, and whose end it has not recorded yet. */
export interface RunningMatch {
  id: string;
  /** The match's id, seed and tokens are derived from this. */
  secret: string;
  game: string;
  /** The member in each seat. */
  members: number[];
  starter: number;
  startedAt: number;
}

export interface FinishedMatch extends RunningMatch {
  result: ClubResult;
  /** The id of the match that was recorded before this one. Pages of results follow these links. */
  earlier: string | null;
}

export interface Club {
  id: string;
  title: string;
  secret: string;
  ownerHash: string;
  /** How often the link was replaced. The invite is derived from this number. */
  linksReplaced: number;
  members: ClubMember[];
  /** The highest id that a member has had. An id is never used again. */
  lastMember: number;
  running: RunningMatch[];
  /** The id of the match that was recorded last. */
  latest: string | null;
  /** The keys are members' ids, "owner" and "newcomers". */
  allowances: Record<string, Allowance>;
}

/** Who sent a request. The owner has a token of their own, and joins as anyone else does. */
export type ClubActor = ClubMember | "owner";

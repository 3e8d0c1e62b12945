// Defines the messages between the editor and the web worker that checks and runs programs.
import type { Reply } from "../../../../engine/api/index.ts";
import type { PuzzleResult } from "../../../../engine/puzzles/results.ts";
import type { SyntaxFault } from "../../../../programs/runtime.ts";
import type { Result } from "../../../../sdk/game/contract.ts";
import type { Patch } from "../../../../sdk/game/patch.ts";
import type { CodeLanguage, Language, Words } from "../../../../sdk/game/programs.ts";
import type { Painting } from "../../../../sdk/game/puzzles.ts";

export type OutputEntry = Reply<"GET /api/matches/{id}/output">["output"][number];

export interface CheckRequest {
  type: "check";
  language: Language;
  source: string;
  words?: Words;
}

export interface TrialRequest {
  type: "trial";
  language: Language;
  source: string;
  game: string;
  options: unknown;
  /** This lists the difficulty of each bot. The program has seat 0. */
  bots: string[];
  /** One match is played for each of these. */
  seeds: string[];
  /** If this is true, the frames show the whole match, and not only what the program may see. */
  omniscient: boolean;
}

export interface PuzzleRequest {
  type: "puzzle";
  language: CodeLanguage;
  source: string;
  game: string;
  id: string;
  /** With this, the puzzle is a teacher's own. */
  painting?: Painting;
  seed: string;
}

export type WorkerRequest = CheckRequest | TrialRequest | PuzzleRequest;

/** This is a word that the program used, with its value and its result. */
export interface WordUse {
  word: string;
  value: string | null;
  result?: string;
}

/** This is what the program saw, did and printed during one step of the match. */
export interface Run {
  round: number;
  /** This turns the view of the previous run into the view of this one. */
  patch: Patch | undefined;
  /** These are the first questions that it asked, and `questionCount` counts them all. */
  questions: WordUse[];
  questionCount: number;
  actions: (WordUse | { command: unknown })[];
  output: OutputEntry[];
}

export interface Frame {
  patch: Patch | undefined;
  events: unknown[];
  run: Run | null;
}

/** A match arrives in parts. Its first part has `start`, and its last part has a result. */
export interface MatchPart {
  start?: { level: unknown; options: unknown };
  frames: Frame[];
  result: Result | null;
}

export type WorkerReply =
  { fault: SyntaxFault | null } | MatchPart | PuzzleResult | { failure: string };

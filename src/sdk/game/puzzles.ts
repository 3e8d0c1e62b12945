// What a game provides so that it has puzzles. A puzzle is a small task for one program, in one or more worlds.
import type { Target } from "./missions.ts";
import type { CodeLanguage, Environment, Meter } from "./programs.ts";
import type { Random } from "./random.ts";
import type { Messages, Params } from "./text.ts";

/** The units are in teaching order. The messages `unit.UNIT` and `unit.UNIT.about` describe each. */
export const UNITS = [
  "sequence",
  "loops",
  "conditions",
  "variables",
  "functions",
  "strategy",
] as const;
export type Unit = (typeof UNITS)[number];

/** A program of blocks is run and handed in as the Python that it stands for. */
export const PUZZLE_LANGUAGES = ["blocks", "python", "javascript"] as const;
export type PuzzleLanguage = (typeof PUZZLE_LANGUAGES)[number];

/** The largest program for a puzzle, in bytes of UTF-8. */
export const PUZZLE_PROGRAM_BYTES = 8 * 1024;

/** One program in each language. `blocks` is a workspace as Blockly saves it. */
export type Snippet = Record<CodeLanguage, string> & { blocks?: Record<string, unknown> };

/** `code` is the key of a message, and `params` fill its placeholders. */
export interface Sentence {
  code: string;
  params: Params;
}

/**
 * A bonus limits how often a function's name is written in the program, or it is a target that must be
 * met in every world. A target's sentence is the message `bonus.MEASURE.atLeast` or `.atMost`.
 */
export type Bonus = { written: string; atMost: number } | Target;

/** Both are plain JSON. A board draws a world once, and a frame after each action. */
export interface PuzzleTypes {
  world: unknown;
  frame: unknown;
}

/** This is one world while a program plays it. */
export interface Play<T extends PuzzleTypes = PuzzleTypes> {
  /** It answers for the world as it is at each moment. After an action's `pause`, the round must be ended. */
  environment: Environment;
  endRound(): void;
  /** Returns what the board draws now, with what has happened since the previous frame. */
  frame(): T["frame"];
  /** Returns how the play has ended, or null while it goes on. It is solved as soon as the goal is reached. */
  ending(): "solved" | Sentence | null;
  /** Says what the goal still lacks. */
  shortfall(): Sentence;
  measures(): Record<string, number>;
  /** These are what a seat would be given in a match. */
  view(): unknown;
  level: unknown;
}

/** Its text is in the messages `puzzle.ID.title`, `puzzle.ID.brief` and `puzzle.ID.hint.1` onwards. */
export interface Puzzle<T extends PuzzleTypes = PuzzleTypes> {
  /** No two puzzles of any games share an id. Classes and profiles store it, so it never changes. */
  id: string;
  game: string;
  unit: Unit;
  /** A `top` program runs once from its top, and each action happens at once. `act` is called as in a match. */
  style: "top" | "act";
  /** The program may call only these of the game's functions. */
  words: readonly string[];
  starter: Snippet;
  /** This shows the syntax that is new in the puzzle. */
  example?: Snippet;
  hints: number;
  goal: Sentence;
  /** A solution earns three stars, less one for each of these that it misses. There are at most two. */
  bonuses: readonly Bonus[];
  /** A world fails after this many actions of a `top` program, or this many calls of `act`. */
  limit: number;
  /** This is true if the worlds depend on the seed. */
  isGenerated: boolean;
  worlds(random: Random): T["world"][];
  /** The game adds what its own words cost to `meter`. */
  start(world: T["world"], random: Random, meter: Meter): Play<T>;
  /** A painted puzzle has its teacher's words in place of messages. */
  text?: { title: string; brief: string };
}

export const PAINTING_LIMITS = { side: 10, energy: 99, title: 60, brief: 600 } as const;

/** A painting is a teacher's own world. `painting` in schema.ts checks its shape and its size. */
export interface Painting {
  game: string;
  title: string;
  brief: string;
  /** Each row has one of the game's marks for each cell. */
  rows: string[];
  energy: number;
}

/** The file `src/games/ID/puzzles/index.ts` exports this as `puzzleSet`. */
export interface PuzzleSet<T extends PuzzleTypes = PuzzleTypes> {
  game: string;
  /** These are the puzzles' own sentences. `puzzles/text/CODE.json` translates them. */
  messages: Messages;
  /** These are the game's sentences, which explain its words. */
  gameMessages: Messages;
  puzzles: readonly Puzzle<T>[];
  /** Draws a world for a terminal. The message `legend` explains its marks. */
  asText(world: T["world"]): string[];
  paintings?: {
    /** Says why the painting cannot be solved, or returns null if it can. */
    fault(painting: Painting): Sentence | null;
    /** The painting must have no fault. */
    puzzle(painting: Painting, id: string): Puzzle<T>;
  };
}

/** Blocks are offered up to the unit on variables. */
export function languagesOf({ unit }: Pick<Puzzle, "unit">): readonly PuzzleLanguage[] {
  const hasBlocks = UNITS.indexOf(unit) <= UNITS.indexOf("variables");
  return hasBlocks ? PUZZLE_LANGUAGES : ["python", "javascript"];
}

export function sentence(code: string, params: Params = {}): Sentence {
  return { code, params };
}

export function bonusSentence(bonus: Bonus): Sentence {
  if ("written" in bonus)
    return sentence("bonus.written", { word: bonus.written, count: bonus.atMost });
  return "atLeast" in bonus
    ? sentence(`bonus.${bonus.measure}.atLeast`, { count: bonus.atLeast })
    : sentence(`bonus.${bonus.measure}.atMost`, { count: bonus.atMost });
}

export function hintCount(messages: Messages, id: string): number {
  return [1, 2, 3].filter((number) => `puzzle.${id}.hint.${number}` in messages).length;
}

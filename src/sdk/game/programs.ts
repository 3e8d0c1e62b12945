// What a game provides so that users' programs can play it. The engine stores the programs, runs them
// and keeps their output. The game supplies the words that a program can use, and carries them out.
import type { Context, GameTypes } from "./game-types.ts";
import type { Params } from "./text.ts";
import type { GameObject, Value } from "./values.ts";

/** The largest program, in bytes of UTF-8. */
export const PROGRAM_BYTES = 32 * 1024;

/** Programs in these languages can play every game. The script language needs a game's words. */
export const CODE_LANGUAGES = ["python", "javascript"] as const;
export const LANGUAGES = ["script", ...CODE_LANGUAGES] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];
export type Language = (typeof LANGUAGES)[number];

/** A program that names no language is a script. */
export interface Source {
  source: string;
  language?: Language;
}

/** The words that a game adds to every language. Each needs the message `word.WORD`. */
export interface Words {
  /** These are statements. The number says how many values each takes. */
  actions: Readonly<Record<string, 0 | 1>>;
  /** These are written before one value, and bind as tightly as `!`. */
  operators: readonly string[];
  /** These stand alone and give a value. */
  values: readonly string[];
  /** In place of `act`, a Python or JavaScript program may define this function. See `ProgramRules.text`. */
  textFunction?: string;
}

/**
 * What became of an action. After `done` the program goes on. `wait` suspends it before the action, and
 * `pause` after it. After a refusal it goes on, and its author reads the message `script.REFUSED`.
 */
export type ActionResult = "done" | "wait" | "pause" | { refused: string; params?: Params };

/** Adds up what programs cost, in calculations. */
export interface Meter {
  work: number;
}

/** The game as a program sees it during one run. `ask` and `act` may throw a RunError. */
export interface Environment {
  /** The round that the program's output is labelled with. */
  round: number;
  /** The piece's name, which labels the output too where a seat has several programs. */
  name?: string;
  /** If true, a program that reaches its end starts again at once, and keeps its variables. */
  repeats?: boolean;
  /** The value of the word `self`. */
  self: Value;
  /** Evaluates one of the game's operators or values. For a value, the operand is null. */
  ask(word: string, operand: Value): Value;
  /** Carries out one of the game's actions. If the action takes no value, the argument is null. */
  act(word: string, argument: Value): ActionResult;
  /**
   * Carries out a command that a Python or JavaScript program has returned. The command fits the game's
   * schema. After `wait` the turn is over. A refusal's sentence is the message `refusal.REFUSED`.
   */
  perform(command: unknown): "done" | "wait" | Exclude<ActionResult, string>;
  /** The text that `print` shows for an object. */
  show(object: GameObject): string;
}

/** After `completed` or `error`, the next run starts at the top of the program without variables. */
export type Outcome = "completed" | "suspended" | "error";

export interface ProgramContext<T extends GameTypes> extends Context<T> {
  /** The game adds here what its own words cost, so that a program cannot hold up the server. */
  meter: Meter;
  /** Runs the program of the active piece until it ends, fails or is suspended. */
  run(environment: Environment): Outcome;
}

/** Gives a piece a program. A null source gives the piece back to the seat's player. */
export interface Assignment {
  piece: number;
  source: string | null;
  language?: Language;
}

/**
 * A piece is what one program controls, such as a worm, and the game numbers its pieces.
 */
export interface ProgramRules<T extends GameTypes> {
  words: Words;
  /** All pieces of the seat. A program that joins with a player is given to each of them. */
  pieces(state: T["state"], seat: number): number[];
  /** The piece that the seat's commands would move now, or null if there is none. */
  activePiece(state: T["state"], seat: number): number | null;
  /**
   * What the command assigns, or null for any other command. The engine checks the source, `apply`
   * decides whether the seat may assign it, and then the engine stores it.
   */
  assignment(command: T["command"]): Assignment | null;
  /**
   * Lets the active piece's program act. In a turn-based game this plays the whole turn. In a real-time
   * game it is called before every tick, and need not call `run` each time.
   */
  play(state: T["state"], seat: number, context: ProgramContext<T>): T["event"][];
  /** The function that `words.textFunction` names is called with a text, and replies with one. */
  text?: {
    argument(view: T["view"]): string;
    command(reply: string, view: T["view"]): T["command"] | null;
  };
}

/** An object is printed as text. */
export type Printed = number | boolean | null | string;

/** Says which run of a program something came from. */
export interface Origin {
  round: number;
  name?: string;
}

/** Values that a program printed one after another, and the line that printed each. */
export interface Output extends Origin {
  values: Printed[];
  /** This is empty if the program ran on its author's own computer. */
  lines: number[];
}

/** Tells the author of an error, a refused action or a limit. Its sentence is the message `script.CODE`. */
export interface Note extends Origin {
  /** This is 0 if the note is about what the program returned. */
  line: number;
  code: string;
  params: Params;
}

/** What a seat's programs have left for their author to read. Only the latest entries are kept. */
export interface Journal {
  /** Printed values and notes are numbered in one sequence. This is the next number. */
  count: number;
  /** Each key is the number of the output's first value. */
  outputs: Record<number, Output>;
  /** Each key is the note's number. */
  notes: Record<number, Note>;
  /** The latest note that ended a run. */
  error: Note | null;
}

export interface Program extends Source {
  /** In a turn-based game without words, this counts the calls of the latest round, and a list as one for each command. */
  calls?: { round: number; count: number };
  /** What the runtime keeps between runs, as plain JSON. It is null before the first run. */
  memory: unknown;
}

/** A seat's programs. The engine never changes these objects in place. */
export interface SeatPrograms {
  byPiece: Record<number, Program>;
  journal: Journal;
}

export const NO_PROGRAMS: SeatPrograms = {
  byPiece: {},
  journal: { count: 0, outputs: {}, notes: {}, error: null },
};

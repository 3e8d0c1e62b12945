import type { Note } from "../../../sdk/game/programs.ts";
import type { RandomState } from "../../../sdk/game/random.ts";

export interface Options {
  ticksPerRound: number;
}

export interface Level {
  /** The world has size x size cells. */
  size: number;
}

/** An index of the view, or "?" to hide. */
export type Answer = number | "?";

export type Action = "rest" | "hide" | "step" | "sprint";

/** One round, as the beast lived it. */
export interface Turn {
  round: number;
  /** Before the round. */
  energy: number;
  sight: string;
  /** Null for silence. */
  answer: Answer | null;
  /** What the answer came to; null if the beast was eaten before it could move. */
  action: Action | null;
  /** Why it rested instead. */
  fault: "silent" | "no_move" | "tired" | null;
}

export interface Beast {
  cell: number;
  /** 0 once it is dead. */
  energy: number;
  hiding: boolean;
  /** Moves to make before it may sprint. */
  coolDown: number;
  diedIn: number | null;
  eatenBy: number | null;
  resigned: boolean;
  /** For the round that is open. */
  answer: Answer | null;
  last: Turn | null;
}

/** The world at the end of a round. Lists go by seat. */
export interface Arena {
  round: number;
  world: string;
  energies: number[];
  /** The letters of those that hide. */
  hiding: string;
  diedIn: (number | null)[];
  eatenBy: (number | null)[];
}

export interface State {
  /** Rounds played. The next one is open for answers. */
  played: number;
  ticksPerRound: number;
  /** Ticks that the open round has lasted. */
  ticks: number;
  /** A "*" or "." for each cell. */
  food: string;
  beasts: Beast[];
  /** Each seat's stream for the word `random`. A program could learn the world's own stream from it. */
  programRandom: RandomState[];
  /** The last ten, by round. The oldest of ten is public. */
  arenas: Record<number, Arena>;
  /** By round, for those that are public: the energies, separated by commas. */
  chart: Record<number, string>;
  ended: "limit" | "survivor" | "extinct" | null;
}

export interface OwnBeast {
  letter: string;
  energy: number;
  /** 25 characters; null once it is dead. */
  sight: string | null;
  coolDown: number;
  hiding: boolean;
  answer: Answer | null;
  last: Turn | null;
}

export interface View {
  /** The round that answers are for. After the last, one more than were played. */
  round: number;
  over: boolean;
  beast: OwnBeast | null;
  /** For the seat's holder alone. */
  author: { program: string | null; printed: Record<number, string>; note: Note | null } | null;
  /** Ten rounds old, and null until then; the newest where the viewer sees everything. */
  arena: Arena | null;
  chart: State["chart"];
  /** For a seat, once the match is over: the last ten worlds by round. */
  worlds: Record<number, string> | null;
}

export type Command =
  | { type: "move"; round: number; to: number; printed?: string }
  | { type: "hide"; round: number; printed?: string }
  | { type: "program"; source: string | null };

export type Event =
  | { type: "fed" | "bit"; seat: number; gain: number }
  | { type: "eaten" | "starved"; seat: number }
  /** Told twice: `live` to those who see everything, and ten rounds later to the rest. */
  | { type: "fell"; seat: number; by: number | null; live: boolean };

export interface BeastsTypes {
  options: Options;
  level: Level;
  state: State;
  view: View;
  command: Command;
  event: Event;
}

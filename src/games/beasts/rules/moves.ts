// These functions map the indexes of a beast's 5x5 sight to cells, and turn an answer into a move.
import { type Figures, HERE, HIDE, SIDE } from "./figures.ts";
import type { Action, Answer, Command, RoundRecord } from "./types.ts";

export const INDEXES = Array.from({ length: SIDE * SIDE }, (_, index) => index);

export interface Move {
  action: Action;
  to: number;
  cost: number;
  fault: RoundRecord["fault"];
}

export function offsetOf(index: number): { x: number; y: number } {
  return { x: (index % SIDE) - 2, y: Math.floor(index / SIDE) - 2 };
}

export function isSprint(index: number): boolean {
  const { x, y } = offsetOf(index);
  return Math.abs(x) > 1 || Math.abs(y) > 1;
}

/** Returns the cell that `index` shows to a beast on `cell`. The world wraps both ways. */
export function cellSeen(size: number, cell: number, index: number): number {
  const { x, y } = offsetOf(index);
  return ((Math.floor(cell / size) + y + size) % size) * size + ((cell + x + size) % size);
}

/** Returns the index at which a beast on `cell` sees `other`, or -1. */
export function indexSeen(size: number, cell: number, other: number): number {
  const x = (other - cell + 2 + size * size) % size;
  if (x >= SIDE) return -1;
  const y = (Math.floor(other / size) - Math.floor(cell / size) + 2 + size) % size;
  return y < SIDE ? y * SIDE + x : -1;
}

export function moveFor(figures: Figures, answer: Answer | null, coolDown: number): Move {
  const rest = (fault: Move["fault"]): Move => ({ ...moveFor(figures, HERE, 0), fault });
  if (answer === null) return rest("silent");
  if (answer === HIDE) return { action: "hide", to: HERE, cost: figures.hideCost, fault: null };
  const cost = figures.moveCosts[answer];
  if (!cost) return rest("no_move");
  if (isSprint(answer) && coolDown > 0) return rest("tired");
  const action = isSprint(answer) ? "sprint" : answer === HERE ? "rest" : "step";
  return { action, to: answer, cost, fault: null };
}

/** A beast moves in a straight line or along a diagonal. */
const MOVES = INDEXES.filter((index) => {
  const { x, y } = offsetOf(index);
  return x === 0 || y === 0 || Math.abs(x) === Math.abs(y);
});
const WALKS = MOVES.filter((index) => !isSprint(index));

/** Lists the indexes that a beast can move to now, including its own. */
export function reachable(coolDown: number): readonly number[] {
  return coolDown > 0 ? WALKS : MOVES;
}

/** Parses a program's text as an answer, or returns null if it is none. */
export function readAnswer(text: string): Answer | null {
  const word = text.trim();
  if (word === HIDE) return HIDE;
  return /^-?\d{1,9}$/.test(word) ? Number(word) + 0 : null;
}

export function commandFor(round: number, answer: Answer): Exclude<Command, { type: "program" }> {
  return answer === HIDE ? { type: "hide", round } : { type: "move", round, to: answer };
}

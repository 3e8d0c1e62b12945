// A puzzle's world is a small arena. Unlike the real one it may have walls and a flag.
import { rowsOf } from "../../../sdk/game/puzzle-parts.ts";
import { HERE, MARK } from "../rules/figures.ts";

/** A painted or generated world is written as rows of these marks. */
export const PAINT = {
  empty: MARK.empty,
  wall: "#",
  food: MARK.food,
  start: "S",
  flag: "F",
  weaker: MARK.weaker,
  stronger: MARK.stronger,
} as const;

/** These are the indexes of the beast's sight that lie one step away. */
export const [UP, LEFT, RIGHT, DOWN] = [7, 11, 13, 17];
export const [UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT] = [6, 8, 16, 18];
export const STRAIGHT = [UP, LEFT, RIGHT, DOWN];
export const NEIGHBOURS = [...STRAIGHT, UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT];

export function opposite(move: number): number {
  return 2 * HERE - move;
}

/** A rival moves after the pupil's beast, and its energy never changes unless it is eaten. */
export interface Rival {
  energy: number;
  /** It makes these moves over and over. A rival that pounces stays put until the beast is next to it. */
  moves: readonly number[] | "pounce";
  isPrey: boolean;
}

export const WEAKER: Rival = { energy: 1, moves: [HERE], isPrey: true };
export const STRONGER: Rival = { energy: 999, moves: [HERE], isPrey: false };

/**
 * With `flag` the beast must reach the flag, and with `food` it must eat all food and prey. With both, it
 * must eat first. `rounds` asks it to stay alive for that long, and `energy` to reach that much.
 */
export type Goal = { flag?: true; food?: true } | { rounds: number } | { energy: number };

/** Cells are numbered row by row, so a cell is `y * width + x`. */
export interface World {
  width: number;
  height: number;
  /** A world that wraps is square, as the arena is. Any other has walls all around it. */
  wraps: boolean;
  walls: number[];
  flag: number | null;
  food: number[];
  start: number;
  energy: number;
  /** The pupil's beast has seat 0, and these follow from seat 1. */
  rivals: (Rival & { cell: number })[];
  goal: Goal;
}

export interface Frame {
  /** This many rounds have been played. */
  round: number;
  food: number[];
  /** Only living beasts are listed. */
  beasts: { seat: number; cell: number; energy: number; hiding: boolean }[];
  /** For each seat, this is the seat that ate its beast, or null. */
  eatenBy: (number | null)[];
  /** If the pupil's beast has just run into a wall, this is the index of its sight that it went for. */
  bumped: number | null;
}

export interface BeastPuzzleTypes {
  world: World;
  frame: Frame;
}

/** This is a world without its goal, which its puzzle adds. */
export type Layout = Omit<World, "goal">;

interface Extras {
  wraps?: boolean;
  /** Each of these marks stands for a rival. */
  rivals?: Record<string, Rival>;
}

export function layoutOf(rows: readonly string[], energy: number, extras: Extras = {}): Layout {
  const marks = [...rows.join("")];
  const cellsOf = (wanted: string): number[] =>
    marks.flatMap((mark, cell) => (mark === wanted ? cell : []));
  const rivals = { [PAINT.weaker]: WEAKER, [PAINT.stronger]: STRONGER, ...extras.rivals };
  return {
    width: marks.length / rows.length,
    height: rows.length,
    wraps: extras.wraps ?? false,
    walls: cellsOf(PAINT.wall),
    flag: cellsOf(PAINT.flag)[0] ?? null,
    food: cellsOf(PAINT.food),
    start: marks.indexOf(PAINT.start),
    energy,
    rivals: Object.entries(rivals).flatMap(([mark, rival]) =>
      cellsOf(mark).map((cell) => ({ ...rival, cell })),
    ),
  };
}

export function asText({ width, height, walls, flag, food, start, rivals }: Layout): string[] {
  const marks = new Map<number | null, string>([
    ...walls.map((cell) => [cell, PAINT.wall] as const),
    ...food.map((cell) => [cell, PAINT.food] as const),
    ...rivals.map(({ cell, isPrey }) => [cell, isPrey ? PAINT.weaker : PAINT.stronger] as const),
    [flag, PAINT.flag],
    [start, PAINT.start],
  ]);
  return rowsOf(width, height, (x, y) => marks.get(y * width + x) ?? PAINT.empty);
}

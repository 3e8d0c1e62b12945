// These functions work on a square grid whose cells are numbered row by row, so that cell = y *
// size + x. A diagonal step counts as 1.
import { square } from "./math.ts";

export function column(size: number, cell: number): number {
  return cell % size;
}

export function row(size: number, cell: number): number {
  return Math.floor(cell / size);
}

/** Returns the cell at x, y, or null outside the grid. */
export function cellAt(size: number, x: number, y: number): number | null {
  return x >= 0 && y >= 0 && x < size && y < size ? y * size + x : null;
}

export function allCells(size: number): number[] {
  return [...Array(size * size).keys()];
}

export function distance(size: number, a: number, b: number): number {
  return Math.max(
    Math.abs(column(size, a) - column(size, b)),
    Math.abs(row(size, a) - row(size, b)),
  );
}

/** Returns the square of the straight-line distance. */
export function squaredDistance(size: number, a: number, b: number): number {
  return square(column(size, a) - column(size, b)) + square(row(size, a) - row(size, b));
}

/** Lists the cells at most `radius` from `centre`, including it, in ascending order. */
export function within(size: number, centre: number, radius: number): number[] {
  const x = column(size, centre);
  const y = row(size, centre);
  const cells: number[] = [];
  for (let ny = Math.max(0, y - radius); ny <= Math.min(size - 1, y + radius); ny++) {
    for (let nx = Math.max(0, x - radius); nx <= Math.min(size - 1, x + radius); nx++) {
      cells.push(ny * size + nx);
    }
  }
  return cells;
}

const coordinateTables = new Map<number, { columns: Uint8Array; rows: Uint8Array }>();

/** Returns tables of each cell's column and row, for loops in which dividing is too slow. */
export function coordinates(size: number): { columns: Uint8Array; rows: Uint8Array } {
  let table = coordinateTables.get(size);
  if (!table) {
    const columns = Uint8Array.from(allCells(size), (cell) => column(size, cell));
    table = { columns, rows: Uint8Array.from(allCells(size), (cell) => row(size, cell)) };
    coordinateTables.set(size, table);
  }
  return table;
}

const neighbourTables = new Map<number, number[][]>();

/** Lists up to eight adjacent cells. The straight ones come first, so that paths do not zigzag. */
export function neighbours(size: number, cell: number): readonly number[] {
  let table = neighbourTables.get(size);
  if (!table) {
    table = allCells(size).map((centre) =>
      within(size, centre, 1)
        .filter((other) => other !== centre)
        .sort((a, b) => squaredDistance(size, centre, a) - squaredDistance(size, centre, b)),
    );
    neighbourTables.set(size, table);
  }
  return table[cell] ?? [];
}

/** Lists the entries of a record that is keyed by cell or id, in ascending order. */
export function entries<T>(record: Readonly<Record<number, T>>): [number, T][] {
  // `Object.entries` takes a slow path on whole-number keys.
  const values = Object.values(record);
  return Object.keys(record).map((key, index) => [+key, values[index] as T]);
}

/** Returns `layer`, which has one character per cell, with these cells set to `mark`. */
export function painted(layer: string, cells: Iterable<number>, mark: string): string {
  const changed = [...cells].filter((cell) => layer[cell] !== mark);
  if (changed.length === 0) return layer;
  const marks = [...layer];
  for (const cell of changed) marks[cell] = mark;
  return marks.join("");
}

// Terrain that is seen from the side is stored row by row, from the top. A row lists its edges, which
// are the columns at which solid ground alternately starts and ends.

/** Returns the columns at which a row's solid ground starts and ends. */
export function edgesOf(columns: number, isSolid: (column: number) => boolean): number[] {
  const edges: number[] = [];
  for (let column = 0; column <= columns; column++) {
    const solid = column < columns && isSolid(column);
    if (solid !== (edges.length % 2 === 1)) edges.push(column);
  }
  return edges;
}

/** Counts the edges at or before `column`. The count is odd inside a run of solid cells. */
export function edgesUpTo(row: readonly number[], column: number): number {
  let low = 0;
  let high = row.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((row[middle] as number) <= column) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A mask is a picture in which every cell is solid or open. */
export interface Mask {
  columns: number;
  edges: number[][];
}

/** Says whether each row lists pairs of rising columns that lie within the mask. */
export function isWellFormed({ columns, edges }: Mask): boolean {
  return edges.every(
    (row) => row.length % 2 === 0 && row.every((edge, i) => edge < (row[i + 1] ?? columns + 1)),
  );
}

// Changes the rows of a painting.
import type { Brush } from "../../../../sdk/board/programs/puzzles.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";

/** A brush whose mark may be used only once moves that mark. */
export function painted(rows: string[], { x, y }: Point, brush: Brush, empty: string): string[] {
  return rows.map((row, line) => {
    const cleared = brush.isSingle ? row.replaceAll(brush.mark, empty) : row;
    return line === y ? cleared.slice(0, x) + brush.mark + cleared.slice(x + 1) : cleared;
  });
}

/** Cells are added or cut off at the right and at the bottom. */
export function resized(rows: string[], width: number, height: number, empty: string): string[] {
  return Array.from({ length: height }, (_, line) =>
    (rows[line] ?? "").slice(0, width).padEnd(width, empty),
  );
}

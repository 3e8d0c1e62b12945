// Paints what never changes: a raised lawn with a cell for each square, in a clearing of the forest.
import { autumnGrove, forest, grove, meadow } from "../../../../sdk/board/models/plants.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import { SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import { fillArea } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Area } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { cellsIn } from "../../../../sdk/board/viewport/cells.ts";
import { at } from "../../../../sdk/game/json.ts";
import { borderScaleOf, CELL, centreOf, fieldOf } from "./layout.ts";

const FOREST_FLOOR = "#5fae55";
const TREES = [forest, forest, forest, grove, grove, autumnGrove];
const TREE_SPACING = { x: 76, y: 52 };

function drawLawn(ctx: Context2D, columns: number, rows: number, area: Area): void {
  const { width, height } = fieldOf(columns, rows);
  const unit = borderScaleOf(columns);
  const slab = (colour: string, border: number, down: number, radius: number): void => {
    const [x, y] = [border * unit, border * unit * 0.8];
    ctx.beginPath();
    ctx.roundRect(-x, down * unit - y, width + 2 * x, height + 2 * y, radius * unit);
    ctx.fillStyle = colour;
    ctx.fill();
  };
  slab(PALETTE.moss, 46, 12, 50);
  slab("#2d244030", 19, 30, 22);
  slab(PALETTE.soil, 14, 24, 18);
  slab(PALETTE.clay, 14, 14, 18);
  slab(PALETTE.sand, 14, 0, 18);
  slab("#93c659", 2, 0, 4);
  const side = Math.max(columns, rows);
  const cells = cellsIn(side, {
    left: area.left / CELL.width,
    top: area.top / CELL.height,
    right: area.right / CELL.width,
    bottom: area.bottom / CELL.height,
  }).filter((cell) => cell % side < columns && cell < side * rows);
  for (const cell of cells) {
    const [column, row] = [cell % side, Math.floor(cell / side)];
    ctx.fillStyle = (column + row) % 2 ? PALETTE.grass : "#b5dd6c";
    ctx.fillRect(
      column * CELL.width + 1.5,
      row * CELL.height + 1.5,
      CELL.width - 3,
      CELL.height - 3,
    );
  }
  const painter = new SpritePainter(ctx);
  for (const cell of cells)
    if (noiseAt(cell) < 0.07) painter.draw({ model: meadow }, centreOf(side, cell));
}

/** No tree covers a cell. */
function drawForest(
  ctx: Context2D,
  columns: number,
  rows: number,
  { left, top, right, bottom }: Area,
): void {
  const unit = 1.25 * borderScaleOf(columns);
  const { width, height } = fieldOf(columns, rows);
  ctx.scale(unit, unit);
  const painter = new SpritePainter(ctx);
  const range = (from: number, to: number, spacing: number): number[] => {
    const first = Math.floor(from / unit / spacing) - 2;
    return Array.from({ length: (to - from) / unit / spacing + 6 }, (_, index) => first + index);
  };
  for (const row of range(top, bottom, TREE_SPACING.y)) {
    for (const column of range(left, right, TREE_SPACING.x)) {
      const x = (column + (row & 1) / 2 + 0.3 * noiseAt(column, row)) * TREE_SPACING.x;
      const y = (row + 0.3 * noiseAt(row, column)) * TREE_SPACING.y;
      if (x > -58 && x < width / unit + 58 && y > -26 && y < height / unit + 88) continue;
      const model = at(TREES, Math.floor(noiseAt(x, y) * TREES.length));
      painter.draw({ model }, { x, y });
    }
  }
}

export function drawGround(ctx: Context2D, columns: number, rows: number, area: Area): void {
  fillArea(ctx, area, FOREST_FLOOR);
  drawLawn(ctx, columns, rows, area);
  drawForest(ctx, columns, rows, area);
}

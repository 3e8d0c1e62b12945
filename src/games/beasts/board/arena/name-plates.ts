// A name plate shows a beast's letter and its player's name in the seat's colour.
import { drawText } from "../../../../sdk/board/isometric/markers.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { colourOf } from "../../../../sdk/board/teams.ts";
import type { Point, Size } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import type { Stamp } from "./stamps.ts";

export interface Label {
  letter: string;
  name: string;
}

/** `text` is the size of the text in world units. Without a name, the plate holds the letter alone. */
export function namePlate(
  ctx: Context2D,
  seat: number,
  { letter, name }: Label,
  text: number,
): Stamp {
  ctx.font = `900 ${text}px Nunito, ui-rounded, system-ui, sans-serif`;
  const height = 1.3 * text;
  const nameWidth = name ? ctx.measureText(name).width + 0.6 * text : 0;
  const width = height + nameWidth;
  const paint = (target: Context2D): void => {
    const fill = (colour: string, length: number, edge: number): void => {
      const [left, top] = [-width / 2 - edge, -height / 2 - edge];
      target.beginPath();
      target.roundRect(left, top, length + 2 * edge, height + 2 * edge, 0.4 * text + edge);
      target.fillStyle = colour;
      target.fill();
    };
    fill(colourOf(seat), width, 0.1 * text);
    fill("#fffaf0", height, 0);
    drawText(target, letter, { x: -nameWidth / 2, y: 0 }, text, PALETTE.ink);
    drawText(target, name, { x: height / 2, y: 0 }, text, "#fff");
  };
  return { width: width + 0.3 * text, height: height + 0.3 * text, paint };
}

/** Moves a plate down if it would cover another, but by no more than its height, so that it stays with its beast. */
export function spreadPlates<Plate extends Point & Size>(plates: readonly Plate[]): Plate[] {
  const placed: Plate[] = [];
  for (const plate of plates) {
    let { y } = plate;
    const neighbours = placed.filter(
      ({ x, width }) => 2 * Math.abs(x - plate.x) < width + plate.width,
    );
    for (const other of neighbours.sort((a, b) => a.y - b.y))
      if (Math.abs(other.y - y) < other.height) y = other.y + other.height;
    placed.push({ ...plate, y: Math.min(y, plate.y + plate.height) });
  }
  return placed;
}

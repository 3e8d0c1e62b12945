// Paints one world of a puzzle with the arena's ground, beasts and effects.
import { burst, SPARKS } from "../../../../sdk/board/animation/particles.ts";
import { arc, phase, wobble } from "../../../../sdk/board/animation/tween.ts";
import { drawPlaced, type Layer } from "../../../../sdk/board/drawing/layers.ts";
import type { Moment, WorldPicture } from "../../../../sdk/board/programs/puzzles.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import { CachedLayer } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Area, Point, Size } from "../../../../sdk/board/viewport/camera.ts";
import { artLoaded, type Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { at } from "../../../../sdk/game/json.ts";
import type { BeastPuzzleTypes, World } from "../../puzzles/world.ts";
import { INDEXES, offsetOf } from "../../rules/moves.ts";
import { drawBeast, FOOT } from "../arena/beast.ts";
import { drawEffects } from "../arena/effects.ts";
import { drawGround } from "../arena/ground.ts";
import { CELL, fieldOf } from "../arena/layout.ts";
import { type BeastPose, MOVING, poseOf } from "../arena/poses.ts";
import { sceneOf } from "../arena/scene.ts";
import { ART } from "../art.ts";
import { beastOf } from "../models/beasts.ts";
import { flag, WALLS } from "../models/puzzles.ts";
import { apple, mouse, ogre } from "../models/sights.ts";
import { drawAnswer, drawNumbers, drawPath, traceCell } from "./aids.ts";
import { ownBeast, PuzzleGrid } from "./grid.ts";

/** This much room is left around the cells. A beast in the top row needs the most. */
const MARGIN: Area = { left: 26, top: 52, right: 26, bottom: 40 };
/** A small world is not enlarged beyond the picture of this many cells. */
const SMALLEST = fieldOf(5, 3);
/** In a cell of fewer pixels, a number would hide the apple or the beast on it. */
const NARROWEST_WITH_NUMBERS_ON_TOP = 40;
const BEAST_SIZE = 0.88;
const CHEER = burst({ x: 0, y: -40 }, { ...SPARKS, reach: 150, radius: 10, count: 14 });
const CRASH: Layer[] = [
  ["M0-22L6-9L21-13L12 0L22 12L7 9L0 23L-6 9L-21 13L-12 0L-22-12L-7-9Z", "#ffe066", "#b3261e", 6],
];

/** Returns the picture's size, and where the cells lie in it. */
export function layoutIn({ width, height }: World): { size: Size; cells: Area } {
  const field = fieldOf(width, height);
  const spare = {
    x: Math.max(0, SMALLEST.width - field.width) / 2,
    y: Math.max(0, SMALLEST.height - field.height) / 2,
  };
  const [left, top] = [MARGIN.left + spare.x, MARGIN.top + spare.y];
  const [right, bottom] = [left + field.width, top + field.height];
  return {
    size: { width: right + spare.x + MARGIN.right, height: bottom + spare.y + MARGIN.bottom },
    cells: { left, top, right, bottom },
  };
}

/** The beast runs at the wall, and falls back. */
function bumping(pose: BeastPose, index: number, fraction: number): BeastPose {
  const { x, y } = offsetOf(index);
  const reach = (Math.max(Math.abs(x), Math.abs(y)) - 0.6) * arc(phase(fraction, 0, 0.6));
  return {
    ...pose,
    x: pose.x + Math.sign(x) * reach * CELL.width,
    y: pose.y + Math.sign(y) * reach * CELL.height,
    squash: 0.25 * wobble(phase(fraction, 0.3, 0.7), 2.5),
  };
}

export class BeastPicture implements WorldPicture<BeastPuzzleTypes> {
  readonly size: Size;
  readonly #world: World;
  readonly #grid: PuzzleGrid;
  readonly #cells: Area;
  readonly #ground = new CachedLayer({ opaque: true });

  constructor(world: World) {
    ({ size: this.size, cells: this.#cells } = layoutIn(world));
    this.#world = world;
    this.#grid = new PuzzleGrid(world);
  }

  draw(ctx: Context2D, moment: Moment<BeastPuzzleTypes>, pixel: number): void {
    const { frames, fraction, cheer = 0, isPlain } = moment;
    const [world, grid] = [this.#world, this.#grid];
    const after = at(frames, frames.length - 1);
    const before = frames.at(-2) ?? after;
    ctx.translate(this.#cells.left, this.#cells.top);
    this.#ground.draw(ctx, artLoaded.peek(), (target, area) => this.#drawGround(target, area));

    const poses = this.#posesOf(moment);
    const own = poses.find(({ change }) => change.from.seat === 0);
    const visited = frames.slice(0, -1).flatMap((frame) => ownBeast(frame)?.cell ?? []);
    if (own) drawPath(ctx, [...visited.map((cell) => grid.centreOf(cell)), own]);

    const painter = new SpritePainter(ctx);
    const standing = (model: Instance["model"], cell: number) => {
      const { x, y } = grid.centreOf(cell);
      return { y: y - 1, draw: () => painter.draw({ model }, { x, y: y + FOOT }) };
    };
    const things = [
      ...(fraction < MOVING ? before : after).food.map((cell) => standing(apple, cell)),
      ...(world.flag === null ? [] : [standing(flag, world.flag)]),
      ...poses.map((pose) => ({
        y: pose.y,
        draw: () => drawBeast(painter, this.#instanceOf(pose.change.from.seat), pose, 1),
      })),
    ];
    const resting = fraction === 1 && !cheer && !isPlain ? ownBeast(after) : undefined;
    if (resting)
      things.push({
        y: CELL.width / pixel < NARROWEST_WITH_NUMBERS_ON_TOP ? -Infinity : Infinity,
        draw: () => drawNumbers(ctx, grid, resting.cell, world.walls, pixel),
      });
    for (const thing of things.sort((a, b) => a.y - b.y)) thing.draw();
    if (!isPlain) this.#drawSigns(ctx, moment, pixel);
    if (fraction < 1) for (const pose of poses) drawEffects(painter, grid.size, pose, 1, fraction);
    if (own?.change.death && fraction === 1)
      drawPlaced(ctx, ART.ghost, { x: own.x - 30, y: own.y - 44 }, 1.7);
    if (own && cheer > 0 && cheer < 1) {
      ctx.translate(own.x, own.y);
      CHEER.draw(painter, cheer, false);
    }
  }

  #drawGround(ctx: Context2D, area: Area): void {
    const { width, height, walls, flag: goal } = this.#world;
    ctx.save();
    drawGround(ctx, width, height, area);
    ctx.restore();
    // A pupil counts the cells, so they are set apart more clearly than in the arena.
    const field = fieldOf(width, height);
    ctx.fillStyle = "#6fa844";
    for (let x = 1; x < width; x++) ctx.fillRect(x * CELL.width - 2, 0, 4, field.height);
    for (let y = 1; y < height; y++) ctx.fillRect(0, y * CELL.height - 2, field.width, 4);
    if (goal !== null) {
      traceCell(ctx, this.#grid.centreOf(goal), 6);
      Object.assign(ctx, { fillStyle: PALETTE.wheat, strokeStyle: "#fff", lineWidth: 5 });
      ctx.fill();
      ctx.stroke();
    }
    const painter = new SpritePainter(ctx);
    for (const cell of walls) {
      const centre = this.#grid.centreOf(cell);
      const model = at(WALLS, Math.floor(noiseAt(cell) * WALLS.length));
      if (painter.draw({ model }, centre)) continue;
      // A wall must show before its sprite is ready.
      traceCell(ctx, centre, 2);
      ctx.fillStyle = PALETTE.rock;
      ctx.fill();
    }
  }

  #instanceOf(seat: number): Instance {
    if (seat === 0) return beastOf(0);
    return { model: this.#world.rivals[seat - 1]?.isPrey ? mouse : ogre };
  }

  #posesOf({ frames, fraction, cheer = 0 }: Moment<BeastPuzzleTypes>): BeastPose[] {
    const grid = this.#grid;
    const after = at(frames, frames.length - 1);
    const before = grid.snapshotOf(frames.at(-2) ?? after);
    return sceneOf(grid.size, grid.snapshotOf(after), before).changes.map((change) => {
      const moved = poseOf(grid.size, change, fraction);
      // Every beast fits its cell here, whatever its energy.
      const pose = { ...moved, size: change.death ? Math.min(BEAST_SIZE, moved.size) : BEAST_SIZE };
      if (change.from.seat > 0) return pose;
      if (after.bumped !== null) return bumping(pose, after.bumped, fraction);
      return { ...pose, lift: pose.lift + 40 * arc((2 * cheer) % 1) };
    });
  }

  /** Marks the wall that the beast ran into, or the cell that the program asks about. */
  #drawSigns(
    ctx: Context2D,
    { frames, fraction, question }: Moment<BeastPuzzleTypes>,
    pixel: number,
  ): void {
    const grid = this.#grid;
    const frame = at(frames, frames.length - 1);
    const own = ownBeast(frame);
    const beside = (index: number, share: number): Point => {
      const [{ x, y }, offset] = [grid.centreOf(own?.cell ?? 0), offsetOf(index)];
      return { x: x + share * offset.x * CELL.width, y: y + share * offset.y * CELL.height };
    };
    if (frame.bumped !== null && fraction > 0.3)
      drawPlaced(ctx, CRASH, beside(frame.bumped, 0.72), 1.2);
    const asked = INDEXES.find((index) => index === question?.value);
    if (!own || asked === undefined || typeof question?.answer !== "boolean") return;
    const cell = grid.cellSeen(own.cell, asked);
    drawAnswer(ctx, cell === null ? beside(asked, 1) : grid.centreOf(cell), question.answer, pixel);
  }
}

// Paints an arena from a scene. It knows nothing of matches, views or players.

import { phase } from "../../../../sdk/board/animation/tween.ts";
import { drawPlaced } from "../../../../sdk/board/drawing/layers.ts";
import { SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import { teamOf } from "../../../../sdk/board/teams.ts";
import { CachedLayer } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import { artLoaded, type Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { clamp } from "../../../../sdk/game/math.ts";
import { ART } from "../art.ts";
import { beastOf } from "../models/beasts.ts";
import { apple } from "../models/sights.ts";
import { drawBeast, FOOT } from "./beast.ts";
import { drawEffects } from "./effects.ts";
import { drawGround } from "./ground.ts";
import { CELL, centreOf, fieldOf, marginOf } from "./layout.ts";
import { type Label, namePlate, spreadPlates } from "./name-plates.ts";
import { type BeastPose, MOVING, poseOf } from "./poses.ts";
import type { Scene } from "./scene.ts";
import { type Stamp, Stamps } from "./stamps.ts";

/** Where cells are narrower than this many pixels, beasts are enlarged for the back of a classroom. */
const READABLE_CELL = 46;
/** Where cells are narrower than this many pixels, plates show only letters. */
const NARROWEST_WITH_NAMES = 14;
/** A beast of size 1 is about this high. */
const HEIGHT = 84;

type Plate = Stamp & Point & { key: string };

export interface ArenaFrame {
  scene: Scene;
  /** This runs from 0 to 1 during the round. */
  fraction: number;
  /** This is the camera's zoom, in CSS pixels per world unit. */
  zoom: number;
  /** This seat's beast is pointed out, together with the cells that it sees. */
  own: number | null;
  /** These are the name plates, by seat. A beast without one gets no plate. */
  labels: readonly Label[];
}

/** A small arena has less room for large beasts. */
function enlargementOf(size: number, zoom: number): number {
  return Math.min(1.05 + size / 40, Math.max(1.1, READABLE_CELL / (zoom * CELL.width)));
}

/** A beast may be larger than its cell, so the cell is painted in the seat's colour. */
function drawCell(ctx: Context2D, { x, y, change }: BeastPose): void {
  ctx.fillStyle = `${teamOf(change.from.seat).bright}80`;
  ctx.fillRect(x - CELL.width / 2, y - CELL.height / 2, CELL.width, CELL.height);
}

/** Frames the 5x5 cells that a beast sees, including those that wrap around an edge. */
function drawSight(ctx: Context2D, size: number, { x, y }: Point, zoom: number): void {
  const { width, height } = fieldOf(size);
  const [across, down] = [5 * CELL.width, 5 * CELL.height];
  ctx.save();
  ctx.beginPath();
  ctx.rect(0, 0, width, height);
  ctx.clip();
  ctx.beginPath();
  for (const left of [x - width, x, x + width])
    for (const top of [y - height, y, y + height])
      ctx.roundRect(left - across / 2, top - down / 2, across, down, 16);
  Object.assign(ctx, { fillStyle: "#ffffff45", strokeStyle: "#fff", lineWidth: 3 / zoom });
  ctx.fill();
  ctx.stroke();
  ctx.restore();
}

export class ArenaPainter {
  readonly #size: number;
  readonly #ground = new CachedLayer({ opaque: true });
  readonly #stamps = new Stamps();
  readonly #plates = new Map<string, Stamp>();
  #cacheKey = "";

  /** The arena has size x size cells. The camera's world must be `worldOf(size)`. */
  constructor(size: number) {
    this.#size = size;
  }

  /** Without a frame, the arena is empty. */
  draw(ctx: Context2D, frame: ArenaFrame | null): void {
    const size = this.#size;
    const margin = marginOf(size);
    ctx.translate(margin.x, margin.y);
    this.#ground.draw(ctx, artLoaded.peek(), (target, area) =>
      drawGround(target, size, size, area),
    );
    if (!frame) return;

    const { scene, fraction, zoom, own } = frame;
    const cacheKey = `${artLoaded.peek()} ${zoom}`;
    if (cacheKey !== this.#cacheKey) this.#plates.clear();
    this.#cacheKey = cacheKey;
    this.#stamps.begin(ctx, cacheKey);
    const painter = new SpritePainter(ctx);
    const enlarged = enlargementOf(size, zoom);
    const poses = scene.changes
      .map((change) => poseOf(size, change, fraction))
      .filter((pose) => pose.size > 0 || fraction < 1)
      .sort((a, b) => a.y - b.y);
    const living = poses.filter(({ change }) => !change.death || fraction < MOVING);
    const ownPose = living.find(({ change }) => change.from.seat === own);

    if (ownPose) drawSight(ctx, size, ownPose, zoom);
    for (const pose of living) drawCell(ctx, pose);
    this.#drawFood(ctx, frame);
    for (const pose of poses) drawBeast(painter, beastOf(pose.change.from.seat), pose, enlarged);
    if (fraction < 1)
      for (const pose of poses) drawEffects(painter, size, pose, enlarged, fraction);
    const plates = living.flatMap((pose) => this.#plateOf(ctx, frame, pose, enlarged) ?? []);
    for (const plate of spreadPlates(plates)) this.#stamps.draw(ctx, plate.key, plate, plate);
    const energies = scene.after.beasts.map(({ energy }) => energy).sort((a, b) => b - a);
    for (const pose of living) {
      const leads = pose.change.to.energy > (energies[1] ?? Number.POSITIVE_INFINITY);
      const marks = [...(leads ? [ART.crown] : []), ...(pose === ownPose ? [ART.pointer] : [])];
      for (const [index, mark] of marks.entries()) {
        const height = (pose.lift + HEIGHT * pose.size + 38 * index) * enlarged;
        drawPlaced(ctx, mark, { x: pose.x, y: pose.y - height }, 1.2 * enlarged);
      }
    }
  }

  /** Food that is eaten stays until the beasts land. New food then falls from above. */
  #drawFood(ctx: Context2D, { scene: { before, after }, fraction }: ArenaFrame): void {
    const stamp: Stamp = {
      ...CELL,
      paint: (target) => new SpritePainter(target).draw({ model: apple }, { x: 0, y: FOOT }),
    };
    const fallen = phase(fraction, MOVING + 0.1, 0.3);
    for (const cell of (fraction < MOVING ? before : after).food) {
      const landed = before.food.has(cell) ? 1 : fallen;
      const { x, y } = centreOf(this.#size, cell);
      ctx.globalAlpha = Math.min(1, 2 * landed);
      this.#stamps.draw(ctx, "food", { x, y: y - 120 * (1 - landed ** 2) }, stamp);
    }
    ctx.globalAlpha = 1;
  }

  #plateOf(ctx: Context2D, frame: ArenaFrame, pose: BeastPose, enlarged: number): Plate | null {
    const { seat } = pose.change.from;
    const label = frame.labels[seat];
    if (!label) return null;
    const cell = frame.zoom * CELL.width;
    const name = cell < NARROWEST_WITH_NAMES ? "" : label.name;
    const text = Math.min(18, Math.max(name ? 12 : 9, (cell * this.#size) / 60)) / frame.zoom;
    const key = `${seat} ${name}`;
    const plate = this.#plates.get(key) ?? namePlate(ctx, seat, { ...label, name }, text);
    this.#plates.set(key, plate);
    const inset = plate.width / 2 - marginOf(this.#size).x;
    const x = clamp(pose.x, inset, fieldOf(this.#size).width - inset);
    const y = pose.y + FOOT + 12 * pose.size * enlarged + plate.height / 2;
    return { ...plate, key, x, y };
  }
}

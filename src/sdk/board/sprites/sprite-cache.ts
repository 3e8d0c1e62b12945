// Gives boards the sprites of models. A sprite that is missing is made in the background, and
// canvases paint again when it arrives.

import { LRUCache } from "lru-cache";
import { type Mesh, type Model, meshOf } from "../solids/model.ts";
import type { Facing } from "../solids/projection.ts";
import { artLoaded } from "../viewport/canvas.ts";
import { pixelRatio, sharpPixelRatio } from "../viewport/resolution.ts";
import { SpriteLoader } from "./sprite-loader.ts";
import type { Sprite } from "./worker.ts";

/** An instance is a model in a seat's colours, turned one way. */
export interface Instance {
  model: Model;
  seat?: number | null;
  facing?: Facing;
}

/**
 * Sprites are rendered at these scales, and shrunk in between. A board starts at a zoom that matches one,
 * because copying pixels is sharper and faster than scaling them.
 */
const SCALES = [0.15, 0.3, 0.6, 0.85, 1.2, 1.7, 2.4];

/** A sprite that is shrunk by more than this factor looks grainy. */
const MOST_SHRUNK = 2;

/** Returns the scale at which to render something that is shown with `wanted` pixels per unit. */
export function scaleFor(wanted: number): number {
  return SCALES.find((scale) => scale > wanted * 0.97) ?? Math.max(...SCALES);
}

/** Units come first, because a player can start with them alone. */
const PRIORITIES = { unit: 0, scenery: 1, unseen: 2 };
/** While sprites keep arriving, canvases paint again only this often, to leave time for making them. */
const REPAINT_MS = 400;
/** The next visit loads at most this many sprites before it knows what it will show. */
const MOST_IN_OPENING = 80;
/** Their list is stored once it has not grown for this long. */
const STORE_OPENING_MS = 300;
const MOST_BYTES = 64_000_000;

const sprites = new LRUCache<string, Sprite>({
  maxSize: MOST_BYTES,
  sizeCalculation: ({ width, height }) => 4 * width * height,
  dispose: ({ bitmap }) => bitmap.close(),
});
/** These are the names of the first sprites that a board has tried to draw. */
const shown = new Set<string>();
let storing: ReturnType<typeof setTimeout> | undefined;
let repaint: ReturnType<typeof setTimeout> | undefined;
/** This is the priority of the most urgent sprite that canvases have not been told of, or Infinity. */
let awaited = Number.POSITIVE_INFINITY;

const loader = new SpriteLoader((loaded) => {
  for (const [name, sprite] of loaded) sprites.set(name, sprite);
  if (awaited > PRIORITIES.scenery) return;
  if (loader.mostUrgent > awaited) requestRepaint();
  else repaint ??= setTimeout(requestRepaint, REPAINT_MS);
});

function requestRepaint(): void {
  clearTimeout(repaint);
  repaint = undefined;
  awaited = loader.mostUrgent;
  artLoaded.value++;
}

/** Notes a sprite for the next visit, which is likely to show what this one does. */
function noteShown(name: string): void {
  if (shown.size >= MOST_IN_OPENING || shown.has(name)) return;
  shown.add(name);
  clearTimeout(storing);
  storing = setTimeout(() => loader.openWith([...shown]), STORE_OPENING_MS);
}

function nameOf({ model, seat, facing }: Instance, scale: number): string {
  return `${model.name} ${seat ?? null} ${facing ?? "right"} ${scale}`;
}

function load(instance: Instance, scale: number, priority: number): void {
  const mesh = (): Mesh => meshOf(instance.model, instance.seat, instance.facing);
  const name = nameOf(instance, scale);
  loader.load({ name, scale, priority, mesh });
  awaited = Math.min(awaited, loader.priorityOf(name));
}

/**
 * A larger sprite serves if it is there. A device that has lowered its resolution shrinks sprites that much
 * further, which spares it rendering them all again.
 */
function servingScale(instance: Instance, wanted: number): number {
  const least = scaleFor(wanted);
  const most = (MOST_SHRUNK * wanted * sharpPixelRatio()) / pixelRatio();
  const serves = (scale: number): boolean =>
    scale >= least && scale <= most && sprites.has(nameOf(instance, scale));
  return SCALES.find(serves) ?? least;
}

/** Returns the sprite for `wanted` pixels per unit. Until that has been made, it returns another or none. */
export function spriteOf(instance: Instance, wanted: number): Sprite | undefined {
  const scale = servingScale(instance, wanted);
  const name = nameOf(instance, scale);
  noteShown(name);
  const sprite = sprites.get(name);
  if (sprite) return sprite;
  load(instance, scale, instance.model.style.outline ? PRIORITIES.unit : PRIORITIES.scenery);
  return SCALES.flatMap((other) => sprites.get(nameOf(instance, other)) ?? []).at(-1);
}

/** Has sprites made that will soon be needed, after those that are needed now. */
export function prepareSprites(instances: Instance[], wanted: number): void {
  for (const instance of instances) {
    const scale = servingScale(instance, wanted);
    if (!sprites.has(nameOf(instance, scale))) load(instance, scale, PRIORITIES.unseen);
  }
}

/** Says how much of the art that has been asked for is there. */
export function artProgress(): "land" | "units" | "all" {
  if (awaited === PRIORITIES.unit) return "land";
  return awaited === PRIORITIES.scenery ? "units" : "all";
}

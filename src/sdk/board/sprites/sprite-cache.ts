// Gives boards the sprites of models. A sprite that is missing is made in the background, and
// canvases paint again when it arrives.
import type { Bounds } from "../renderer/depth-map.ts";
import type { Silhouette } from "../renderer/silhouette.ts";
import { type Model, meshOf } from "../solids/model.ts";
import type { Facing } from "../solids/projection.ts";
import { artLoaded } from "../viewport/canvas.ts";
import { prepareWorker, renderInWorker } from "./render-queue.ts";
import { prepareStore, readSprite, storeSprite } from "./sprite-store.ts";

/** A figure is a model in a seat's colours, turned one way. */
export interface Figure {
  model: Model;
  seat?: number | null;
  facing?: Facing;
}

export interface Sprite extends Bounds {
  bitmap: ImageBitmap;
  /** This is in pixels per unit. */
  scale: number;
  silhouette: Silhouette;
}

/**
 * Sprites are rendered at these scales, and shrunk in between. A board starts at a zoom that matches one,
 * because copying pixels is sharper and faster than scaling them.
 */
const SCALES = [0.15, 0.3, 0.6, 0.85, 1.2, 1.7, 2.4];

/** Returns the scale at which to render something that is shown with `wanted` pixels per unit. */
export function scaleFor(wanted: number): number {
  return SCALES.find((scale) => scale > wanted * 0.97) ?? Math.max(...SCALES);
}

/** Units come first, because a player can start with them alone. */
const PRIORITIES = { unit: 0, scenery: 1, unseen: 2 };
type Priority = keyof typeof PRIORITIES;

/** Each figure has a slot for each scale. Null marks a sprite that has been asked for. */
const sprites = new Map<string, (Sprite | null | undefined)[]>();
const missing: Record<Priority, number> = { unit: 0, scenery: 0, unseen: 0 };

prepareWorker();
void prepareStore();

async function load(
  name: string,
  { model, seat, facing }: Figure,
  scale: number,
  priority: Priority,
): Promise<Sprite> {
  const stored = await readSprite(name);
  const rendering =
    stored ??
    (await renderInWorker(PRIORITIES[priority], () => ({
      mesh: meshOf(model, seat ?? 0, facing),
      scale,
    })));
  if (!stored) storeSprite(name, rendering);
  const { pixels, ...rest } = rendering;
  return { ...rest, scale, bitmap: await createImageBitmap(new ImageData(pixels, rest.width)) };
}

function spriteWith(figure: Figure, wanted: number, priority: Priority): Sprite | undefined {
  const key = `${figure.model.name} ${figure.seat ?? 0} ${figure.facing ?? "right"}`;
  const slots = sprites.get(key) ?? [];
  const scale = scaleFor(wanted);
  const slot = SCALES.indexOf(scale);
  if (slots[slot] === undefined) {
    sprites.set(key, slots);
    slots[slot] = null;
    missing[priority]++;
    void load(`${key} ${scale}`, figure, scale, priority).then((sprite) => {
      slots[slot] = sprite;
      missing[priority]--;
      artLoaded.value++;
    });
  }
  return slots[slot] ?? slots.filter(Boolean).at(-1) ?? undefined;
}

/** Returns the sprite for `scale` pixels per unit. Until that has been made, it returns another or none. */
export function spriteOf(figure: Figure, scale: number): Sprite | undefined {
  return spriteWith(figure, scale, figure.model.style.outline ? "unit" : "scenery");
}

/** Has sprites made that will soon be needed, after those that are needed now. */
export function prepareSprites(figures: Figure[], scale: number): void {
  for (const figure of figures) spriteWith(figure, scale, "unseen");
}

/** Says how much of the art that has been asked for is there. */
export function artProgress(): "land" | "units" | "all" {
  if (missing.unit > 0) return "land";
  return missing.scenery > 0 ? "units" : "all";
}

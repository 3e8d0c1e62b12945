// Renders sprites and reads stored ones on a thread of its own, so that a board keeps moving meanwhile.
import type { Bounds } from "../renderer/depth-map.ts";
import { render } from "../renderer/render.ts";
import type { Silhouette } from "../renderer/silhouette.ts";
import type { Mesh } from "../solids/model.ts";
import {
  readOpening,
  readSprites,
  type StoredSprite,
  storeOpening,
  storeSprite,
} from "./sprite-store.ts";

export interface Sprite extends Bounds {
  bitmap: ImageBitmap;
  /** This is in pixels per unit. */
  scale: number;
  silhouette: Silhouette;
}

export type SpriteRequest =
  | { type: "read"; names: string[] }
  | { type: "render"; name: string; mesh: Mesh; scale: number }
  /** Asks for the sprites that the last visit began with. */
  | { type: "open" }
  /** The next visit begins with these sprites. */
  | { type: "opening"; names: string[] };

export interface SpriteReply {
  type: "read" | "render" | "opening";
  /** A sprite is undefined if it is not stored, or could not be rendered. */
  sprites: [name: string, sprite: Sprite | undefined][];
}

async function withBitmap({ pixels, ...rest }: StoredSprite): Promise<Sprite> {
  return { ...rest, bitmap: await createImageBitmap(new ImageData(pixels, rest.width)) };
}

async function reply(
  type: SpriteReply["type"],
  names: string[],
  found: (StoredSprite | undefined)[],
): Promise<void> {
  const made = await Promise.all(
    found.map((stored) => stored && withBitmap(stored).catch(() => undefined)),
  );
  const message: SpriteReply = { type, sprites: names.map((name, index) => [name, made[index]]) };
  postMessage(message, { transfer: made.flatMap((sprite) => sprite?.bitmap ?? []) });
}

function renderAndStore(name: string, mesh: Mesh, scale: number): void {
  let sprite: StoredSprite | undefined;
  try {
    sprite = { ...render(mesh, scale), scale };
    storeSprite(name, sprite);
  } finally {
    void reply("render", [name], [sprite]);
  }
}

self.onmessage = ({ data }: MessageEvent<SpriteRequest>) => {
  if (data.type === "render") renderAndStore(data.name, data.mesh, data.scale);
  else if (data.type === "opening") storeOpening(data.names);
  else if (data.type === "open")
    void readOpening().then(async (names) => reply("opening", names, await readSprites(names)));
  else void readSprites(data.names).then((found) => reply("read", data.names, found));
};

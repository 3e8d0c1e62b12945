// Keeps rendered sprites on the device between visits. If the browser refuses, they are rendered again.
import { createStore, delMany, get, getMany, keys, set } from "idb-keyval";
import type { Rendering } from "../renderer/render.ts";

/** The build sets this to a hash of the source, so that a changed model is rendered again. */
declare const ART_VERSION: string;

export interface StoredSprite extends Rendering {
  scale: number;
}

/** The store holds at most this many sprites. At the zoom of a phone that is about 30 MB. */
const MOST_SPRITES = 400;
/** Safari sometimes never opens a database, so the store is given up after this many milliseconds. */
const PATIENCE_MS = 2000;

const store = createStore("matchstick-sprites", "sprites");
const keyOf = (name: string): string => `${ART_VERSION} ${name}`;
const OPENING = keyOf("opening");

let room = 0;

/** Deletes the sprites of another version. A full store keeps only those that the last visit began with. */
async function open(): Promise<string[]> {
  const [found, opening = []] = await Promise.all([
    keys<string>(store),
    get<string[]>(OPENING, store),
  ]);
  const needed = new Set([OPENING, ...opening.map(keyOf)]);
  const unwanted = found.filter((key) =>
    found.length < MOST_SPRITES ? !key.startsWith(ART_VERSION) : !needed.has(key),
  );
  if (unwanted.length > 0) await delMany(unwanted, store);
  room = MOST_SPRITES - found.length + unwanted.length;
  return opening;
}

const opened = Promise.race([
  open(),
  new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS)),
]);

export function readSprites(names: string[]): Promise<(StoredSprite | undefined)[]> {
  return opened.then(() => getMany<StoredSprite>(names.map(keyOf), store)).catch(() => []);
}

export function storeSprite(name: string, sprite: StoredSprite): void {
  if (room-- > 0) set(keyOf(name), sprite, store).catch(() => {});
}

/** Returns the names of the sprites that the last visit began with. */
export function readOpening(): Promise<string[]> {
  return opened.catch(() => []);
}

export function storeOpening(names: string[]): void {
  opened.then(() => set(OPENING, names, store)).catch(() => {});
}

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
/** Safari sometimes never opens a database, so reads wait for it only this many milliseconds. */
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

const opened = open();
const givenUp = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
// A worker that only renders never reads, and so would leave both rejections unhandled.
void Promise.allSettled([opened, givenUp]);

/** A store that opens late serves the reads that come after that. */
const readable = (): Promise<string[]> => Promise.race([opened, givenUp]);

export function readSprites(names: string[]): Promise<(StoredSprite | undefined)[]> {
  return readable()
    .then(() => getMany<StoredSprite>(names.map(keyOf), store))
    .catch(() => []);
}

/** A new worker renders its first sprites before it knows how much room the store has. */
export function storeSprite(name: string, sprite: StoredSprite): void {
  opened.then(() => (room-- > 0 ? set(keyOf(name), sprite, store) : undefined)).catch(() => {});
}

/** Returns the names of the sprites that the last visit began with. */
export function readOpening(): Promise<string[]> {
  return readable().catch(() => []);
}

export function storeOpening(names: string[]): void {
  opened.then(() => set(OPENING, names, store)).catch(() => {});
}

// Keeps rendered sprites on the device between visits. If the browser refuses, they are rendered again.
import { clear, createStore, get, getMany, keys, set } from "idb-keyval";
import type { Rendering } from "../renderer/render.ts";

/** The build sets this to a hash of the source, so that a changed model is rendered again. */
declare const ART_VERSION: string;

export interface StoredSprite extends Rendering {
  scale: number;
}

/** Past this many sprites, which is about 30 MB, the store is emptied. */
const MOST_SPRITES = 400;

const store = createStore("matchstick-sprites", "sprites");
const keyOf = (name: string): string => `${ART_VERSION} ${name}`;
const OPENING = keyOf("opening");

async function clearIfOutdated(): Promise<void> {
  const found = await keys<string>(store);
  if (found.length > MOST_SPRITES || found.some((key) => !key.startsWith(ART_VERSION)))
    await clear(store);
}

const opened = clearIfOutdated();

export function readSprites(names: string[]): Promise<(StoredSprite | undefined)[]> {
  return opened.then(() => getMany<StoredSprite>(names.map(keyOf), store)).catch(() => []);
}

export function storeSprite(name: string, sprite: StoredSprite): void {
  opened.then(() => set(keyOf(name), sprite, store)).catch(() => {});
}

/** Returns the names of the sprites that the last visit began with. */
export function readOpening(): Promise<string[]> {
  return opened.then(async () => (await get<string[]>(OPENING, store)) ?? []).catch(() => []);
}

export function storeOpening(names: string[]): void {
  opened.then(() => set(OPENING, names, store)).catch(() => {});
}

// Keeps rendered sprites on the device between visits. If the browser refuses, they are rendered again.
import { clear, createStore, get, keys, set } from "idb-keyval";
import type { Rendering } from "../renderer/render.ts";

/** The build sets this to a hash of the source, so that a changed model is rendered again. */
declare const ART_VERSION: string;

/** Past this many sprites, which is about 30 MB, the store is emptied. */
const MOST_SPRITES = 400;

const store = createStore("matchstick-sprites", "sprites");
const keyOf = (name: string): string => `${ART_VERSION} ${name}`;
let storedKeys: Promise<Set<string>> | undefined;

async function readKeys(): Promise<Set<string>> {
  const found = await keys<string>(store);
  const isCurrent =
    found.length <= MOST_SPRITES && found.every((key) => key.startsWith(ART_VERSION));
  if (!isCurrent) await clear(store);
  return new Set(isCurrent ? found : []);
}

/** Starts opening the store. */
export function prepareStore(): Promise<Set<string>> {
  storedKeys ??= readKeys().catch(() => new Set<string>());
  return storedKeys;
}

export async function readSprite(name: string): Promise<Rendering | undefined> {
  if (!(await prepareStore()).has(keyOf(name))) return undefined;
  return get<Rendering>(keyOf(name), store).catch(() => undefined);
}

export function storeSprite(name: string, rendering: Rendering): void {
  prepareStore()
    .then(() => set(keyOf(name), rendering, store))
    .catch(() => {});
}

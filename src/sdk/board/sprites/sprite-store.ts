// Keeps rendered sprites on the device between visits. If the browser refuses, they are rendered again.
import { createStore, delMany, get, getMany, keys, set } from "idb-keyval";
import type { Rendering } from "../renderer/render.ts";

/** The build sets this to a hash of the source, so that a changed model is rendered again. */
declare const ART_VERSION: string;

export interface StoredSprite extends Rendering {
  scale: number;
}

/**
 * A worker stops storing at this many sprites. It counts its own, so two workers can add twice the room.
 * At the zoom of a phone this many take about 30 MB.
 */
const MOST_SPRITES = 400;
/** Safari sometimes never opens a database, and a frozen tab can lock it, so a read waits only this many milliseconds. */
const PATIENCE_MS = 2000;

const store = createStore("matchstick-sprites", "sprites");
const keyOf = (name: string): string => `${ART_VERSION} ${name}`;
const OPENING = keyOf("opening");

let room = 0;

/** Deletes the sprites of another version. A full store keeps only those that the last visit began with. */
async function open(): Promise<string[]> {
  const found = await keys<string>(store);
  const opening = (await get<string[]>(OPENING, store)) ?? [];
  const needed = new Set([OPENING, ...opening.map(keyOf)]);
  const unwanted = found.filter((key) =>
    found.length < MOST_SPRITES ? !key.startsWith(ART_VERSION) : !needed.has(key),
  );
  if (unwanted.length > 0) await delMany(unwanted, store);
  room = MOST_SPRITES - found.length + unwanted.length;
  return opening;
}

const opened = open();
let latest: Promise<unknown> = opened.catch(() => {});

/** Runs one transaction at a time. WebKit locks a database for good if a worker ends with several under way. */
function inTurn<T>(work: (opening: string[]) => T | Promise<T>): Promise<T> {
  const done = latest.then(() => opened).then(work);
  latest = done.catch(() => {});
  return done;
}

/** While a read is overdue, no other is tried. */
let overdue = 0;

/** Returns nothing if the store fails or keeps the read waiting. */
function read<T>(work: (opening: string[]) => T[] | Promise<T[]>): Promise<T[]> {
  if (overdue > 0) return Promise.resolve([]);
  const reading = inTurn(work).catch(() => []);
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      overdue++;
      void reading.then(() => overdue--);
      resolve([]);
    }, PATIENCE_MS);
    void reading.then(resolve).then(() => clearTimeout(timer));
  });
}

export function readSprites(names: string[]): Promise<(StoredSprite | undefined)[]> {
  return read(() => getMany<StoredSprite>(names.map(keyOf), store));
}

/** A new worker renders its first sprites before it knows how much room the store has. */
export function storeSprite(name: string, sprite: StoredSprite): void {
  inTurn(() => (room-- > 0 ? set(keyOf(name), sprite, store) : undefined)).catch(() => {});
}

/** Returns the names of the sprites that the last visit began with. */
export function readOpening(): Promise<string[]> {
  return read((opening) => opening);
}

export function storeOpening(names: string[]): void {
  inTurn(() => set(OPENING, names, store)).catch(() => {});
}

// Keeps a program's variables between calls. What a match stores is an image from some time ago, and the
// host's answers in each call since then. A program depends on nothing else, so repeating those calls
// gives its present image. That image is cached, so calls are repeated only after a restart or an eviction.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { digest } from "../../sdk/game/digest.ts";
import { type CacheEntry, programCache } from "../cache.ts";
import { fromBase64, toBase64 } from "./base64.ts";
import type { Image } from "./images.ts";
import type { Machine } from "./machine.ts";

/** A new image is stored once the calls since the last one pass one of these. That bounds waking. */
const IMAGE_DUE = { calls: 40, characters: 16_000, fuel: 2_500_000 };
/** Programs that start together store their images up to this many calls or half the fuel earlier, and so in different ticks. */
const STAGGER = 16;
/** Answers are compressed from this length on. Beyond the second, an image is stored in their place. */
const ANSWER_LENGTHS = { compressed: 500, most: 100_000 };
const COMPRESSED = "~";
/** Deflate can refer back this many bytes. */
const WINDOW_BYTES = 32 * 1024;
/** A call that has succeeded once needs no limit, but a damaged record must not run for ever. */
const REPEAT_FUEL = 2 * IMAGE_DUE.fuel;

/** This is a program's `memory`. */
export interface History {
  build: string;
  /** This hash of everything that has led to the present image is the image's key in the cache. */
  id: string;
  /** This is null if the calls start from the freshly compiled program. */
  image: string | null;
  calls: Record<number, string>;
  /** The calls used this much. */
  fuel: number;
}

/** This is a program between two calls. */
export interface CachedImage extends CacheEntry {
  image: Image;
  /** A view differs little from the one before, so the previous answers are the dictionary for the next. */
  answers: Uint8Array;
}

export function cachedImageOf(image: Image, answers: Uint8Array = new Uint8Array(0)): CachedImage {
  const dictionary = answers.slice(-WINDOW_BYTES);
  return { image, answers: dictionary, bytes: 500 + image.byteLength + dictionary.length };
}

function dictionaryOf({ answers }: CachedImage): { dictionary?: Uint8Array } {
  return answers.length > 0 ? { dictionary: answers } : {};
}

export function isCached({ id }: History): boolean {
  return programCache.has(id);
}

/** Returns the program as its latest call left it, or null if its history cannot be repeated. */
export function restoreProgram(
  machine: Machine,
  compiled: CachedImage,
  history: History,
): CachedImage | null {
  if (history.build !== machine.build) return null;
  const cached = programCache.get(history.id) as CachedImage | undefined;
  if (cached) return cached;
  let current =
    history.image === null ? compiled : cachedImageOf(machine.images.decode(history.image));
  for (const call of Object.values(history.calls)) {
    const bytes = call.startsWith(COMPRESSED)
      ? inflateSync(fromBase64(call.slice(1)), dictionaryOf(current))
      : strToU8(call);
    const answers = strFromU8(bytes).split("\n");
    const result = machine.run(
      current.image,
      { answer: () => answers.shift() ?? "[]", write() {} },
      REPEAT_FUEL,
    );
    if ("crash" in result) return null;
    current = cachedImageOf(result.image, bytes);
  }
  programCache.set(history.id, current);
  return current;
}

export interface Call {
  /** No answer holds a line break, because each is JSON. */
  answers: string[];
  fuel: number;
  image: Image;
}

/** Returns the history with one more call, and caches the image after it in place of the one before. */
export function extend(
  machine: Machine,
  history: History,
  before: CachedImage,
  { answers, fuel, image }: Call,
): History {
  const text = answers.join("\n");
  const bytes = strToU8(text);
  const earlier = Object.values(history.calls);
  const spent = history.fuel + fuel;
  const record = (): string =>
    text.length < ANSWER_LENGTHS.compressed
      ? text
      : COMPRESSED + toBase64(deflateSync(bytes, { level: 1, mem: 2, ...dictionaryOf(before) }));
  const early = Number.parseInt(history.id.slice(0, 4), 16) % STAGGER;
  const isDue =
    text.length > ANSWER_LENGTHS.most ||
    spent > IMAGE_DUE.fuel * (1 - early / (2 * STAGGER)) ||
    earlier.length >= IMAGE_DUE.calls - early ||
    earlier.reduce((sum, { length }) => sum + length, 0) > IMAGE_DUE.characters;
  const stored = isDue ? machine.images.encode(image) : record();
  const id = digest(history.id, stored);
  programCache.delete(history.id);
  programCache.set(id, cachedImageOf(image, isDue ? undefined : bytes));
  return isDue
    ? { build: history.build, id, image: stored, calls: {}, fuel: 0 }
    : { ...history, id, calls: { ...history.calls, [earlier.length]: stored }, fuel: spent };
}

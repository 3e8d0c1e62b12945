// An image is the state of one program: the blocks of its interpreter's memory that differ from a clean start.
import { deflateSync, inflateSync } from "fflate";
import { fromBase64, toBase64 } from "./base64.ts";
import { MEMORY_BYTES, type Range } from "./layout.ts";

const BLOCK_BYTES = 256;
const BLOCK_WORDS = BLOCK_BYTES / 4;
/** In an image, a block follows its number. */
const ENTRY_WORDS = BLOCK_WORDS + 1;
const SPAN_WORDS = 8192;
const BLOCKS = MEMORY_BYTES / BLOCK_BYTES;

export type Image = Int32Array;

/** Reads and writes the images of one memory. */
export class Images {
  readonly #words: Int32Array;
  readonly #bytes: Uint8Array;

  readonly #clean: Int32Array;
  /** This says for each span whether the clean memory holds only zeros there, which are faster to fill in than to copy. */
  readonly #isZero: boolean[] = [];
  readonly #skipped = new Uint8Array(BLOCKS);

  /** The memory's present contents become the clean start. */
  constructor(buffer: ArrayBuffer) {
    this.#words = new Int32Array(buffer);
    this.#bytes = new Uint8Array(buffer);
    this.#clean = this.#words.slice();
    const isZero = (start: number): boolean =>
      !this.#clean.subarray(start, start + SPAN_WORDS).some(Boolean);
    for (let start = 0; start < this.#clean.length; start += SPAN_WORDS)
      this.#isZero.push(isZero(start));
  }

  /** Overwrites the whole memory, so that nothing of the previous program is left in it. */
  restore(image: Image): void {
    for (const [span, isZero] of this.#isZero.entries()) {
      const [start, end] = [span * SPAN_WORDS, (span + 1) * SPAN_WORDS];
      if (isZero) this.#bytes.fill(0, 4 * start, 4 * end);
      else this.#words.set(this.#clean.subarray(start, end), start);
    }
    for (let entry = 0; entry < image.length; entry += ENTRY_WORDS)
      this.#words.set(
        image.subarray(entry + 1, entry + ENTRY_WORDS),
        (image[entry] as number) * BLOCK_WORDS,
      );
  }

  /** What lies in the `unused` ranges is left out, so that garbage takes no room. */
  capture(unused: Range[]): Image {
    const skipped = this.#skipped.fill(0);
    for (const [start, end] of unused) {
      const [first, last] = [Math.ceil(start / BLOCK_BYTES), Math.floor(end / BLOCK_BYTES)];
      if (first >= last) this.#bytes.fill(0, start, end);
      else {
        skipped.fill(1, first, last);
        this.#bytes.fill(0, start, first * BLOCK_BYTES).fill(0, last * BLOCK_BYTES, end);
      }
    }
    const changed: number[] = [];
    for (let block = 0; block < BLOCKS; block++)
      if (!skipped[block] && this.#differs(block)) changed.push(block);
    const image = new Int32Array(changed.length * ENTRY_WORDS);
    for (const [index, block] of changed.entries()) {
      image[index * ENTRY_WORDS] = block;
      image.set(
        this.#words.subarray(block * BLOCK_WORDS, (block + 1) * BLOCK_WORDS),
        index * ENTRY_WORDS + 1,
      );
    }
    return image;
  }

  /** Returns the image as text. Most words of a changed block are as in the clean start, and are stored as zeros. */
  encode(image: Image): string {
    return toBase64(
      deflateSync(new Uint8Array(this.#xorClean(image.slice()).buffer), { level: 1 }),
    );
  }

  decode(text: string): Image {
    return this.#xorClean(new Int32Array(inflateSync(fromBase64(text)).slice().buffer));
  }

  #differs(block: number): boolean {
    const [words, clean] = [this.#words, this.#clean];
    // Comparing four words at a time is quicker than one by one.
    for (let at = block * BLOCK_WORDS, end = at + BLOCK_WORDS; at < end; at += 4) {
      const difference =
        ((words[at] as number) ^ (clean[at] as number)) |
        ((words[at + 1] as number) ^ (clean[at + 1] as number)) |
        ((words[at + 2] as number) ^ (clean[at + 2] as number)) |
        ((words[at + 3] as number) ^ (clean[at + 3] as number));
      if (difference !== 0) return true;
    }
    return false;
  }

  #xorClean(image: Image): Image {
    for (let entry = 0; entry < image.length; entry += ENTRY_WORDS) {
      const start = (image[entry] as number) * BLOCK_WORDS;
      for (let index = 0; index < BLOCK_WORDS; index++)
        image[entry + 1 + index] =
          (image[entry + 1 + index] as number) ^ (this.#clean[start + index] as number);
    }
    return image;
  }
}

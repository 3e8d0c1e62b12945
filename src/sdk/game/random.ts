import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { digest } from "./digest.ts";
import { at } from "./json.ts";

export type RandomState = readonly number[];

/** This is the only source of randomness that rules and bots may use. */
export class Random {
  readonly #generator: RandomGenerator;

  constructor(state: RandomState) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** Fills all 128 bits of state, because a 32-bit seed could be guessed from a generated map. */
  static seeded(...seed: (string | number)[]): Random {
    const hex = digest(...seed);
    return new Random([0, 8, 16, 24].map((i) => Number.parseInt(hex.slice(i, i + 8), 16) | 0));
  }

  get state(): RandomState {
    return this.#generator.getState();
  }

  /** Returns a number from 0 up to, but not including, 1. */
  float(): number {
    return uniformFloat64(this.#generator);
  }

  /** Returns a whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  chance(probability: number): boolean {
    return this.float() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return at(items, Math.floor(this.float() * items.length));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const pool = [...items];
    for (let last = pool.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [pool[last], pool[other]] = [pool[other] as T, pool[last] as T];
    }
    return pool;
  }
}

import { LIMITS } from "../../engine/limits.ts";
import { problem } from "../../engine/problems.ts";
import type { Env } from "../env.ts";

/** A bucket of requests for each key. It lives in memory: an object that sleeps is not being flooded. */
export class Throttle {
  readonly #burst: number;
  readonly #rate: number;
  readonly #buckets = new Map<string, { left: number; at: number }>();

  constructor(env: Env) {
    this.#burst = Number(env.COMMAND_BURST) || LIMITS.commandBurst;
    this.#rate = Number(env.COMMANDS_PER_SECOND) || LIMITS.commandsPerSecond;
  }

  spend(key: string): void {
    const now = Date.now();
    const bucket = this.#buckets.get(key) ?? { left: this.#burst, at: now };
    const left = Math.min(this.#burst, bucket.left + ((now - bucket.at) / 1000) * this.#rate);
    if (left < 1) throw problem("too_fast", { burst: this.#burst, rate: this.#rate });
    this.#buckets.set(key, { left: left - 1, at: now });
  }
}

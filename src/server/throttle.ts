import { LIMITS } from "../engine/limits.ts";
import { type ProblemCode, problem } from "../engine/problems.ts";
import type { Env } from "./env.ts";

export interface Rate {
  burst: number;
  /** A second. */
  rate: number;
}

export function commandRate(env: Env): Rate {
  return {
    burst: Number(env.COMMAND_BURST) || LIMITS.commandBurst,
    rate: Number(env.COMMANDS_PER_SECOND) || LIMITS.commandsPerSecond,
  };
}

/** A bucket of requests for each key. It lives in memory: an object that sleeps is not being flooded. */
export class Throttle {
  readonly #limit: Rate;
  readonly #refusal: ProblemCode;
  readonly #buckets = new Map<string, { left: number; at: number }>();

  constructor(limit: Rate, refusal: ProblemCode) {
    this.#limit = limit;
    this.#refusal = refusal;
  }

  spend(key = ""): void {
    const { burst, rate } = this.#limit;
    const now = Date.now();
    const bucket = this.#buckets.get(key) ?? { left: burst, at: now };
    const left = Math.min(burst, bucket.left + ((now - bucket.at) / 1000) * rate);
    if (left < 1) throw problem(this.#refusal, { burst, rate });
    this.#buckets.set(key, { left: left - 1, at: now });
  }
}

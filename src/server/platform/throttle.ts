import { type Allowance, afford, type Rate } from "../../engine/allowance.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { ProblemCode } from "../../engine/problems.ts";
import type { Env } from "../env.ts";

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
  readonly #buckets = new Map<string, Allowance>();

  constructor(limit: Rate, refusal: ProblemCode) {
    this.#limit = limit;
    this.#refusal = refusal;
  }

  spend(key = ""): void {
    const after = afford(this.#buckets.get(key), this.#limit, 1, Date.now(), this.#refusal);
    this.#buckets.set(key, after);
  }
}

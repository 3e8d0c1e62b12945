import { type Allowance, afford, type Rate, type RateProblemCode } from "../../engine/allowance.ts";
import { LIMITS } from "../../engine/limits.ts";

export function commandRate(
  env: Partial<Record<"COMMAND_BURST" | "COMMANDS_PER_SECOND", string | number>>,
): Rate {
  return {
    burst: Number(env.COMMAND_BURST) || LIMITS.commandBurst,
    rate: Number(env.COMMANDS_PER_SECOND) || LIMITS.commandsPerSecond,
  };
}

/** A rate limit for each key. It is kept in memory, because an object that is being flooded stays awake. */
export class Throttle {
  readonly #limit: Rate;
  readonly #refusal: RateProblemCode;
  readonly #buckets = new Map<string, Allowance>();

  constructor(limit: Rate, refusal: RateProblemCode) {
    this.#limit = limit;
    this.#refusal = refusal;
  }

  spend(key = ""): void {
    const after = afford(this.#buckets.get(key), this.#limit, 1, Date.now(), this.#refusal);
    this.#buckets.set(key, after);
  }
}

// An allowance is a rate limit, kept as a token bucket. It is plain JSON, so that it can be stored with whatever it limits.
import { type PlainProblemCode, problem } from "./problems.ts";

/** The errors with which a rate limit can refuse. Their sentences take no parameter except the limit. */
export type RateProblemCode = "too_fast" | PlainProblemCode;

export interface Rate {
  /** The capacity of the bucket. */
  burst: number;
  /** What is added each second. */
  rate: number;
}

/** `left` was the balance at the time `at`. It is negative after more was spent than there was. */
export interface Allowance {
  left: number;
  at: number;
}

/** An allowance that was never spent from is full. */
export function balance(allowance: Allowance | undefined, limit: Rate, now: number): number {
  if (!allowance) return limit.burst;
  const earned = (Math.max(0, now - allowance.at) / 1000) * limit.rate;
  return Math.min(limit.burst, allowance.left + earned);
}

export function spend(
  allowance: Allowance | undefined,
  limit: Rate,
  cost: number,
  now: number,
): Allowance {
  return { left: balance(allowance, limit, now) - cost, at: now };
}

/** When a debt will be paid off. If there is none, that time is in the past. */
export function repaidAt(allowance: Allowance | undefined, limit: Rate): number {
  if (!allowance || allowance.left >= 0) return 0;
  return Math.ceil(allowance.at - (allowance.left / limit.rate) * 1000);
}

/** Does what `spend` does, but refuses if the balance is too low. */
export function afford(
  allowance: Allowance | undefined,
  limit: Rate,
  cost: number,
  now: number,
  refusal: RateProblemCode = "too_fast",
): Allowance {
  const after = spend(allowance, limit, cost, now);
  if (after.left < 0) throw problem(refusal, { ...limit });
  return after;
}

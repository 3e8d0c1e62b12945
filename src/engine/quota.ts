// The daily quotas of Cloudflare's free plan, and how use of them is estimated.

/** These are per account and day. `awake` is the seconds that objects are awake. */
export const FREE_QUOTA = {
  rows: 100_000,
  objectRequests: 100_000,
  workerRequests: 100_000,
  awake: 101_562,
} as const;
export type Quota = keyof typeof FREE_QUOTA;
export type Usage = Record<Quota, number>;
export const QUOTAS = Object.keys(FREE_QUOTA) as Quota[];

/** The platform bills this many incoming socket messages as one request. */
export const MESSAGES_PER_REQUEST = 20;
/** How long an object works on one request or tick. Between them it can hibernate, and is not billed. */
export const SECONDS_PER_STEP = 0.02;

const DAY = 86_400_000;

/** The quotas start again at 00:00 UTC. */
export function nextReset(now: number): number {
  return (Math.floor(now / DAY) + 1) * DAY;
}

export function usageFrom(amountOf: (quota: Quota) => number): Usage {
  return Object.fromEntries(QUOTAS.map((quota) => [quota, amountOf(quota)])) as Usage;
}

/** The share that is used of the quota that runs out first. It can be more than 1. */
export function largestShare(usage: Usage): number {
  return Math.max(...QUOTAS.map((quota) => usage[quota] / FREE_QUOTA[quota]));
}

/** How many times `cost` fits into what `used` leaves of every quota. */
export function timesLeft(used: Usage, cost: Usage): number {
  const times = QUOTAS.map((quota) => (FREE_QUOTA[quota] - used[quota]) / cost[quota]);
  return Math.max(0, Math.floor(Math.min(...times)));
}

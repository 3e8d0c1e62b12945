// Counts this isolate's use of the quotas and its faults, in variables that outlast an object's hibernation.
// The tally goes to the Status object during a request that happens anyway, so there is no timer.
import { env, waitUntil } from "cloudflare:workers";
import { MESSAGES_PER_REQUEST, SECONDS_PER_STEP } from "../../engine/quota.ts";
import { stubOf } from "./placement.ts";
import { emptyTally, groupFaults, sumTallies, type Tally } from "./tally.ts";

export const STATUS_NAME = "site";

/** A report costs one object request and one row. A tally with this much of any quota is large enough for that. */
const LARGE = 400;
/** A smaller tally waits this long after the previous report, and less if it holds a fault. */
const WAIT = { usual: 60_000, fault: 2000 };
/** The waits double with this many of the site's reports in a day, which bounds what many isolates cost together. */
const REPORTS_PER_DOUBLING = 80;
const DETAIL_LENGTH = 1200;

/** The clock cannot be read while an isolate starts, so its first request begins the day. */
let tally = emptyTally(0);
let reportsToday = 0;
let reportedAt = 0;
let faultReportedAt = 0;
let retryAt = 0;

/** What this isolate has counted and not yet reported. */
export function unreported(): Tally {
  return tally;
}

/** Whatever fails here is not logged as a fault, because that would cause another report. */
async function deliver(report: Tally): Promise<void> {
  const bindings = env as Env;
  try {
    reportsToday = await stubOf(bindings, bindings.STATUS, STATUS_NAME).add(report);
  } catch {
    tally = sumTallies([tally, report], Date.now());
    retryAt = Date.now() + WAIT.usual;
  }
}

function isDue(now: number): boolean {
  const { used, faults } = tally;
  if (now < retryAt) return false;
  if (Math.max(used.rows, used.objectRequests, used.workerRequests, used.awake) >= LARGE)
    return true;
  const slowdown = 2 ** (reportsToday / REPORTS_PER_DOUBLING);
  if (faults.length > 0 && now - faultReportedAt >= WAIT.fault * slowdown) return true;
  return now - reportedAt >= WAIT.usual * slowdown;
}

function reportIfDue(): void {
  const now = Date.now();
  if (now >= tally.resetsAt) {
    tally = sumTallies([tally], now);
    reportsToday = 0;
    reportedAt = now;
  }
  if (!isDue(now)) return;
  const report = tally;
  tally = emptyTally(now);
  reportedAt = now;
  if (report.faults.length > 0) faultReportedAt = now;
  // The call waits for the running code to end, which may be inside a transaction.
  waitUntil(Promise.resolve(report).then(deliver));
}

export function countWorkerRequest(): void {
  reportIfDue();
  tally.used.workerRequests++;
}

/** A call, an alarm and the closing of a socket are each one request. */
export function countObjectRequest(billedAs = 1): void {
  reportIfDue();
  tally.used.objectRequests += billedAs;
  tally.used.awake += SECONDS_PER_STEP;
}

export function countSocketMessage(): void {
  countObjectRequest(1 / MESSAGES_PER_REQUEST);
}

export function countRows(rows: number): void {
  tally.used.rows += rows;
}

/** For the time that something keeps an object from hibernating. */
export function countAwake(milliseconds: number): void {
  tally.used.awake += milliseconds / 1000;
}

/** `detail` must already be free of secrets. */
export function countFault(where: string, detail: string): void {
  const now = Date.now();
  const start = detail.slice(0, DETAIL_LENGTH);
  const fault = { where, detail: start, count: 1, firstAt: now, lastAt: now };
  tally.faults = groupFaults([...tally.faults, fault], now);
  reportIfDue();
}

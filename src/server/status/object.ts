import { DurableObject } from "cloudflare:workers";
import { type MigrationChain, migrate } from "../../engine/migrations.ts";
import { SECONDS_PER_STEP } from "../../engine/quota.ts";
import { type JsonReply, jsonReply } from "../platform/replies.ts";
import { emptyTally, sumTallies, type Tally } from "../platform/tally.ts";

const STATUS_FORMAT: MigrationChain = { name: "The site's status", version: 1, steps: {} };
const ROW = "status";
const COST_OF_REPORT = { rows: 1, objectRequests: 1, workerRequests: 0, awake: SECONDS_PER_STEP };

interface Stored {
  tally: Tally;
  /** How many reports came on the tally's day. */
  reports: number;
}

/**
 * The one object that adds up the isolates' tallies, in one row. It neither counts nor logs as other objects do,
 * because a report must not cause another.
 */
export class StatusObject extends DurableObject<Env> {
  /** Returns the number of today's reports. */
  add(report: Tally): number {
    const now = Date.now();
    const before = this.#load();
    const own = { ...emptyTally(now), used: COST_OF_REPORT };
    const tally = sumTallies([before.tally, report, own], now);
    const reports = tally.resetsAt === before.tally.resetsAt ? before.reports + 1 : 1;
    const value: Stored = { tally, reports };
    this.ctx.storage.kv.put(ROW, { format: STATUS_FORMAT.version, value });
    return reports;
  }

  read(): JsonReply<Tally> {
    return jsonReply(this.#load().tally);
  }

  #load(): Stored {
    const row = this.ctx.storage.kv.get<{ format: number; value: unknown }>(ROW);
    return row
      ? migrate(STATUS_FORMAT, row.value, row.format)
      : { tally: emptyTally(Date.now()), reports: 0 };
  }
}

import { countObjectRequest, countRows } from "./counting.ts";
import { logFault } from "./logging.ts";
import { deleteRow, putRow } from "./rows.ts";

/** An alarm that is this late may have been lost. Setting it again does no harm if it was not. */
const OVERDUE = 5000;
/** After a failure the alarm waits this long, and twice as long after each further one. */
const RETRY = { first: 1000, longest: 3_600_000 };
/** The number of failures in a row. It is stored, because an object is evicted during a wait of about 10 s. */
const FAILURES_ROW = "alarmFailures";

/** An object's one alarm. Setting it costs a row, so it is only ever moved to an earlier time. */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  #setFor: number | null = null;
  #lastRun = 0;
  #failures = 0;

  /** Call this from the object's constructor. It only reads, because setting there could replace a due alarm. */
  constructor(ctx: DurableObjectState) {
    this.#storage = ctx.storage;
    void ctx.blockConcurrencyWhile(async () => {
      this.#setFor = await ctx.storage.getAlarm();
    });
  }

  /**
   * Runs the object's alarm handler. It never throws, because the platform stops retrying for good after
   * six failures. Instead it logs the failure and sets the alarm again.
   */
  async run(
    info: AlarmInvocationInfo | undefined,
    where: string,
    work: () => Promise<void>,
  ): Promise<void> {
    countObjectRequest();
    this.#setFor = null;
    this.#lastRun = info?.scheduledTime ?? 0;
    try {
      await work();
      this.#failures = 0;
      if (this.#storage.kv.get(FAILURES_ROW)) deleteRow(this.#storage.kv, FAILURES_ROW);
    } catch (error) {
      logFault(where, error);
      this.#countFailure();
      const wait = Math.min(RETRY.first * 2 ** (this.#failures - 1), RETRY.longest);
      this.noLaterThan(Date.now() + wait);
    }
  }

  /** An alarm that is set for an earlier time stays, unless it is overdue. Its handler will call this again. */
  noLaterThan(due: number): void {
    // In workerd, an alarm set for now or earlier, or for before the one that is running, never fires.
    const at = Math.max(due, Date.now() + 1, this.#lastRun + 1);
    if (this.#setFor !== null && this.#setFor <= at && Date.now() - this.#setFor < OVERDUE) return;
    this.#setFor = at;
    countRows(1);
    this.#storage.setAlarm(at).catch(() => {
      this.#setFor = null;
    });
  }

  #countFailure(): void {
    const { kv } = this.#storage;
    this.#failures++;
    try {
      this.#failures = Math.max(this.#failures, (kv.get<number>(FAILURES_ROW) ?? 0) + 1);
      putRow(kv, FAILURES_ROW, this.#failures);
    } catch {
      // Storage itself may be what fails. The count in memory then has to do.
    }
  }
}

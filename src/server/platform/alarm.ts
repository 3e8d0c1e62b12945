/** An alarm that is this late may be lost. Setting it again does no harm if it is not. */
const OVERDUE = 5000;

/** An object's one alarm. Setting it costs a row, so it is moved only to an earlier moment. */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  #armed: number | null = null;
  #lastRun = 0;

  /** Call from the object's constructor. It only reads: setting there could displace a due alarm. */
  constructor(ctx: DurableObjectState) {
    this.#storage = ctx.storage;
    void ctx.blockConcurrencyWhile(async () => {
      this.#armed = await ctx.storage.getAlarm();
    });
  }

  /** Call first in the handler. */
  fired(info: AlarmInvocationInfo | undefined): void {
    this.#armed = null;
    this.#lastRun = info?.scheduledTime ?? 0;
  }

  /** An alarm that is already set for earlier stays, unless it is overdue: its handler will ask again. */
  noLaterThan(due: number): void {
    // An alarm set at or before now, or before the one that is running, stalls the chain.
    const at = Math.max(due, Date.now() + 1, this.#lastRun + 1);
    if (this.#armed !== null && this.#armed <= at && Date.now() - this.#armed < OVERDUE) return;
    this.#armed = at;
    this.#storage.setAlarm(at).catch(() => {
      this.#armed = null;
    });
  }
}

import { phase } from "./tween.ts";

const LENGTH = 220;

/** Lets things fade in and out that would otherwise appear or vanish from one frame to the next. */
export class Fades<Key> {
  readonly #changes = new Map<Key, { shown: boolean; since: number }>();
  #endsAt = 0;

  /** Returns how much of a thing to show, from 0 to 1. Something that is asked about for the first time does not fade. */
  amountOf(key: Key, shown: boolean, now: number): number {
    const last = this.#changes.get(key);
    const change =
      last?.shown === shown ? last : { shown, since: last ? now : Number.NEGATIVE_INFINITY };
    this.#changes.set(key, change);
    this.#endsAt = Math.max(this.#endsAt, change.since + LENGTH);
    const done = phase(now, change.since, LENGTH);
    return shown ? done : 1 - done;
  }

  isRunning(now: number): boolean {
    return now < this.#endsAt;
  }
}

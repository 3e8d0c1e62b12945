import { phase } from "./tween.ts";

const LENGTH = 220;

/** Lets things fade out and in that would otherwise vanish or appear from one frame to the next. */
export class Fades<Key> {
  #hidden: ReadonlySet<Key> | undefined;
  readonly #changedAt = new Map<Key, number>();
  #endsAt = 0;

  /** Says which things are hidden from now on. The first call starts no fade. */
  hide(keys: ReadonlySet<Key>, now: number): void {
    const before = this.#hidden ?? keys;
    this.#hidden = keys;
    for (const key of [...before, ...keys]) {
      if (before.has(key) === keys.has(key)) continue;
      this.#changedAt.set(key, now);
      this.#endsAt = now + LENGTH;
    }
  }

  opacityOf(key: Key, now: number): number {
    const done = phase(now, this.#changedAt.get(key) ?? Number.NEGATIVE_INFINITY, LENGTH);
    return this.#hidden?.has(key) ? 1 - done : done;
  }

  isRunning(now: number): boolean {
    return now < this.#endsAt;
  }
}

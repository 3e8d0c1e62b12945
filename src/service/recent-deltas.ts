import type { Delta } from "../engine/api/types.ts";
import type { Match } from "../engine/match/state.ts";

/** How many deltas are kept for each viewer key. */
const KEPT = { turnBased: 64, realTime: 8 };
/** The deltas that a match keeps have at most this many characters, shared evenly among its viewer keys. */
const KEPT_CHARACTERS = 768 * 1024;

interface Kept {
  deltas: { version: number; text: string }[];
  characters: number;
}

/** The latest deltas, for a client that was briefly away. One that was away for longer gets a full reply. */
export class RecentDeltas {
  /** Text is a fraction of the size of the objects, and makes no work for the garbage collector. */
  readonly #byKey = new Map<string, Kept>();

  add({ game, state }: Match, viewerKey: string, version: number, text: string): void {
    const count = game.realTime ? KEPT.realTime : KEPT.turnBased;
    const share = KEPT_CHARACTERS / (state.seats.length + 2);
    const kept = this.#byKey.get(viewerKey) ?? { deltas: [], characters: 0 };
    kept.deltas.push({ version, text });
    kept.characters += text.length;
    while (kept.deltas.length > count || kept.characters > share)
      kept.characters -= kept.deltas.shift()?.text.length ?? 0;
    this.#byKey.set(viewerKey, kept);
  }

  /** The deltas from version `after` to `current`, or null if they are not all kept. */
  since(viewerKey: string, after: number, current: number): Delta[] | null {
    const missed = (this.#byKey.get(viewerKey)?.deltas ?? []).filter(
      ({ version }) => version > after,
    );
    return missed.length === current - after ? missed.map(({ text }) => JSON.parse(text)) : null;
  }

  forget(viewerKey: string): void {
    this.#byKey.delete(viewerKey);
  }
}

// The limits on those who wait to hear from a match.
import { LIMITS } from "../../engine/limits.ts";
import { presenceKey } from "../../engine/match/seats/presence.ts";
import { problem } from "../../engine/problems.ts";
import type { Subscriber } from "./subscribers.ts";

/** A socket, a stream or a held request. */
export interface Line {
  subscriber: Subscriber;
  end(): void;
}

/**
 * Ends a line where a new one would pass a limit. A seat displaces its own oldest. In a full match a
 * spectator gives way to a player, and failing that, whoever holds the most.
 */
export function makeRoom(lines: Line[], newcomer: Subscriber): void {
  const holderOf = (subscriber: Subscriber): string | null =>
    subscriber.tokenHash && `${presenceKey(subscriber)} ${Boolean(subscriber.claimed)}`;
  const oldestFirst = lines.toSorted(
    (a, b) => (a.subscriber.since ?? 0) - (b.subscriber.since ?? 0),
  );
  const byHolder = Map.groupBy(oldestFirst, ({ subscriber }) => holderOf(subscriber));
  const holder = holderOf(newcomer);
  const own = byHolder.get(holder) ?? [];
  if (holder !== null && own.length >= LIMITS.socketsPerSeat) own[0]?.end();
  else if (lines.length >= LIMITS.socketsPerMatch) {
    if (holder === null) throw problem("too_many_sockets", { limit: LIMITS.socketsPerMatch });
    const [most] = [...byHolder.values()].sort((a, b) => b.length - a.length);
    (byHolder.get(null) ?? most)?.[0]?.end();
  }
}

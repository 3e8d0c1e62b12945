// The limits on those who wait to hear from a match.
import { LIMITS } from "../../engine/limits.ts";
import { presenceKey } from "../../engine/match/presence.ts";
import { problem } from "../../engine/problems.ts";
import type { Listener } from "./audience.ts";

/** A socket, a stream or a held request. */
export interface Line {
  listener: Listener;
  end(): void;
}

/**
 * Ends a line where a new one would pass a limit. A seat displaces its own oldest. In a full match a
 * spectator gives way to a player, and failing that, whoever holds the most.
 */
export function makeRoom(lines: Line[], newcomer: Listener): void {
  const holderOf = (listener: Listener): string | null =>
    listener.tokenHash && `${presenceKey(listener)} ${Boolean(listener.claimed)}`;
  const oldestFirst = lines.toSorted((a, b) => (a.listener.since ?? 0) - (b.listener.since ?? 0));
  const byHolder = Map.groupBy(oldestFirst, ({ listener }) => holderOf(listener));
  const holder = holderOf(newcomer);
  const own = byHolder.get(holder) ?? [];
  if (holder !== null && own.length >= LIMITS.socketsPerSeat) own[0]?.end();
  else if (lines.length >= LIMITS.socketsPerMatch) {
    if (holder === null) throw problem("too_many_sockets", { limit: LIMITS.socketsPerMatch });
    const [most] = [...byHolder.values()].sort((a, b) => b.length - a.length);
    (byHolder.get(null) ?? most)?.[0]?.end();
  }
}

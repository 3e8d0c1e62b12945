import { useEffect } from "preact/hooks";
import type { ClassClient } from "./class-client.ts";
import { CLASS_POLLING, OVERVIEW_INTERVAL } from "./polling.ts";

/** A poll follows this many milliseconds after a change, so that many pupils joining at once cause one request. */
const DELAY_AFTER_CHANGE = 150;

/** Calls `poll` regularly, and after each change to the class. It stops while the page is hidden or idle. */
export function usePoll(client: ClassClient, poll: () => Promise<unknown>): void {
  const version = client.connection.reply.value?.version;
  useEffect(() => {
    const stop = new AbortController();
    let activeAt = Date.now();
    const pollIfWatched = (): void => {
      const isIdle = Date.now() - activeAt > CLASS_POLLING.idleAfter;
      if (document.hidden || isIdle || client.connection.failure.peek()) return;
      // An error is ignored here, because the connection reports any lasting failure.
      poll().catch(() => {});
    };
    const first = setTimeout(pollIfWatched, DELAY_AFTER_CHANGE);
    const later = setInterval(pollIfWatched, OVERVIEW_INTERVAL);
    for (const type of ["pointerdown", "keydown"])
      addEventListener(
        type,
        () => {
          activeAt = Date.now();
        },
        stop,
      );
    return () => {
      clearTimeout(first);
      clearInterval(later);
      stop.abort();
    };
  }, [client, version]);
}

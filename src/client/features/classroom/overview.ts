import { useEffect, useState } from "preact/hooks";
import type { Overview } from "../../../engine/api/types.ts";
import type { ClassClient } from "./class-client.ts";
import { CLASS_POLLING, OVERVIEW_INTERVAL } from "./polling.ts";

/**
 * The overview is fetched this many milliseconds after a change, so that many pupils joining at once cause
 * one request.
 */
const DELAY_AFTER_CHANGE = 150;

/** Polls who is present and how the matches stand. It stops while the page is hidden or idle. */
export function useOverview(client: ClassClient): Overview {
  const [overview, setOverview] = useState<Overview>({
    present: {},
    reports: {},
    failing: [],
    heavy: [],
  });
  const version = client.connection.reply.value?.version;
  useEffect(() => {
    const stop = new AbortController();
    let activeAt = Date.now();
    const poll = (): void => {
      if (
        document.hidden ||
        Date.now() - activeAt > CLASS_POLLING.idleAfter ||
        client.connection.failure.peek()
      )
        return;
      // An error is ignored here, because the connection reports any lasting failure.
      client.call("POST /api/classes/{code}/overview").then(setOverview, () => {});
    };
    const first = setTimeout(poll, DELAY_AFTER_CHANGE);
    const later = setInterval(poll, OVERVIEW_INTERVAL);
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
  return overview;
}

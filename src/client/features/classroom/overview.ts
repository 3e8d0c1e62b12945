import { useEffect, useState } from "preact/hooks";
import type { Overview } from "../../../engine/api/types.ts";
import type { ClassLink } from "./link.ts";
import { OVERVIEW_EVERY, PACING } from "./pacing.ts";

/**
 * The overview is fetched this many milliseconds after a change, so that many pupils joining at once cause
 * one request.
 */
const AFTER_A_CHANGE = 150;

/** Polls who is present and how the matches stand. It stops while the page is hidden or idle. */
export function useOverview(link: ClassLink): Overview {
  const [overview, setOverview] = useState<Overview>({
    present: {},
    reports: {},
    failing: [],
    heavy: [],
  });
  const version = link.connection.match.value?.version;
  useEffect(() => {
    const stop = new AbortController();
    let activeAt = Date.now();
    const ask = (): void => {
      if (
        document.hidden ||
        Date.now() - activeAt > PACING.idleAfter ||
        link.connection.failure.peek()
      )
        return;
      // An error is ignored here, because the connection reports any lasting failure.
      link.call("POST /api/classes/{code}/overview").then(setOverview, () => {});
    };
    const first = setTimeout(ask, AFTER_A_CHANGE);
    const later = setInterval(ask, OVERVIEW_EVERY);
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
  }, [link, version]);
  return overview;
}

import { useEffect } from "preact/hooks";

/** A refresh can cost a request for every match, so refreshing stops when the page has not been touched for a while. */
const REFRESH = { every: 20_000, for: 600_000 };

/**
 * Calls `refresh` at once, whenever the user comes back to the page, and regularly while it is in use. Only
 * the last kind of call is `isRoutine`. The signal is aborted when `inputs` change or the component is removed.
 */
export function useRefresh(
  refresh: (isRoutine: boolean, signal: AbortSignal) => Promise<void>,
  inputs: unknown[],
  every = REFRESH.every,
): void {
  useEffect(() => {
    const stop = new AbortController();
    let activeAt = Date.now();
    const refreshIfShown = (isRoutine: boolean): void => {
      if (!document.hidden) void refresh(isRoutine, stop.signal);
    };
    const noteActivity = (): void => {
      activeAt = Date.now();
    };
    const comeBack = (): void => {
      noteActivity();
      refreshIfShown(false);
    };
    comeBack();
    const timer = setInterval(
      () => Date.now() - activeAt < REFRESH.for && refreshIfShown(true),
      every,
    );
    document.addEventListener("visibilitychange", comeBack, stop);
    addEventListener("online", comeBack, stop);
    addEventListener("pointerdown", noteActivity, stop);
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, [...inputs, every]);
}

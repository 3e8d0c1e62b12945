/** Resolves after `ms`, or at once when `stop` is aborted. */
export function sleep(ms: number, stop?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      stop?.removeEventListener("abort", done);
      resolve();
    };
    const timer = setTimeout(done, stop?.aborted ? 0 : ms);
    stop?.addEventListener("abort", done);
  });
}

/**
 * Returns a delay of up to 8 s. It has jitter, so that a whole class does not reconnect at the same
 * moment.
 */
export function backoff(failures: number): number {
  return Math.min(8000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
}

// This code runs in the sandbox's worker, before the player's own source.

export interface CallResult {
  /**
   * This is the player's return value as text. It is null if the function threw or does not exist.
   */
  returned: string | null;
  printed: string[];
  error: { message: string; line: number } | null;
}

/**
 * This function is sent as source text, so it can use nothing from around it. `find` returns the
 * player's function, if they defined one.
 */
export function workerMain(
  find: () => ((text: string) => unknown) | null,
  timeLimit: number,
  overran: string,
): void {
  const limits = { lines: 50, characters: 200 };
  let printed: string[] = [];
  let finish: ((returned: string | null, error: CallResult["error"]) => void) | null = null;
  let startupError: CallResult["error"] = null;

  const show = (value: unknown): string => {
    try {
      const isData = typeof value === "object" && !(value instanceof Error);
      return isData ? JSON.stringify(value) : String(value);
    } catch {
      return String(value);
    }
  };
  const print = (...values: unknown[]): void => {
    if (printed.length < limits.lines)
      printed.push(values.map(show).join(" ").slice(0, limits.characters));
  };
  Object.assign(console, { log: print, info: print, warn: print, error: print, debug: print });

  // loop-guard.ts adds the calls. An inner loop gets a little longer, so that an endless loop around it
  // stops first. Reading the clock is slow, so each depth of loops does it only now and then.
  let deadline = Date.now() + timeLimit;
  const passes = new Uint8Array(64);
  const __guard = (line: number, depth: number): void => {
    passes[depth] = (passes[depth] ?? 0) + 1;
    if (passes[depth] === 0 && Date.now() > deadline + 40 * depth) throw { message: overran, line };
  };
  Object.assign(globalThis, { __guard, print });

  // Errors are left uncaught, because only an error event carries the line number in every browser.
  addEventListener("error", (event) => {
    event.preventDefault();
    const error =
      event.error?.message === overran
        ? event.error
        : { message: event.message.slice(0, limits.characters), line: event.lineno };
    if (finish) finish(null, error);
    else startupError = error;
  });

  addEventListener("message", ({ ports: [port] }) => {
    if (!port) return;
    port.onmessage = ({ data }) => {
      const done = (returned: string | null, error: CallResult["error"]): void => {
        port.postMessage({ returned, printed, error });
        [printed, finish, startupError] = [[], null, null];
      };
      finish = done;
      deadline = Date.now() + timeLimit;
      const answer = startupError ? null : find();
      if (answer) done(String(answer(data)).slice(0, limits.characters), null);
      else done(null, startupError);
    };
  });
  // The player's code gets a `postMessage` that does nothing. Nobody needs its messages, and a
  // flood of them would block the frame's thread.
  const postToFrame = postMessage;
  Object.assign(globalThis, { postMessage: () => {} });
  postToFrame("running");
}

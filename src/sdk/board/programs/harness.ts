// What runs in the sandbox's worker, ahead of the player's own text.

export interface Called {
  /** What the player's function returned, as text; null if it threw or does not exist. */
  returned: string | null;
  printed: string[];
  error: { message: string; line: number } | null;
}

/**
 * This function is sent as source text, so it can use nothing from around it. `find` returns the
 * player's function, if they defined one.
 */
export function harness(find: () => ((text: string) => unknown) | null): void {
  const most = { lines: 50, characters: 200 };
  let printed: string[] = [];
  let finish: ((returned: string | null, error: Called["error"]) => void) | null = null;
  let early: Called["error"] = null;

  const show = (value: unknown): string => {
    try {
      const isData = typeof value === "object" && !(value instanceof Error);
      return isData ? JSON.stringify(value) : String(value);
    } catch {
      return String(value);
    }
  };
  const print = (...values: unknown[]): void => {
    if (printed.length < most.lines)
      printed.push(values.map(show).join(" ").slice(0, most.characters));
  };
  Object.assign(console, { log: print, info: print, warn: print, error: print, debug: print });

  // Left uncaught, an error brings its line along in every browser.
  addEventListener("error", (event) => {
    event.preventDefault();
    const error = { message: event.message.slice(0, most.characters), line: event.lineno };
    if (finish) finish(null, error);
    else early = error;
  });

  addEventListener("message", ({ ports: [port] }) => {
    if (!port) return;
    port.onmessage = ({ data }) => {
      const done = (returned: string | null, error: Called["error"]): void => {
        port.postMessage({ returned, printed, error });
        [printed, finish, early] = [[], null, null];
      };
      finish = done;
      const answer = early ? null : find();
      if (answer) done(String(answer(data)).slice(0, most.characters), null);
      else done(null, early);
    };
  });
  // Nothing listens outside, and a flood of these would cost the frame's thread.
  const announce = postMessage;
  Object.assign(globalThis, { postMessage: () => {} });
  announce("running");
}

// Runs a player's JavaScript in a worker inside public/sandbox.html. That frame has no network
// access, and its own origin keeps it away from this page's storage.
import { type CallResult, workerMain } from "./worker-main.ts";

/** One call may take `TIME_LIMIT` milliseconds, and loading the sandbox may take `LOAD_LIMIT`. */
export const TIME_LIMIT = 500;
const LOAD_LIMIT = 15_000;
/** A loop that passes the limit has this many more milliseconds to stop itself and name its line. */
const GRACE = 250;
/** This is the message of the error with which such a loop stops. */
export const OVERRAN = "overran";
const WORKER_SOURCE = String(workerMain);
const PREAMBLE_LINES = WORKER_SOURCE.split("\n").length;

export type Outcome = CallResult | typeof OVERRAN | "unavailable";

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #calls = new MessageChannel();
  readonly #control = new MessageChannel();
  /**
   * This resolves with null once the source is running. If it could not start, this holds the
   * outcome of every call.
   */
  readonly #started: Promise<Outcome | null>;

  /** `name` is the function in `source` that the method `call` calls. */
  constructor(source: string, name: string) {
    const find = `() => typeof ${name} === "function" ? ${name} : null`;
    const preamble = `(${WORKER_SOURCE})(${find}, ${TIME_LIMIT}, "${OVERRAN}");\n`;
    // The parser is large, and the program can also run without its guards.
    const guarded = import("./loop-guard.ts").then(
      ({ withLoopGuards }) => withLoopGuards(source),
      () => source,
    );
    const frame = this.#frame;
    this.#started = new Promise((resolve) => {
      setTimeout(resolve, LOAD_LIMIT, "unavailable");
      this.#control.port1.onmessage = ({ data: error }: MessageEvent<CallResult["error"]>) =>
        resolve(error && { returned: null, printed: [], error });
    });
    frame.onload = async () =>
      frame.contentWindow?.postMessage(preamble + (await guarded), "*", [
        this.#calls.port2,
        this.#control.port2,
      ]);
    frame.setAttribute("sandbox", "allow-scripts");
    Object.assign(frame, { hidden: true, src: "/sandbox" });
    document.body.append(frame);
  }

  /**
   * Make only one call at a time. After any outcome but a `CallResult`, stop this sandbox and make
   * a new one.
   */
  async call(text: string): Promise<Outcome> {
    const outcome = (await this.#started) ?? (await this.#ask(text));
    if (typeof outcome === "string" || !outcome.error || outcome.error.message === OVERRAN)
      return outcome;
    return { ...outcome, error: { ...outcome.error, line: outcome.error.line - PREAMBLE_LINES } };
  }

  stop(): void {
    this.#control.port1.postMessage("stop");
    this.#calls.port1.close();
    this.#frame.remove();
  }

  #ask(text: string): Promise<Outcome> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, TIME_LIMIT + GRACE, OVERRAN);
      this.#calls.port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        resolve(data);
      };
      this.#calls.port1.postMessage(text);
    });
  }
}

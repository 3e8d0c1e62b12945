// A player's JavaScript, in a worker inside public/sandbox.html: no network, and an origin of its
// own, so none of this page's storage.
import { type Called, harness } from "./harness.ts";

/** In milliseconds: for one call, and for the sandbox to load. */
export const TIME_LIMIT = 500;
const LOAD_LIMIT = 15_000;
const HARNESS = String(harness);
const PREAMBLE_LINES = HARNESS.split("\n").length;

export type Outcome = Called | "overran" | "unavailable";

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #calls = new MessageChannel();
  readonly #control = new MessageChannel();
  /** Null once the text runs; otherwise what every call comes to. */
  readonly #started: Promise<Outcome | null>;

  /** `name` is the function of `source` that `call` calls. */
  constructor(source: string, name: string) {
    const preamble = `(${HARNESS})(() => typeof ${name} === "function" ? ${name} : null);\n`;
    const frame = this.#frame;
    this.#started = new Promise((resolve) => {
      setTimeout(resolve, LOAD_LIMIT, "unavailable");
      this.#control.port1.onmessage = ({ data: error }: MessageEvent<Called["error"]>) =>
        resolve(error && { returned: null, printed: [], error });
    });
    frame.onload = () =>
      frame.contentWindow?.postMessage(preamble + source, "*", [
        this.#calls.port2,
        this.#control.port2,
      ]);
    frame.setAttribute("sandbox", "allow-scripts");
    Object.assign(frame, { hidden: true, src: "/sandbox" });
    document.body.append(frame);
  }

  /** One at a time. After anything but a `Called`, stop this sandbox and make a new one. */
  async call(text: string): Promise<Outcome> {
    const outcome = (await this.#started) ?? (await this.#ask(text));
    if (typeof outcome === "string" || !outcome.error) return outcome;
    return { ...outcome, error: { ...outcome.error, line: outcome.error.line - PREAMBLE_LINES } };
  }

  stop(): void {
    this.#control.port1.postMessage("stop");
    this.#calls.port1.close();
    this.#frame.remove();
  }

  #ask(text: string): Promise<Outcome> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, TIME_LIMIT, "overran");
      this.#calls.port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        resolve(data);
      };
      this.#calls.port1.postMessage(text);
    });
  }
}

// Commands on their way. Each keeps its id through every retry, so the server plays it once.
import { signal } from "@preact/signals";
import type { CommandRequest } from "../../engine/protocol.ts";
import { ApiError, randomKey } from "../api.ts";
import type { Connection } from "./connection.ts";
import { backoff, sleep } from "./sleep.ts";

/** In real time a polling client waits for its next poll, which keeps a lesson within the quota. */
const REAL_TIME_GRACE = 3500;

export class Outbox {
  /** Sent, and not yet part of the connection's view. */
  readonly #pending = signal<CommandRequest[]>([]);
  /** Accepted, with the version that each made. The screen may still be showing an earlier one. */
  #accepted: { command: unknown; version: number }[] = [];
  readonly #connection: Connection;
  readonly #realTime: boolean;
  #previous: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(connection: Connection, realTime: boolean) {
    this.#connection = connection;
    this.#realTime = realTime;
  }

  /** Resolves once the view holds the command, and rejects with its refusal. */
  async send(command: unknown): Promise<void> {
    const request = { id: randomKey(), command };
    if (this.#pending.peek().length === 0) this.#previous = Promise.resolve();
    this.#pending.value = [...this.#pending.peek(), request];
    // Turn by turn, a command waits for the one before it, and is dropped if that is refused.
    const done = this.#realTime
      ? this.#deliver(request)
      : this.#previous.then(() => this.#deliver(request));
    this.#previous = done;
    try {
      const version = await done;
      this.#accepted.push({ command, version });
    } finally {
      this.#pending.value = this.#pending.peek().filter((other) => other !== request);
    }
  }

  /** The commands that the view at `shown` does not hold yet. Earlier ones are forgotten. */
  missingFrom(shown: number): unknown[] {
    this.#accepted = this.#accepted.filter(({ version }) => version > shown);
    return [...this.#accepted, ...this.#pending.value].map(({ command }) => command);
  }

  close(): void {
    this.#closed = true;
  }

  async #deliver(unsent: CommandRequest): Promise<number> {
    const connection = this.#connection;
    const request = this.#realTime
      ? unsent
      : { ...unsent, basedOn: connection.match.peek()?.version };
    for (let failures = 0; ; failures++) {
      try {
        const version = await connection.deliver(request);
        await connection.reach(version, this.#realTime ? REAL_TIME_GRACE : 0);
        return version;
      } catch (error) {
        const known = error instanceof ApiError ? error : null;
        if (known?.body.code === "stale") await connection.catchUp();
        if (!known?.passing || this.#closed) throw error;
        await sleep(backoff(failures));
      }
    }
  }
}

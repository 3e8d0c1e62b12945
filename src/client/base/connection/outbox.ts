// Commands on their way. Each keeps its id through every retry and reload, so the server plays it once.
import { signal } from "@preact/signals";
import type { CommandRequest } from "../../../engine/api/types.ts";
import { ApiError, randomKey } from "../api/request.ts";
import type { Slot } from "../storage/unconfirmed.ts";
import type { MatchConnection } from "./match-connection.ts";
import { backoff, sleep } from "./sleep.ts";

/** In real time a polling client waits for its next poll, which keeps a lesson within the quota. */
const REAL_TIME_GRACE = 3500;

interface Queued extends CommandRequest {
  /** It is sent without `basedOn`. */
  unconditional?: boolean;
}

export interface Unsent {
  pending: Queued[];
  held: Queued[];
}

/** A command was not sent, because the one before it was refused. */
export class Held extends Error {}

/** Whether the command itself may be right, so that its sender should decide whether it goes again. */
function isWorthKeeping(error: unknown): boolean {
  if (!(error instanceof ApiError)) return true;
  return error.status >= 429 || ["stale", "paused"].includes(error.body.code);
}

/** By slot. An outbox goes on after its page was left, until a newer one takes over its commands. */
const owners = new Map<string, Outbox>();

export class Outbox {
  /** Sent, and not yet part of the connection's view. */
  readonly pending = signal<Queued[]>([]);
  /** Turn by turn: those that wait for their sender to say whether they still apply. */
  readonly held = signal<Queued[]>([]);
  /** Accepted, with the version that each made. The screen may still be showing an earlier one. */
  #accepted: { command: unknown; version: number }[] = [];
  readonly #connection: MatchConnection;
  readonly #realTime: boolean;
  readonly #slot: Slot<Unsent> | undefined;
  #previous: Promise<number | undefined> = Promise.resolve(undefined);
  #closed = false;

  constructor(connection: MatchConnection, realTime: boolean, slot?: Slot<Unsent>) {
    this.#connection = connection;
    this.#realTime = realTime;
    this.#slot = slot;
    if (!slot) return;
    owners.get(slot.name)?.close();
    owners.set(slot.name, this);
  }

  /** Sends what an earlier page left. Rejects with the first refusal. */
  async resume(): Promise<void> {
    const { pending = [], held = [] } = this.#slot?.read() ?? {};
    this.held.value = held;
    await Promise.all(pending.map((request) => this.#enqueue(request)));
  }

  /** Resolves once the view holds the command, and rejects with its refusal. */
  send(command: unknown, unconditional = false): Promise<void> {
    return this.#enqueue({ id: randomKey(), command, unconditional });
  }

  /** Sends the held commands, as given on the match as it is now. */
  async sendHeld(): Promise<void> {
    const held = this.held.peek();
    this.held.value = [];
    await Promise.all(held.map((request) => this.#enqueue({ ...request, basedOn: undefined })));
  }

  dropHeld(): void {
    this.held.value = [];
    this.#save();
  }

  /** The commands that the view at `shown` does not hold yet. Earlier ones are forgotten. */
  missingFrom(shown: number): unknown[] {
    this.#accepted = this.#accepted.filter(({ version }) => version > shown);
    return [...this.#accepted, ...this.pending.value].map(({ command }) => command);
  }

  /** Stops trying. What is stored stays for the next outbox. */
  close(): void {
    this.#closed = true;
  }

  #save(): void {
    const unsent = { pending: this.pending.peek(), held: this.held.peek() };
    if (!this.#closed)
      this.#slot?.write(unsent.pending.length + unsent.held.length > 0 ? unsent : null);
  }

  async #enqueue(request: Queued): Promise<void> {
    if (this.pending.peek().length === 0) this.#previous = Promise.resolve(undefined);
    this.pending.value = [...this.pending.peek(), request];
    this.#save();
    // Turn by turn, a command waits for the one before it, and builds on the version that that one made.
    const done = this.#realTime
      ? this.#deliver(request)
      : this.#previous.then(
          (version) => this.#deliver(this.#based(request, version)),
          () => Promise.reject(new Held()),
        );
    this.#previous = done;
    try {
      const version = await done;
      this.#accepted.push({ command: request.command, version });
    } catch (error) {
      if (!this.#realTime && isWorthKeeping(error))
        this.held.value = [...this.held.peek(), request];
      throw error;
    } finally {
      this.pending.value = this.pending.peek().filter((other) => other !== request);
      this.#save();
    }
  }

  #based(request: Queued, version = this.#connection.match.peek()?.version): Queued {
    if (!request.unconditional) request.basedOn ??= version;
    this.#save();
    return request;
  }

  async #deliver({ id, command, basedOn }: Queued): Promise<number> {
    const connection = this.#connection;
    for (let failures = 0; !this.#closed; failures++) {
      try {
        const version = await connection.sendCommand({ id, command, basedOn });
        await connection.reach(version, this.#realTime ? REAL_TIME_GRACE : 0);
        return version;
      } catch (error) {
        const known = error instanceof ApiError ? error : null;
        if (known?.body.code === "stale") await connection.catchUp();
        if (!known?.passing) throw error;
        await sleep(backoff(failures));
      }
    }
    throw new Held();
  }
}

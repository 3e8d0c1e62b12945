// Queues a seat's commands. Each keeps its id through every retry and reload, so the server runs it once.
import { signal } from "@preact/signals";
import type { CommandRequest } from "../../../engine/api/types.ts";
import { ApiError } from "../api/api-error.ts";
import { randomKey } from "../api/random-key.ts";
import type { Slot } from "../storage/unconfirmed.ts";
import type { MatchConnection } from "./match-connection.ts";
import { backoff, sleep } from "./sleep.ts";

/**
 * In real time, a polling client sees its command's effect with its next poll. That keeps a lesson within
 * the quota.
 */
const REAL_TIME_GRACE = 3500;

interface Queued extends CommandRequest {
  /** An unconditional command is sent without `basedOn`. */
  unconditional?: boolean;
}

export interface Unsent {
  pending: Queued[];
  held: Queued[];
}

/** A command was not sent, because the one before it was refused. */
export class NotSentError extends Error {}

/**
 * Says whether the command itself may be valid, so that the player should decide whether to send it again.
 */
function shouldHold(error: unknown): boolean {
  if (!(error instanceof ApiError)) return true;
  return error.status >= 429 || ["stale", "paused"].includes(error.body.code);
}

/**
 * Maps each storage slot to its outbox. An outbox keeps sending after its page was left, until a newer one
 * replaces it.
 */
const owners = new Map<string, Outbox>();

export class Outbox {
  /** These commands are being sent, and the connection's view does not contain them yet. */
  readonly pending = signal<Queued[]>([]);
  /** In a turn-based game, these commands were not run, and wait for the player to send or discard them. */
  readonly held = signal<Queued[]>([]);
  /**
   * These commands were accepted, each with the version that it made. The screen may still show an earlier
   * version.
   */
  #accepted: { command: unknown; version: number }[] = [];
  /**
   * From this version on, the view may contain a pending command: the server has said so, or its answer
   * was lost.
   */
  readonly #containedFrom = new WeakMap<Queued, number>();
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

  /** Sends the commands that an earlier page left in storage. It rejects with the first refusal. */
  async resume(): Promise<void> {
    const { pending = [], held = [] } = this.#slot?.read() ?? {};
    this.held.value = held;
    await Promise.all(pending.map((request) => this.#enqueue(request)));
  }

  /** Resolves once the view contains the command, and rejects if the command is refused. */
  send(command: unknown, unconditional = false): Promise<void> {
    return this.#enqueue({ id: randomKey(), command, unconditional });
  }

  /** Sends the held commands again, based on the match's current version. */
  async sendHeld(): Promise<void> {
    const held = this.held.peek();
    this.held.value = [];
    await Promise.all(held.map((request) => this.#enqueue({ ...request, basedOn: undefined })));
  }

  dropHeld(): void {
    this.held.value = [];
    this.#save();
  }

  /**
   * Returns the commands that version `shown` does not contain yet, and forgets the accepted ones that it
   * does.
   */
  missingFrom(shown: number): unknown[] {
    this.#accepted = this.#accepted.filter(({ version }) => version > shown);
    const unseen = this.pending.value.filter(
      (one) => shown < (this.#containedFrom.get(one) ?? Infinity),
    );
    return [...this.#accepted, ...unseen].map(({ command }) => command);
  }

  /** Stops retrying. The stored commands remain for the next outbox. */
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
    // In a turn-based game, a command waits for the one before it, and is based on the version that that
    // one made.
    const done = this.#realTime
      ? this.#deliver(request)
      : this.#previous.then(
          (version) => this.#deliver(this.#withBaseVersion(request, version)),
          () => Promise.reject(new NotSentError()),
        );
    this.#previous = done;
    try {
      const version = await done;
      this.#accepted.push({ command: request.command, version });
    } catch (error) {
      if (!this.#realTime && shouldHold(error)) this.held.value = [...this.held.peek(), request];
      throw error;
    } finally {
      this.pending.value = this.pending.peek().filter((other) => other !== request);
      this.#save();
    }
  }

  #withBaseVersion(request: Queued, version = this.#connection.reply.peek()?.version): Queued {
    if (!request.unconditional) request.basedOn ??= version;
    this.#save();
    return request;
  }

  async #deliver(request: Queued): Promise<number> {
    const { id, command, basedOn } = request;
    const connection = this.#connection;
    for (let failures = 0; !this.#closed; failures++) {
      const next = (connection.reply.peek()?.version ?? 0) + 1;
      try {
        const version = await connection.sendCommand({ id, command, basedOn });
        this.#containedFrom.set(request, version);
        await connection.waitForVersion(version, this.#realTime ? REAL_TIME_GRACE : 0);
        return version;
      } catch (error) {
        const known = error instanceof ApiError ? error : null;
        if (known?.body.code === "stale") await connection.catchUp();
        if (!known?.isTransient) throw error;
        if (!this.#containedFrom.has(request)) this.#containedFrom.set(request, next);
        // A new version shows that the server can be reached again.
        const news = new AbortController();
        const seen = connection.reply.peek();
        const stop = connection.reply.subscribe((reply) => reply !== seen && news.abort());
        await sleep(backoff(failures), news.signal);
        stop();
      }
    }
    throw new NotSentError();
  }
}

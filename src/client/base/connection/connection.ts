// Keeps one viewer's copy of a match or a class current. It tries a socket first, then a stream, and then
// polling.
import { signal } from "@preact/signals";
import type { Update } from "../../../engine/api/types.ts";
import { ApiError } from "../api/api-error.ts";
import { backoff, sleep } from "./sleep.ts";
import { Socket } from "./socket.ts";
import { readStream } from "./stream.ts";
import { applyUpdate, type Versioned } from "./updates.ts";

const SLOWEST_POLL = 60_000;
/** After falling back to a stream or to polling, a socket is tried again after this many milliseconds. */
const RETRY_SOCKET_AFTER = 120_000;

/**
 * If the last message is lost, no later one reveals the gap. So a quiet socket is checked, at growing
 * intervals.
 */
const GAP_CHECK = { first: 5000, longest: 120_000 };

export type ConnectionStatus = "connecting" | "live" | "slow" | "offline";

export interface Polling {
  /** This many milliseconds pass between two polls. */
  poll: number;
  /**
   * After this long without an update or user input, slow polling replaces a stream, which keeps its
   * Durable Object awake.
   */
  idleAfter: number;
}

/** Says which match or class a connection follows, and as whom. */
export interface Target {
  origin: string;
  id: string;
  token: string | undefined;
}

type ChangeListener<Reply> = (reply: Reply, events: unknown[]) => void;

/** A subclass supplies the routes: see `MatchConnection` and `ClassConnection`. */
export abstract class Connection<Reply extends Versioned> {
  polling: Polling = { poll: 3000, idleAfter: 120_000 };
  /** If this is set, the server is told while the page is visible, and sends no push alert then. */
  reportsVisibility = false;
  readonly reply = signal<Reply | null>(null);
  readonly status = signal<ConnectionStatus>("connecting");
  /** Holds the error that ended the connection permanently: an unknown token or match, or a used-up quota. */
  readonly failure = signal<ApiError | null>(null);
  readonly target: Target;
  protected socket: Socket<Reply> | null = null;
  readonly #onChange: ChangeListener<Reply>;
  #transport: "socket" | "stream" | "poll" = "socket";
  #fellBackAt = 0;
  #activeAt = Date.now();
  #visible = true;
  #running = new AbortController();
  #gapCheck: ReturnType<typeof setTimeout> | undefined;

  constructor(target: Target, onChange: ChangeListener<Reply>) {
    this.target = target;
    this.#onChange = onChange;
  }

  protected abstract fetchUpdates(known: Reply | null): Promise<Update<Reply>[]>;
  protected abstract streamUrl(known: Reply | null): string;
  protected abstract socketUrl(known: Reply | null): string;

  /** Fills in whatever the server left out of a reply because the client already had it. */
  protected complete(reply: Reply, _known: Reply): Reply {
    return reply;
  }

  /**
   * Opens a new transport even if one seems open, because a phone may have killed the old socket silently.
   */
  open(): void {
    this.close();
    this.#visible = true;
    this.#activeAt = Date.now();
    this.#running = new AbortController();
    void this.#keepConnected(this.#running.signal);
  }

  /**
   * Stops all requests while the tab is hidden. An open socket uses no quota, so it stays open to report a
   * turn.
   */
  hide(): void {
    this.#visible = false;
    this.#reportVisibility();
    if (!this.socket?.usable) this.close();
  }

  close(): void {
    clearTimeout(this.#gapCheck);
    this.#running.abort();
    this.socket?.close();
  }

  /**
   * Closes the connection and then gives up the viewer's place with `request`. In the other order, the
   * server's revoking of the token would show as a failure. If the request fails, it opens again.
   */
  async leave(request: () => Promise<unknown>): Promise<void> {
    this.close();
    try {
      await request();
    } catch (error) {
      this.open();
      throw error;
    }
  }

  /** Records user input, so that an idle connection returns to its normal rate. */
  noteActivity(): void {
    if (this.#isIdle() && !this.socket?.usable && !this.failure.peek()) this.open();
    this.#activeAt = Date.now();
  }

  /**
   * Waits `grace` milliseconds for the version to arrive, or at least a second on a socket or stream, and
   * then fetches it.
   */
  async waitForVersion(version: number, grace: number): Promise<void> {
    const behind = (): boolean => (this.reply.peek()?.version ?? 0) < version;
    const timeout = this.#transport === "poll" ? grace : Math.max(grace, 1000);
    for (let waited = 0; behind() && waited < timeout; waited += 20) await sleep(20);
    if (behind()) await this.catchUp();
  }

  async catchUp(): Promise<void> {
    for (const update of await this.fetchUpdates(this.reply.peek())) this.handleUpdate(update);
  }

  #reportVisibility(): void {
    if (this.reportsVisibility) this.socket?.notify({ type: "visible", visible: this.#visible });
  }

  #isIdle(): boolean {
    return Date.now() - this.#activeAt > this.polling.idleAfter;
  }

  #scheduleGapCheck(wait: number): void {
    clearTimeout(this.#gapCheck);
    if (!this.socket?.usable) return;
    this.#gapCheck = setTimeout(() => {
      if (!this.#visible || this.reply.peek()?.status === "over") return;
      this.#scheduleGapCheck(Math.min(GAP_CHECK.longest, wait * 3));
      this.catchUp().catch(() => this.socket?.close());
    }, wait);
  }

  protected readonly handleUpdate = (update: Update<Reply>): void => {
    const known = this.reply.peek();
    const change = applyUpdate(known, update);
    if (change === "gap") this.catchUp().catch(() => this.socket?.close());
    else if (change !== "old") {
      this.#activeAt = Date.now();
      this.#scheduleGapCheck(GAP_CHECK.first);
      const reply = known ? this.complete(change.reply, known) : change.reply;
      this.reply.value = reply;
      this.#onChange(reply, change.events);
    }
  };

  async #keepConnected(stop: AbortSignal): Promise<void> {
    let failures = 0;
    let current = false;
    while (!stop.aborted && this.#visible) {
      try {
        // A plain request comes first because, unlike a socket, it reports why it was refused.
        if (!current) await this.catchUp();
        if (stop.aborted) return;
        this.failure.value = null;
        failures = 0;
        current = await this.listen(stop);
      } catch (error) {
        if (stop.aborted) return;
        this.status.value = "offline";
        current = false;
        if (error instanceof ApiError && !error.isTransient && error.status !== 429) {
          this.failure.value = error;
          return;
        }
        await sleep(backoff(failures++), stop);
      }
    }
  }

  /** Receives updates until the transport ends. It returns true if no update can have been missed. */
  protected async listen(stop: AbortSignal): Promise<boolean> {
    if (Date.now() - this.#fellBackAt > RETRY_SOCKET_AFTER) this.#transport = "socket";
    if (this.#transport === "socket") return this.#listenOnSocket(stop);
    this.status.value = "slow";
    if (this.#transport === "poll" || this.#isIdle()) {
      const idleDelay = (Date.now() - this.#activeAt - this.polling.idleAfter) / 4;
      await sleep(Math.min(SLOWEST_POLL, Math.max(this.polling.poll, idleDelay)), stop);
      return false;
    }
    const url = this.streamUrl(this.reply.peek());
    const outcome = await readStream(url, this.target.token, this.handleUpdate, stop);
    if (outcome === "blocked" && !stop.aborted) await this.#fallBackTo("poll");
    if (outcome === "broken") await sleep(backoff(2), stop);
    return outcome !== "broken";
  }

  async #openSocket(): Promise<boolean> {
    this.socket = new Socket(this.socketUrl(this.reply.peek()), this.target.token, {
      onUpdate: this.handleUpdate,
      isVisible: () => this.#visible,
      onConfirmed: () => {
        this.status.value = "live";
        this.#reportVisibility();
        this.#scheduleGapCheck(GAP_CHECK.first);
      },
    });
    return this.socket.ended;
  }

  async #listenOnSocket(stop: AbortSignal): Promise<boolean> {
    // A school's policy can make the browser throw as soon as a socket is created.
    const worked = await this.#openSocket().catch(() => false);
    if (stop.aborted) return false;
    if (worked) {
      this.status.value = this.socket?.timedOut ? "offline" : "connecting";
      await sleep(backoff(1), stop);
    } else await this.#fallBackTo("stream");
    return !worked;
  }

  /**
   * Changes the transport only if the server answers a plain request, because an outage says nothing about
   * the transport.
   */
  async #fallBackTo(transport: "stream" | "poll"): Promise<void> {
    await this.catchUp();
    this.#transport = transport;
    this.#fellBackAt = Date.now();
  }
}

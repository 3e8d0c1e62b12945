// Keeps one viewer's copy of a match or a class current. It tries a socket first, then a stream, and then
// polling.
import { signal } from "@preact/signals";
import type { Update } from "../../../engine/api/types.ts";
import { ApiError } from "../api/request.ts";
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
const QUIET = { first: 5000, longest: 120_000 };

export type Link = "connecting" | "live" | "slow" | "offline";

export interface Pacing {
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
  pacing: Pacing = { poll: 3000, idleAfter: 120_000 };
  /** If this is set, the server is told while the page is visible, and sends no push alert then. */
  reportsVisibility = false;
  readonly match = signal<Reply | null>(null);
  readonly link = signal<Link>("connecting");
  /** Holds the error that ended the connection permanently: an unknown token or match, or a used-up quota. */
  readonly failure = signal<ApiError | null>(null);
  readonly target: Target;
  protected socket: Socket<Reply> | null = null;
  readonly #onChange: ChangeListener<Reply>;
  #transport: "socket" | "stream" | "poll" = "socket";
  #demotedAt = 0;
  #activeAt = Date.now();
  #visible = true;
  #run = new AbortController();
  #check: ReturnType<typeof setTimeout> | undefined;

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
    this.#run = new AbortController();
    void this.#follow(this.#run.signal);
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
    clearTimeout(this.#check);
    this.#run.abort();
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
  poke(): void {
    if (this.#isIdle() && !this.socket?.usable && !this.failure.peek()) this.open();
    this.#activeAt = Date.now();
  }

  /**
   * Waits `grace` milliseconds for the version to arrive, or at least a second on a socket or stream, and
   * then fetches it.
   */
  async reach(version: number, grace: number): Promise<void> {
    const behind = (): boolean => (this.match.peek()?.version ?? 0) < version;
    const patience = this.#transport === "poll" ? grace : Math.max(grace, 1000);
    for (let waited = 0; behind() && waited < patience; waited += 20) await sleep(20);
    if (behind()) await this.catchUp();
  }

  async catchUp(): Promise<void> {
    for (const update of await this.fetchUpdates(this.match.peek())) this.#hear(update);
  }

  #reportVisibility(): void {
    if (this.reportsVisibility) this.socket?.tell({ type: "visible", visible: this.#visible });
  }

  #isIdle(): boolean {
    return Date.now() - this.#activeAt > this.pacing.idleAfter;
  }

  #checkAfter(wait: number): void {
    clearTimeout(this.#check);
    if (!this.socket?.usable) return;
    this.#check = setTimeout(() => {
      if (!this.#visible || this.match.peek()?.status === "over") return;
      this.#checkAfter(Math.min(QUIET.longest, wait * 3));
      this.catchUp().catch(() => this.socket?.close());
    }, wait);
  }

  readonly #hear = (update: Update<Reply>): void => {
    const known = this.match.peek();
    const change = applyUpdate(known, update);
    if (change === "gap") this.catchUp().catch(() => this.socket?.close());
    else if (change !== "old") {
      this.#activeAt = Date.now();
      this.#checkAfter(QUIET.first);
      const reply = known ? this.complete(change.reply, known) : change.reply;
      this.match.value = reply;
      this.#onChange(reply, change.events);
    }
  };

  async #follow(stop: AbortSignal): Promise<void> {
    let failures = 0;
    let current = false;
    while (!stop.aborted && this.#visible) {
      try {
        // A plain request comes first because, unlike a socket, it reports why it was refused.
        if (!current) await this.catchUp();
        if (stop.aborted) return;
        this.failure.value = null;
        failures = 0;
        current = await this.#listen(stop);
      } catch (error) {
        if (stop.aborted) return;
        this.link.value = "offline";
        current = false;
        if (error instanceof ApiError && !error.passing && error.status !== 429) {
          this.failure.value = error;
          return;
        }
        await sleep(backoff(failures++), stop);
      }
    }
  }

  /** Receives updates until the transport ends. It returns true if no update can have been missed. */
  async #listen(stop: AbortSignal): Promise<boolean> {
    if (Date.now() - this.#demotedAt > RETRY_SOCKET_AFTER) this.#transport = "socket";
    if (this.#transport === "socket") return this.#bySocket(stop);
    this.link.value = "slow";
    if (this.#transport === "poll" || this.#isIdle()) {
      const quiet = (Date.now() - this.#activeAt - this.pacing.idleAfter) / 4;
      await sleep(Math.min(SLOWEST_POLL, Math.max(this.pacing.poll, quiet)), stop);
      return false;
    }
    const url = this.streamUrl(this.match.peek());
    const outcome = await readStream(url, this.target.token, this.#hear, stop);
    if (outcome === "blocked" && !stop.aborted) await this.#demote("poll");
    if (outcome === "broken") await sleep(backoff(2), stop);
    return outcome !== "broken";
  }

  async #openSocket(): Promise<boolean> {
    this.socket = new Socket(this.socketUrl(this.match.peek()), this.target.token, {
      hear: this.#hear,
      visible: () => this.#visible,
      confirmed: () => {
        this.link.value = "live";
        this.#reportVisibility();
        this.#checkAfter(QUIET.first);
      },
    });
    return this.socket.ended;
  }

  async #bySocket(stop: AbortSignal): Promise<boolean> {
    // A school's policy can make the browser throw as soon as a socket is created.
    const worked = await this.#openSocket().catch(() => false);
    if (stop.aborted) return false;
    if (worked) {
      this.link.value = this.socket?.fellSilent ? "offline" : "connecting";
      await sleep(backoff(1), stop);
    } else await this.#demote("stream");
    return !worked;
  }

  /**
   * Changes the transport only if the server answers a plain request, because an outage says nothing about
   * the transport.
   */
  async #demote(transport: "stream" | "poll"): Promise<void> {
    await this.catchUp();
    this.#transport = transport;
    this.#demotedAt = Date.now();
  }
}

// Keeps one viewer's copy of a match or a class current: by socket, else by stream, else by polling.
import { signal } from "@preact/signals";
import type { Update } from "../../../engine/api/types.ts";
import { ApiError } from "../api/request.ts";
import { backoff, sleep } from "./sleep.ts";
import { Socket } from "./socket.ts";
import { readStream } from "./stream.ts";
import { applyUpdate, type Versioned } from "./updates.ts";

const SLOWEST_POLL = 60_000;
/** How long to make do with a lesser transport before trying a socket again. */
const RETRY_SOCKET_AFTER = 120_000;

/** A lost last message leaves no gap to notice, so a quiet socket is checked, ever more rarely. */
const QUIET = { first: 5000, longest: 120_000 };

export type Link = "connecting" | "live" | "slow" | "offline";

export interface Pacing {
  /** Between polls. */
  poll: number;
  /** After this long with no news and no touch, a stream is not worth keeping its object awake. */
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
  /** Whether the server is told when the page is on the screen, so that it sends no alert then. */
  reportsVisibility = false;
  readonly match = signal<Reply | null>(null);
  readonly link = signal<Link>("connecting");
  /** What ended the connection for good: an unknown token or match, or a spent quota. */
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

  /** Starts afresh. A phone may have killed the old socket without telling anyone. */
  open(): void {
    this.close();
    this.#visible = true;
    this.#activeAt = Date.now();
    this.#run = new AbortController();
    void this.#follow(this.#run.signal);
  }

  /** A hidden tab sends nothing. An open socket costs nothing, and stays to bring news of a turn. */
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

  /** The player did something, so an idle connection picks up speed. */
  poke(): void {
    if (this.#isIdle() && !this.socket?.usable && !this.failure.peek()) this.open();
    this.#activeAt = Date.now();
  }

  /** Fetches what is missing, unless a socket or stream brings it within a moment. */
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
        // Unlike a socket, a request says why it was refused.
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

  /** Listens for as long as the transport lasts. True if nothing can have been missed. */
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
    // Under a school's policy, a browser may refuse even to make a socket.
    const worked = await this.#openSocket().catch(() => false);
    if (stop.aborted) return false;
    if (worked) {
      this.link.value = this.socket?.fellSilent ? "offline" : "connecting";
      await sleep(backoff(1), stop);
    } else await this.#demote("stream");
    return !worked;
  }

  /** Only if the server answers a plain request: an outage says nothing about the transport. */
  async #demote(transport: "stream" | "poll"): Promise<void> {
    await this.catchUp();
    this.#transport = transport;
    this.#demotedAt = Date.now();
  }
}

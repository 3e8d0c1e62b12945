import { ApiError } from "../../client/base/api/api-error.ts";
import { api } from "../../client/base/api/request.ts";
import type { Target } from "../../client/base/connection/connection.ts";
import { MatchConnection } from "../../client/base/connection/match-connection.ts";
import { Outbox } from "../../client/base/connection/outbox.ts";
import { backoff, sleep } from "../../client/base/connection/sleep.ts";
import type { MatchReply } from "../../engine/api/types.ts";
import type { GameTypes } from "../../sdk/game/contract.ts";

/** This is the API's `Match`. In the lobby, `view` and `level` are null. */
export type MatchState<T extends GameTypes = GameTypes> = Omit<MatchReply, "view" | "level"> & {
  view: T["view"];
  level: T["level"];
};

type Listener<T extends GameTypes> = (match: MatchState<T>, events: T["event"][]) => void;

/** Follows a match as a seat or as a spectator, and connects again whenever the connection is lost. */
export class MatchClient<T extends GameTypes = GameTypes> {
  readonly #connection: MatchConnection;
  readonly #outbox: Outbox;
  readonly #listeners = new Set<Listener<T>>();
  readonly #closing = new AbortController();

  private constructor(target: Target, realTime: boolean) {
    this.#connection = new MatchConnection(target, (match, events) => {
      for (const listener of this.#listeners) listener(match, events);
    });
    this.#outbox = new Outbox(this.#connection, realTime);
    this.#connection.failure.subscribe((error) => error && this.#closing.abort(error));
  }

  /** @internal */
  static async open<T extends GameTypes>(target: Target): Promise<MatchClient<T>> {
    const { origin, id, token } = target;
    const [games, match] = await Promise.all([
      api("GET /api/games", { origin }),
      api("GET /api/matches/{id}", { origin, params: { id }, token }),
    ]);
    const realTime = games.some((game) => game.id === match.game && game.realTime);
    const client = new MatchClient<T>(target, realTime);
    client.#connection.reply.value = match;
    client.#connection.open();
    return client;
  }

  /** This is the latest that is known of the match. */
  get match(): MatchState<T> {
    return this.#connection.reply.peek() as MatchState<T>;
  }

  /** `openMatch` returns to the same seat with this, and so does a browser. Keep it secret. */
  get link(): string {
    const { origin, id, token } = this.#connection.target;
    return `${origin}/m/${id}${token ? `#seat=${token}` : ""}`;
  }

  /** Calls the listener after each change. The result stops that. */
  follow(listener: Listener<T>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Waits until the match meets a condition. It rejects if the client is closed or the seat is lost. */
  until(condition: (match: MatchState<T>) => boolean): Promise<MatchState<T>> {
    const { signal } = this.#closing;
    return new Promise((resolve, reject) => {
      if (condition(this.match)) return resolve(this.match);
      signal.throwIfAborted();
      const fail = (): void => reject(signal.reason);
      signal.addEventListener("abort", fail);
      const stop = this.follow((match) => {
        if (!condition(match)) return;
        stop();
        signal.removeEventListener("abort", fail);
        resolve(match);
      });
    });
  }

  async legal(): Promise<T["command"][]> {
    const { origin, id, token } = this.#connection.target;
    return (await api("GET /api/matches/{id}/legal", { origin, params: { id }, token })).commands;
  }

  /** Resolves once `match` shows the command. It is sent again after a lost connection, and runs only once. */
  async send(command: T["command"]): Promise<void> {
    try {
      await this.#outbox.send(command);
    } finally {
      // A page keeps these for its player to look at.
      this.#outbox.dropHeld();
      this.#outbox.missingFrom(this.match.version);
    }
  }

  /**
   * Plays a turn-based match to its end, and then closes. `decide` is asked for one command whenever the
   * seat is awaited, and again if the match has moved on meanwhile.
   */
  async play(
    decide: (match: MatchState<T>, legal: T["command"][]) => T["command"] | Promise<T["command"]>,
  ): Promise<MatchState<T>> {
    const isAwaited = ({ status, seat, awaiting }: MatchState<T>): boolean =>
      status === "playing" && seat !== null && awaiting.includes(seat);
    try {
      for (let failures = 0; ; ) {
        const match = await this.until((one) => one.status === "over" || isAwaited(one));
        if (match.status === "over") return match;
        try {
          const legal = await this.legal();
          if (legal.length > 0) await this.send(await decide(this.match, legal));
          else await this.until(({ version }) => version > match.version);
          failures = 0;
        } catch (error) {
          if (!isPassing(error)) throw error;
          await sleep(backoff(failures++), this.#closing.signal);
          this.#closing.signal.throwIfAborted();
        }
      }
    } finally {
      this.close();
    }
  }

  close(): void {
    this.#outbox.close();
    this.#connection.close();
    this.#closing.abort(new Error("The client was closed."));
  }
}

/** Says whether an error is one of the moment, and no fault of the command. */
function isPassing(error: unknown): boolean {
  if (!(error instanceof ApiError)) return false;
  return error.isTransient || error.status === 409 || error.status === 429;
}

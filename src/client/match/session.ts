// One open match: its connection, its commands and what is on show.
import { signal } from "@preact/signals";
import { TIMES } from "../../engine/limits.ts";
import { api } from "../api.ts";
import type { BoardModule } from "../boards/board.ts";
import { listingOf } from "../boards/index.ts";
import { Connection } from "../connection/connection.ts";
import { Outbox } from "../connection/outbox.ts";
import type { Keys } from "../keys.ts";
import { bookOf, type GameBook } from "../site.ts";
import { explain } from "../text/index.ts";
import { toast } from "../ui/toasts.tsx";
import { Playback } from "./playback.ts";

/** What loads once the match has named its game. */
export interface Kit {
  book: GameBook;
  board: BoardModule;
  outbox: Outbox;
}

export class Session {
  readonly id: string;
  readonly keys: Keys;
  readonly connection: Connection;
  readonly playback = new Playback();
  readonly kit = signal<Kit | null>(null);
  readonly loadError = signal<unknown>(null);
  readonly #url: string;
  #loading: Promise<void> | undefined;

  constructor(id: string, keys: Keys) {
    this.id = id;
    this.keys = keys;
    this.#url = `${location.origin}/api/matches/${id}`;
    this.connection = new Connection(this.#url, this.token, (frame) => {
      this.#loading ??= this.#load(frame.match.game);
      this.playback.push(frame);
    });
  }

  get token(): string | undefined {
    return this.keys.token ?? this.keys.hostToken;
  }

  readonly send = async (command: unknown): Promise<boolean> => {
    const kit = this.kit.peek();
    try {
      await kit?.outbox.send(command);
      return true;
    } catch (error) {
      toast(explain(error, kit?.book.say));
      return false;
    }
  };

  readonly legal = async (): Promise<unknown[]> =>
    (await this.get<{ commands: unknown[] }>("legal")).commands;

  get<T>(route: string): Promise<T> {
    return api<T>(`${this.#url}/${route}`, { token: this.token });
  }

  /** A request in the seat's name, or else the host's. */
  post<T>(route: string, body: object = {}, token = this.token): Promise<T> {
    return api<T>(`${this.#url}/${route}`, { token, body }).finally(() => {
      if (this.connection.link.peek() !== "live") this.connection.catchUp().catch(() => {});
    });
  }

  /** A request in the host's name, or else the seat's. */
  postAsHost<T>(route: string, body: object = {}): Promise<T> {
    return this.post(route, body, this.keys.hostToken);
  }

  async #load(game: string): Promise<void> {
    try {
      const [book, { default: board }] = await Promise.all([bookOf(game), listingOf(game).board()]);
      const { realTime } = book.info;
      this.playback.realTime = realTime;
      this.playback.pace = (events) => (realTime ? TIMES.tick : (board.duration?.(events) ?? 0));
      this.kit.value = { book, board, outbox: new Outbox(this.connection, realTime) };
    } catch (error) {
      this.loadError.value = error;
    }
  }
}

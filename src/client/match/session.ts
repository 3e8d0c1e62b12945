// One open match: its connection, its commands and what is on show.

import { signal } from "@preact/signals";
import { TIMES } from "../../engine/limits.ts";
import type { MatchReply, ReplayPage } from "../../engine/protocol.ts";
import { api } from "../api.ts";
import type { BoardModule } from "../boards/board.ts";
import { listingOf } from "../boards/index.ts";
import { Connection } from "../connection/connection.ts";
import type { Frame } from "../connection/feed.ts";
import { Outbox } from "../connection/outbox.ts";
import { type Keys, saveKeys } from "../keys.ts";
import { profileTokens, sync } from "../profile/sync.ts";
import { bookOf, type GameBook } from "../site.ts";
import { cache, recall } from "../stored.ts";
import { explain } from "../text/index.ts";
import { toast } from "../ui/toasts.tsx";
import { Playback } from "./playback.ts";
import { recap } from "./recap.ts";

/** What loads once the match has named its game. */
export interface Kit {
  book: GameBook;
  board: BoardModule;
  outbox: Outbox;
}

export interface Reopening {
  /** Pass-and-play: whose turn it is. */
  token?: string;
  /** Opens with the offer to recover a seat. */
  recovering?: boolean;
}

export class Session {
  readonly id: string;
  readonly keys: Keys;
  readonly connection: Connection;
  readonly playback = new Playback();
  readonly kit = signal<Kit | null>(null);
  readonly loadError = signal<unknown>(null);
  readonly recovering: boolean;
  /** Pass-and-play: the right player has taken the device. */
  readonly unveiled: boolean;
  /** Starts again with the keys as they are now stored. */
  readonly reopen: (how?: Reopening) => void;
  readonly #url: string;
  #taken: Promise<void> | undefined;
  #version: number | null = null;

  constructor(id: string, keys: Keys, how: Reopening, reopen: Session["reopen"]) {
    this.id = id;
    this.keys = { ...keys, token: how.token ?? keys.token };
    this.recovering = how.recovering ?? false;
    this.unveiled = how.token !== undefined;
    this.reopen = reopen;
    this.#url = `${location.origin}/api/matches/${id}`;
    this.connection = new Connection(this.#url, this.token, (frame) => {
      this.#taken = (this.#taken ?? this.#load(frame.match.game)).then(() => this.#take(frame));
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

  canPause({ seat, seats, pausedBy }: MatchReply): boolean {
    const alone = seat !== null && seats.filter(({ kind }) => kind === "human").length === 1;
    return this.keys.hostToken !== undefined || (alone && pausedBy !== "host");
  }

  /** Stores a token that has worked with the profile, and has the match alert that profile. */
  async keep(): Promise<void> {
    const { id, keys, token } = this;
    if (!token || keys.followed === token || keys.local || keys.back) return;
    saveKeys(id, { token: keys.token });
    await sync();
    await api(`${this.#url}/follow`, {
      token,
      body: { profile: profileTokens()[0], hostToken: keys.hostToken },
    });
    keys.followed = token;
    saveKeys(id, { followed: token });
  }

  /** Queues a frame, after whatever the seat missed before it. */
  async #take(frame: Frame): Promise<void> {
    const { match } = frame;
    const watched =
      !this.playback.realTime && match.seat !== null && (this.unveiled || !this.keys.local);
    const name = `seen:${this.id}:${match.seat}`;
    const seen = this.#version ?? recall<number>(name) ?? 0;
    const hasGap = match.version > seen + Number(this.#version !== null);
    const get = (route: string): Promise<ReplayPage> => this.get(route);
    const missed =
      watched && hasGap && match.view ? await recap(get, seen, match).catch(() => []) : [];
    this.#version = match.version;
    if (watched) cache(name, match.version);
    this.playback.push(...(missed.length > 0 ? missed : [frame]));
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

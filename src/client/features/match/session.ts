// A session holds everything for one open match: its connection, its commands and the frame on the screen.

import { signal } from "@preact/signals";
import type { Reply, RouteName } from "../../../engine/api/index.ts";
import type { MatchReply } from "../../../engine/api/types.ts";
import { TIMES } from "../../../engine/limits.ts";
import type { BoardModule } from "../../../sdk/board/contract.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { DOUBLE_TAP } from "../../../sdk/board/ui/double-tap.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { api, request } from "../../base/api/request.ts";
import type { AnyOptions, Api } from "../../base/api/routes.ts";
import type { LoadedGame } from "../../base/api/site.ts";
import type { MatchConnection } from "../../base/connection/match-connection.ts";
import { NotSentError, Outbox } from "../../base/connection/outbox.ts";
import { sleep } from "../../base/connection/sleep.ts";
import type { Frame } from "../../base/connection/updates.ts";
import { loadGameWithBoard } from "../../base/games/load-board.ts";
import { isOffline } from "../../base/offline/ids.ts";
import { readEntry, writeLocalEntry } from "../../base/storage/entries.ts";
import { type MatchKeys, saveKeys, unsentCommands } from "../../base/storage/match-keys.ts";
import { isLocalOnly, profileTokens, sync } from "../profile/sync.ts";
import { Playback } from "./playback.ts";
import { recap } from "./recap.ts";

const SPEED_UP_WITH_SUSPENSE = 2;

/** These are loaded once the first reply has named the game. */
export interface MatchResources {
  game: LoadedGame;
  board: BoardModule;
  outbox: Outbox;
}

export interface ReopenOptions {
  /** In pass-and-play, this is the token of the player who now has the device. */
  token?: string;
  /** If this is set, the match opens with the dialog for recovering a seat. */
  recovering?: boolean;
}

export class Session {
  readonly id: string;
  readonly keys: MatchKeys;
  readonly connection: MatchConnection;
  readonly playback = new Playback();
  readonly resources = signal<MatchResources | null>(null);
  readonly loadError = signal<unknown>(null);
  readonly recovering: boolean;
  /** In pass-and-play, this is true once the player has confirmed that they have the device. */
  readonly deviceReceived: boolean;
  /** Replaces this session with a new one that uses the currently stored keys. */
  readonly reopen: (how?: ReopenOptions) => void;

  #lastEnqueued: Promise<void> | undefined;
  #version: number | null = null;
  #turnEndedAt = 0;

  constructor(
    id: string,
    keys: MatchKeys,
    how: ReopenOptions,
    reopen: Session["reopen"],
    Connection: typeof MatchConnection,
  ) {
    this.id = id;
    this.keys = { ...keys, token: how.token ?? keys.token };
    this.recovering = how.recovering ?? false;
    this.deviceReceived = how.token !== undefined;
    this.reopen = reopen;
    const target = { origin: location.origin, id, token: this.token };
    this.connection = new Connection(target, (match, events) => {
      this.#lastEnqueued = (this.#lastEnqueued ?? this.#load(match)).then(() =>
        this.#enqueue({ match, events }),
      );
    });
    this.playback.onPlayed = (match) => {
      const name = this.#seenEntry(match);
      if (name) writeLocalEntry(name, match.version);
    };
    this.connection.reportsVisibility = keys.token !== undefined && !keys.classPath;
  }

  get token(): string | undefined {
    return this.keys.token ?? this.keys.hostToken;
  }

  readonly send = async (command: unknown, shownSince?: number): Promise<boolean> => {
    const resources = this.resources.peek();
    if (!resources || this.#isRepeatedEndTurn(resources, command)) return false;
    this.playback.shownSince ??= shownSince;
    const isAccepted = await this.reportRefusal(
      resources.outbox.send(command, resources.board.isUnconditional?.(command)),
    );
    if (!isAccepted) this.playback.shownSince = undefined;
    return isAccepted;
  };

  /** Shows the player why commands were refused. It resolves with whether they were accepted. */
  async reportRefusal(sending: Promise<void>): Promise<boolean> {
    try {
      await sending;
      return true;
    } catch (error) {
      if (!(error instanceof NotSentError)) toast(explain(error, this.resources.peek()?.game.say));
      return false;
    }
  }

  readonly legal = async (): Promise<unknown[]> =>
    (await this.call("GET /api/matches/{id}/legal")).commands;

  /** Calls a route of this match with the seat's token, or with the host's if there is no seat. */
  readonly call: Api<"id"> = (route, ...[options]) => this.#request(route, this.token, options);

  /** Calls a route of this match with the host's token, or with the seat's if this is not the host. */
  readonly callAsHost: Api<"id"> = (route, ...[options]) =>
    this.#request(route, this.keys.hostToken ?? this.token, options);

  canResume(match: MatchReply): boolean {
    return this.canPause(match) || (match.seat !== null && match.pausedBy === "player");
  }

  canPause({ seat, seats, pausedBy }: MatchReply): boolean {
    const alone = seat !== null && seats.filter(({ kind }) => kind === "human").length === 1;
    return this.keys.hostToken !== undefined || (alone && pausedBy !== "host");
  }

  /**
   * Stores a token that has worked with the profile, and tells the match to send its alerts to that
   * profile.
   */
  async saveToProfile(): Promise<void> {
    const { id, keys, token } = this;
    if (!token || keys.followed === token || keys.local || keys.classPath || keys.visiting) return;
    if (isOffline(id)) return;
    if (keys.recovered && profileTokens().length === 0) return;
    saveKeys(id, { token: keys.token });
    await sync();
    const [profile] = profileTokens();
    if (!profile) return;
    await api("POST /api/matches/{id}/follow", {
      params: { id },
      token,
      body: { profile, hostToken: keys.hostToken },
    });
    keys.followed = token;
    saveKeys(id, { followed: token });
    // On a site with a host key, the server stores a profile only once it has a seat, so the sync is
    // repeated.
    if (isLocalOnly()) await sync();
  }

  /** Without a socket, nothing would report the effect of a POST until the next poll, so it is fetched at once. */
  #request<R extends RouteName>(
    route: R,
    token: string | undefined,
    options: AnyOptions = {},
  ): Promise<Reply<R>> {
    const params = { ...options.params, id: this.id };
    return request(route, { token, ...options, params }).finally(() => {
      if (route.startsWith("POST") && this.connection.status.peek() !== "live")
        this.connection.catchUp().catch(() => {});
    });
  }

  /**
   * Detects a double tap on End turn. If the player's next turn begins at once, the button looks the same,
   * so `guardTaps` cannot.
   */
  #isRepeatedEndTurn({ board, outbox }: MatchResources, command: unknown): boolean {
    if (!board.endsTurn?.(command)) return false;
    const waiting = outbox.pending.peek().some((sent) => board.endsTurn?.(sent.command));
    if (waiting || performance.now() - this.#turnEndedAt < DOUBLE_TAP) return true;
    this.#turnEndedAt = performance.now();
    return false;
  }

  /**
   * Names the stored entry that holds the last version that the seat has seen, or returns null if nothing is played back.
   * Those who share a device watch a game with suspense together.
   */
  #seenEntry({ seat }: MatchReply): string | null {
    const watchesAlone =
      !this.keys.local || (this.deviceReceived && !this.resources.peek()?.board.keepsSuspense);
    return !this.playback.realTime && seat !== null && watchesAlone
      ? `seen:${this.id}:${seat}`
      : null;
  }

  /** Queues a frame for playback, after any frames that the seat missed before it. */
  async #enqueue(frame: Frame): Promise<void> {
    const { match } = frame;
    // A command's answer follows the tick that holds it. A frame shown in between would show the command twice.
    if (this.playback.realTime && this.resources.peek()?.outbox.pending.peek().length)
      await sleep(20);
    const name = this.#seenEntry(match);
    const seen = this.#version ?? (name ? readEntry<number>(name) : null) ?? 0;
    const hasGap = match.version > seen + Number(this.#version !== null);

    const missed =
      name && hasGap && match.view
        ? await recap(this.connection.target, seen, match).catch(() => [])
        : [];
    this.#version = match.version;
    this.playback.push(...(missed.length > 0 ? missed : [frame]));
  }

  async #load({ game: gameId, seat }: MatchReply): Promise<void> {
    try {
      const { game, board } = await loadGameWithBoard(gameId);
      const { realTime } = game.info;
      this.playback.realTime = realTime;
      if (board.keepsSuspense) this.playback.maxSpeedUp = SPEED_UP_WITH_SUSPENSE;
      this.playback.durationOf = (events) =>
        realTime ? TIMES.tick : (board.duration?.(events) ?? 0);
      // A real-time command is soon out of date, so it is not stored across a reload.
      const slot = realTime ? undefined : unsentCommands(this.id, seat);
      const outbox = new Outbox(this.connection, realTime, slot);
      this.resources.value = { game, board, outbox };
      void this.reportRefusal(outbox.resume());
    } catch (error) {
      this.loadError.value = error;
    }
  }
}

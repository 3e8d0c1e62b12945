// Does for one offline match what a Durable Object does for a match on the server.
import type { Delta, MatchUpdate } from "../../engine/api/types.ts";
import { summaryFor } from "../../engine/match/replies.ts";
import { returnTimeAway } from "../../engine/match/runner/clock.ts";
import { create, type MatchPlan, openLobby } from "../../engine/match/seats/lobby.ts";
import type { Match } from "../../engine/match/state.ts";
import { problem } from "../../engine/problems.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { MatchLog } from "../../service/log.ts";
import { RecentDeltas } from "../../service/recent-deltas.ts";
import { type Known, MatchService } from "../../service/service.ts";
import { MatchStore } from "../../service/store.ts";
import type { Caller, Viewers } from "../../service/viewers.ts";
import { loadInterpreters, loadRules } from "../base/games/load-rules.ts";
import { BrowserLog } from "./browser-log.ts";

/** A timer cannot wait much longer than this many milliseconds. */
const LONGEST_WAIT = 2 ** 30;

export interface Follower {
  send(update: MatchUpdate): void;
  fail(error: unknown): void;
}

/** Every seat is at this device, so everyone is always present. */
function localViewers(): Viewers {
  return {
    recent: new RecentDeltas(),
    noteRequest() {},
    lastSeen: ({ state }) => Object.fromEntries(state.seats.map((_, seat) => [seat, Date.now()])),
    presenceIn: () => () => true,
  };
}

function languagesIn({ state }: Match): unknown[] {
  const programs = Object.values(state.programs).flatMap(({ byPiece }) => Object.values(byPiece));
  return [...state.seats, ...programs].map(({ language }) => language);
}

export class OfflineMatch {
  readonly log: MatchLog;
  readonly service: MatchService;
  readonly #storage: BrowserLog;
  readonly #viewers = localViewers();
  readonly #followers = new Map<Follower, string>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasFailed = false;
  /** When a page last stopped following. This is not stored, because a closed tab cannot be relied on to store it. */
  #leftAt = 0;

  private constructor(storage: BrowserLog, game: Game, lobby?: Match) {
    this.#storage = storage;
    this.log = new MatchLog(storage);
    const store = new MatchStore(
      this.log,
      (...step) => this.#announce(step[0], step[1]),
      [game],
      lobby,
    );
    this.service = new MatchService(store, this.#viewers, { spend() {} }, console.error);
  }

  static async create(plan: MatchPlan): Promise<OfflineMatch> {
    const game = await loadRules(plan.header.game);
    await loadInterpreters(plan.seats.map((seat) => seat.kind === "program" && seat.language));
    const lobby = openLobby(game, plan, Date.now());
    const match = new OfflineMatch(new BrowserLog(plan.header.id), game, lobby);
    await match.serve(null, ({ store }) => store.commit(create(lobby, Date.now())));
    return match;
  }

  static async read(id: string): Promise<OfflineMatch> {
    const storage = await BrowserLog.read(id);
    const { header } = new MatchLog(storage);
    if (!header) throw problem("offline_elsewhere");
    const match = new OfflineMatch(storage, await loadRules(header.game));
    await loadInterpreters(languagesIn(match.service.store.match));
    return match;
  }

  get isFollowed(): boolean {
    return this.#followers.size > 0;
  }

  /** Says whether the match has to be read again. */
  async isOutdated(): Promise<boolean> {
    return this.#hasFailed || (!this.isFollowed && this.#storage.isOutdated().catch(() => true));
  }

  /** Resolves only once all that `work` has changed is stored. */
  async serve<T>(
    tokenHash: string | null,
    work: (service: MatchService, caller: Caller) => T,
  ): Promise<Awaited<T>> {
    let outcome: T;
    try {
      outcome = work(this.service, this.service.admit(tokenHash));
    } finally {
      this.#schedule();
    }
    const reply = await outcome;
    await this.#storage.stored;
    return reply;
  }

  /** Returns a function that stops following. */
  follow(tokenHash: string | null, known: Known, follower: Follower): () => void {
    const caller = this.service.admit(tokenHash);
    const { store } = this.service;
    const returned = !this.isFollowed && returnTimeAway(store.match, this.#leftAt, Date.now());
    if (returned) store.commit(returned);
    const missed = this.service.updates(caller, known);
    this.#followers.set(follower, caller.viewerKey);
    this.#onceStored(() => missed.map(follower.send));
    this.#schedule();
    return () => {
      this.#followers.delete(follower);
      this.#leftAt = Date.now();
      this.#schedule();
    };
  }

  #announce(match: Match, deltas: Map<string, Delta>): void {
    const summary = summaryFor(match, { seat: 0, host: false });
    this.#storage.save({ summary, activeAt: match.state.activeAt });
    for (const [viewerKey, delta] of deltas)
      this.#viewers.recent.add(match, viewerKey, delta.version, JSON.stringify(delta));
    const sends = [...this.#followers].flatMap(([{ send }, viewerKey]) => {
      const delta = deltas.get(viewerKey);
      return delta ? () => send(delta) : [];
    });
    this.#onceStored(() => sends.map((send) => send()));
  }

  #onceStored(tell: () => void): void {
    this.#storage.stored.then(tell, (error: unknown) => this.#fail(error));
  }

  #fail(error: unknown): void {
    this.#hasFailed = true;
    clearTimeout(this.#timer);
    for (const { fail } of this.#followers.keys()) fail(error);
  }

  /** Bots finish their turn after the page has been left, but ticks and clocks wait for it. */
  #schedule(): void {
    clearTimeout(this.#timer);
    const { task, at } = this.service.afterRequest();
    const isDue = task === "serverTurn" || (this.isFollowed && ["tick", "clock"].includes(task));
    if (!isDue || this.#hasFailed) return;
    const run = (): void =>
      void this.serve(null, (service) => service.runDeadline()).catch((error) => this.#fail(error));
    this.#timer = setTimeout(run, Math.min(LONGEST_WAIT, at - Date.now()));
  }
}

import { allReplies, publish, type Replies, replyFor } from "../../engine/match/replies.ts";
import type { Match, MatchState, Step } from "../../engine/match/state.ts";
import { migrate, upgraded } from "../../engine/match/upgrade.ts";
import type { Delta, MatchReply } from "../../engine/protocol.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { diff } from "../../sdk/game/patch.ts";
import type { MatchLog } from "./log.ts";

/** Told of each step once it is written. */
export type Announce = (match: Match, deltas: Map<string, Delta>, before: Match) => void;

/** A stored match held in memory. Memory is only a cache: it changes after the write, or not at all. */
export class MatchStore {
  #match: Match;
  /** The state as the log has it, which is behind `#match` after a migration. Null before row 0. */
  #stored: MatchState | null;
  #seq: number;
  #replies: Replies | null = null;
  #hasReplay: boolean;
  readonly #log: MatchLog;
  readonly #announce: Announce;

  /** For a match that is not stored yet: its first commit stores it. */
  constructor(log: MatchLog, announce: Announce, match: Match) {
    this.#log = log;
    this.#announce = announce;
    this.#match = match;
    this.#stored = null;
    this.#seq = -1;
    this.#hasReplay = true;
  }

  static load(log: MatchLog, announce: Announce, games: Game[]): MatchStore | null {
    const header = log.exists ? log.header : null;
    if (!header) return null;
    const game = games.find(({ id }) => id === header.game);
    const last = log.resume();
    if (!game || !last) throw new Error(`Cannot open a match of ${header.game}`);
    const stored = log.level;
    const level = stored && migrate(game, "level", stored.level, stored.stateVersion);
    const store = new MatchStore(log, announce, {
      game,
      header,
      level,
      state: upgraded(game, last.state),
    });
    store.#stored = last.state;
    store.#seq = last.seq;
    store.#hasReplay = log.firstSeq === 0;
    return store;
  }

  get match(): Match {
    return this.#match;
  }

  /** The number of the latest row. */
  get seq(): number {
    return this.#seq;
  }

  get hasReplay(): boolean {
    return this.#hasReplay;
  }

  reply(key: string): MatchReply {
    return this.#replies?.get(key) ?? replyFor(this.#match, key);
  }

  version(key: string): number {
    return this.#match.state.versions[key]?.version ?? 0;
  }

  /** Writes a step, then tells whoever can see it. */
  commit(step: Step): Match {
    const before = this.#match;
    const { game, header } = before;
    const isFirst = this.#stored === null;
    const known: Replies = isFirst ? new Map() : (this.#replies ?? allReplies(before));
    const { match, replies, deltas } = publish(before, known, step, Date.now());

    const follows = this.#stored === before.state;
    const patch = follows ? (diff(before.state, match.state) ?? {}) : undefined;
    const entry = { input: step.input, events: step.events ?? [], patch };
    this.#log.append(
      { seq: this.#seq + 1, entry, state: match.state },
      {
        header: isFirst ? header : undefined,
        level:
          step.level === undefined
            ? undefined
            : { stateVersion: game.stateVersion, level: step.level },
      },
    );

    this.#seq++;
    this.#match = match;
    this.#stored = match.state;
    this.#replies = replies;
    this.#announce(match, deltas, before);
    return match;
  }

  dropReplay(): void {
    this.#log.dropHistory({ seq: this.#seq, state: this.#match.state });
    this.#stored = this.#match.state;
    this.#hasReplay = false;
  }
}

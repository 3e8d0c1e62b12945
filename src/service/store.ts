import type { Delta, MatchReply } from "../engine/api/types.ts";
import { migrateGamePart, migrateLatestState } from "../engine/match/migrations.ts";
import { allReplies, publish, type Replies, replyFor } from "../engine/match/replies.ts";
import type { Match, Step } from "../engine/match/state.ts";
import type { Game } from "../sdk/game/contract.ts";
import { diff } from "../sdk/game/patch.ts";
import type { MatchLog } from "./log.ts";
import { ProgramMemory } from "./program-memory.ts";

/** Is told of each step after it has been written. */
export type Announce = (match: Match, deltas: Map<string, Delta>, before: Match) => void;

/** What the store keeps in memory. All of it can be read from the log again. */
interface Loaded {
  match: Match;
  /** The number of the latest row, or -1 before the first. */
  seq: number;
  /** This is false after a migration, when the next row cannot be a patch on the one before. */
  isAsStored: boolean;
  hasReplay: boolean;
  /** The latest reply for each viewer key, once a step has needed them. */
  replies: Replies | null;
}

function read(log: MatchLog, games: Game[]): Loaded {
  const { header, level } = log;
  const game = games.find(({ id }) => id === header?.game);
  const last = log.readLast();
  if (!header || !game || !last) throw new Error(`Cannot open a match of ${header?.game}`);
  const state = migrateLatestState(game, last.state, last.format);
  return {
    match: {
      game,
      header,
      level: level && migrateGamePart(game, "level", level.level, level.stateVersion),
      state,
    },
    seq: last.seq,
    isAsStored: state === last.state,
    hasReplay: log.firstSeq === 0,
    replies: null,
  };
}

/** A stored match and its copy in memory. The copy changes only after the write has succeeded. */
export class MatchStore {
  readonly #log: MatchLog;
  readonly #announce: Announce;
  readonly #games: Game[];
  readonly #programMemory = new ProgramMemory(() => {
    this.#cached = null;
  });
  #cached: Loaded | null;

  /** `lobby` is a new match, which its first commit stores. Without it, the match is read from the log. */
  constructor(log: MatchLog, announce: Announce, games: Game[], lobby?: Match) {
    this.#log = log;
    this.#announce = announce;
    this.#games = games;
    this.#cached = lobby
      ? { match: lobby, seq: -1, isAsStored: false, hasReplay: true, replies: null }
      : null;
  }

  get #loaded(): Loaded {
    if (this.#cached) return this.#cached;
    const loaded = read(this.#log, this.#games);
    this.#cached = loaded;
    this.#programMemory.measure(loaded.match.header.id, loaded.match.state);
    return loaded;
  }

  get match(): Match {
    return this.#loaded.match;
  }

  /** The number of the latest row. */
  get seq(): number {
    return this.#loaded.seq;
  }

  get hasReplay(): boolean {
    return this.#loaded.hasReplay;
  }

  reply(viewerKey: string): MatchReply {
    return this.#loaded.replies?.get(viewerKey) ?? replyFor(this.match, viewerKey);
  }

  version(viewerKey: string): number {
    return this.match.state.versions[viewerKey]?.version ?? 0;
  }

  /** Writes a step, and then tells everyone who can see it. */
  commit(step: Step): Match {
    const { match: before, seq, isAsStored, hasReplay, replies: known } = this.#loaded;
    const { game, header } = before;
    const isFirst = seq < 0;
    const { match, replies, deltas } = publish(
      before,
      isFirst ? new Map() : (known ?? allReplies(before)),
      step,
      Date.now(),
    );

    const patch = isAsStored ? (diff(before.state, match.state) ?? {}) : undefined;
    const entry = { input: step.input, events: step.events ?? [], patch };
    const level =
      step.level === undefined ? undefined : { stateVersion: game.stateVersion, level: step.level };
    const written = this.#log.append(
      { seq: seq + 1, entry, state: match.state },
      { header: isFirst ? header : undefined, level },
    );

    this.#cached = { match, seq: seq + 1, isAsStored: true, hasReplay, replies };
    if (isAsStored) this.#programMemory.noteGrowth(header.id, match.state, written);
    else this.#programMemory.measure(header.id, match.state);
    this.#announce(match, deltas, before);
    return match;
  }

  /** Call this when the match is deleted. */
  close(): void {
    this.#programMemory.forget();
  }

  dropReplay(): void {
    const loaded = this.#loaded;
    this.#log.dropHistory({ seq: loaded.seq, state: loaded.match.state });
    this.#cached = { ...loaded, isAsStored: true, hasReplay: false };
  }
}

// A club in storage, and its copy in memory. The club is one row, and each finished match is another.

import { CLUB_LIMITS } from "../../engine/club/limits.ts";
import {
  CLUB_FORMAT,
  type Club,
  FINISHED_MATCH_FORMAT,
  type FinishedMatch,
} from "../../engine/club/state.ts";
import { type MigrationChain, migrate } from "../../engine/migrations.ts";
import { problem } from "../../engine/problems.ts";
import { clone } from "../../sdk/game/json.ts";
import { inStorage } from "../platform/errors.ts";
import { putRow } from "../platform/rows.ts";

const CLUB_ROW = "club";

/** Adds a finished match to the change that is being made. */
type AddFinished = (match: FinishedMatch) => void;

export class ClubStore {
  readonly #storage: DurableObjectStorage;
  #loaded: Club | null = null;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  get exists(): boolean {
    this.#loaded ??= this.#read<Club>(CLUB_ROW, CLUB_FORMAT);
    return this.#loaded !== null;
  }

  /** This is never changed in place. */
  get club(): Club {
    if (this.exists && this.#loaded) return this.#loaded;
    throw problem("unknown_club");
  }

  finished(id: string): FinishedMatch | null {
    return this.#read(`match:${id}`, FINISHED_MATCH_FORMAT);
  }

  /** Reads a page of finished matches, from this one back in time. */
  finishedFrom(id: string | null): FinishedMatch[] {
    const page: FinishedMatch[] = [];
    for (let next = id; next !== null && page.length < CLUB_LIMITS.resultsPerPage; ) {
      const match = this.finished(next);
      if (!match) throw problem("invalid_request", { detail: "page: the club has no such page" });
      page.push(match);
      next = match.earlier;
    }
    return page;
  }

  /** Lets `work` change a copy of the club, and writes that in one transaction with the matches that it adds. */
  change<T>(work: (club: Club, addFinished: AddFinished) => T): T {
    const club = clone(this.club);
    const finished: FinishedMatch[] = [];
    const outcome = work(club, (match) => finished.push(match));
    this.write(club, finished);
    return outcome;
  }

  /** The copy in memory changes only after the write has succeeded. */
  write(club: Club, finished: FinishedMatch[] = []): void {
    const put = (name: string, value: object): void =>
      putRow(this.#storage.kv, name, { format: CLUB_FORMAT.version, value });
    inStorage(() =>
      this.#storage.transactionSync(() => {
        put(CLUB_ROW, club);
        for (const match of finished) put(`match:${match.id}`, match);
      }),
    );
    this.#loaded = club;
  }

  async erase(): Promise<void> {
    await this.#storage.deleteAll();
    this.#loaded = null;
  }

  #read<T>(name: string, chain: MigrationChain): T | null {
    const row = inStorage(() => this.#storage.kv.get<{ format: number; value: unknown }>(name));
    return row ? migrate<T>(chain, row.value, row.format) : null;
  }
}

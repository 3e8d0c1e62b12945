// A club's calls to its Match objects. A match is stored in the club first, and then created. If that is
// interrupted, the club finds no such match when it next asks, and forgets it.
import type { ClubMatchRequest } from "../../engine/api/types.ts";
import { CLUB_LIMITS } from "../../engine/club/limits.ts";
import {
  finishMatch,
  forgetMatch,
  matchPlan,
  type Reports,
  requireRoomFor,
  seatHolders,
} from "../../engine/club/matches.ts";
import { charge, memberWithId } from "../../engine/club/members.ts";
import type { RunningMatch } from "../../engine/club/state.ts";
import type { ClubReport } from "../../engine/match/report.ts";
import { checkPlan } from "../../engine/match/seats/lobby.ts";
import { Problem } from "../../engine/problems.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { Queue } from "../../service/queue.ts";
import { unwrap } from "../platform/replies.ts";
import { callObject } from "../platform/stubs.ts";
import type { ClubStore } from "./store.ts";

export class ClubMatches {
  readonly #env: Env;
  readonly #store: ClubStore;
  /** Without this, a match that is still being created could be taken for one that does not exist. */
  readonly #queue = new Queue();

  constructor(env: Env, store: ClubStore) {
    this.#env = env;
    this.#store = store;
  }

  /** This is idempotent, also after the match has ended. */
  start(game: Game, match: RunningMatch, request: ClubMatchRequest): Promise<void> {
    const [env, store] = [this.#env, this.#store];
    return this.#queue.run(async () => {
      if (store.finished(match.id)) return;
      checkPlan(game, matchPlan(store.club, match, request));
      if (!store.club.running.some(({ id }) => id === match.id)) {
        const isFull = store.club.running.length >= CLUB_LIMITS.runningMatches;
        const reports = await this.#sync(isFull ? undefined : match.members);
        store.change((club) => {
          requireRoomFor(club, match, reports);
          charge(club, memberWithId(club, match.starter), Date.now());
          club.running.push(match);
        });
      }
      const plan = matchPlan(store.club, match, request);
      unwrap(await callObject(env, env.MATCH, match.id, "idempotent", (one) => one.create(plan)));
    });
  }

  /**
   * Tells the running matches who holds their seats now, and records those that have ended or expired. With
   * `members`, it asks only the matches that one of them plays in. A match that fails has no report.
   */
  sync(members?: number[]): Promise<Reports> {
    return this.#queue.run(() => this.#sync(members));
  }

  /** Records the matches that have ended, in the order of their ends, and forgets those that no longer exist. */
  record(reports: Reports, missing: string[] = []): void {
    const ended = this.#store.club.running
      .flatMap(({ id }) => {
        const report = reports.get(id);
        return report?.result ? { id, report } : [];
      })
      .sort((a, b) => a.report.at - b.report.at);
    if (ended.length === 0 && missing.length === 0) return;
    this.#store.change((club, addFinished) => {
      for (const id of missing) forgetMatch(club, id);
      for (const { id, report } of ended) {
        const finished = finishMatch(club, id, report);
        if (finished) addFinished(finished);
      }
    });
  }

  async #sync(members?: number[]): Promise<Reports> {
    const asked = this.#store.club.running.filter(
      (match) => !members || match.members.some((id) => members.includes(id)),
    );
    const reports: Reports = new Map();
    const missing: string[] = [];
    await Promise.all(
      asked.map(async (match) => {
        try {
          reports.set(match.id, await this.#reseat(match));
        } catch (error) {
          // Any other failure has been logged, and the match is asked again next time.
          if (error instanceof Problem && error.code === "unknown_match") missing.push(match.id);
        }
      }),
    );
    this.record(reports, missing);
    return reports;
  }

  async #reseat(match: RunningMatch): Promise<ClubReport> {
    const env = this.#env;
    const holders = seatHolders(this.#store.club, match);
    return unwrap(
      await callObject(env, env.MATCH, match.id, "idempotent", (one) => one.reseatMembers(holders)),
    );
  }
}

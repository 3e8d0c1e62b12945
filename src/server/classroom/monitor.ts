// How a class's running matches stand, for the teacher's page.
import { type Allowance, balance, type Rate } from "../../engine/allowance.ts";
import type { Overview } from "../../engine/api/types.ts";
import { LIMITS } from "../../engine/limits.ts";
import { forEachMatch } from "./call-match.ts";
import type { ClassMatches } from "./matches.ts";
import type { ClassStore } from "./store.ts";

/** At most this many matches are asked in a second, however many pages show the overview. */
const REPORTS_PER_SECOND = 1;
/** The teacher is warned about a pupil who has less than this share of an allowance left. Ordinary play leaves more. */
const LOW_SHARE = 0.25;

function isLow(allowance: Allowance | undefined, limit: Rate): boolean {
  return balance(allowance, limit, Date.now()) < limit.burst * LOW_SHARE;
}

export class MatchMonitor {
  readonly #store: ClassStore;
  readonly #matches: ClassMatches;
  #cached = { round: 0, staleAt: 0, reports: {} as Overview["reports"], failing: [] as number[] };

  constructor(store: ClassStore, matches: ClassMatches) {
    this.#store = store;
    this.#matches = matches;
  }

  async overview(): Promise<Omit<Overview, "present">> {
    const round = this.#store.latestRound?.number ?? 0;
    if (this.#cached.round !== round || Date.now() >= this.#cached.staleAt) await this.#ask(round);
    const { reports, failing } = this.#cached;
    return { reports, failing, heavy: this.#heavy(reports) };
  }

  /** Asking the matches also finds a result whose report was lost. */
  async #ask(round: number): Promise<void> {
    const refs = this.#matches.find(
      ({ applied }, { number }) =>
        number === round && (applied === "playing" || applied === "paused"),
    );
    const staleAt = Date.now() + (refs.length * 1000) / REPORTS_PER_SECOND;
    const { done, failed } = await forEachMatch(refs, async (ref) => ({
      ref,
      report: await this.#matches.report(ref),
    }));
    const reports = done.flatMap(({ ref, report }) => (report ? [[ref.group, report]] : []));
    const failing = failed.map(({ group }) => group);
    this.#cached = { round, staleAt, reports: Object.fromEntries(reports), failing };
    const over = done.filter(({ report }) => !report || report.status === "over");
    this.#matches.record(over.map((one) => ({ ...one, applied: "over" })));
  }

  #heavy(reports: Overview["reports"]): number[] {
    const { roster, latestRound } = this.#store;
    const allowances = this.#store.extra("allowances") ?? {};
    const inMatches = (id: number): (Allowance | undefined)[] =>
      Object.entries(reports).map(
        ([group, report]) =>
          report.allowances?.[latestRound?.groups[Number(group)]?.pupils.indexOf(id) ?? -1],
      );
    return roster.pupils
      .filter(
        ({ id, seatRows }) =>
          isLow(allowances[id], LIMITS.classRows) ||
          [seatRows, ...inMatches(id)].some((left) => isLow(left, LIMITS.seatRows)),
      )
      .map(({ id }) => id);
  }
}

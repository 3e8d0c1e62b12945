// How a class's running matches stand, for the teacher's page.
import { type Allowance, balance, type Rate } from "../../engine/allowance.ts";
import type { Overview } from "../../engine/classroom/protocol.ts";
import { LIMITS } from "../../engine/limits.ts";
import { type ClassMatches, forEachMatch } from "./matches.ts";
import type { ClassStore } from "./store.ts";

/** It asks this many matches a second at most, however many pages show it. */
const REPORTS_PER_SECOND = 1;
/** A pupil with less than this share of an allowance left is pointed out. Ordinary play leaves more. */
const LOW_SHARE = 0.25;

function isLow(allowance: Allowance | undefined, limit: Rate): boolean {
  return balance(allowance, limit, Date.now()) < limit.burst * LOW_SHARE;
}

export class MatchMonitor {
  readonly #store: ClassStore;
  readonly #matches: ClassMatches;
  #known = { round: 0, staleAt: 0, reports: {} as Overview["reports"], failing: [] as number[] };

  constructor(store: ClassStore, matches: ClassMatches) {
    this.#store = store;
    this.#matches = matches;
  }

  async look(): Promise<Omit<Overview, "present">> {
    const round = this.#store.latest?.number ?? 0;
    if (this.#known.round !== round || Date.now() >= this.#known.staleAt) await this.#ask(round);
    const { reports, failing } = this.#known;
    return { reports, failing, heavy: this.#heavy(reports) };
  }

  /** Asking the matches also finds a result whose message was lost. */
  async #ask(round: number): Promise<void> {
    const places = this.#matches.places(
      ({ applied }, { number }) =>
        number === round && (applied === "playing" || applied === "paused"),
    );
    const staleAt = Date.now() + (places.length * 1000) / REPORTS_PER_SECOND;
    const { done, failed } = await forEachMatch(places, async (place) => ({
      place,
      report: await this.#matches.report(place),
    }));
    const reports = done.flatMap(({ place, report }) => (report ? [[place.group, report]] : []));
    const failing = failed.map(({ group }) => group);
    this.#known = { round, staleAt, reports: Object.fromEntries(reports), failing };
    const over = done.filter(({ report }) => !report || report.status === "over");
    this.#matches.note(over.map((one) => ({ ...one, applied: "over" })));
  }

  #heavy(reports: Overview["reports"]): number[] {
    const { roll, latest, allowances } = this.#store;
    const inMatches = (id: number): (Allowance | undefined)[] =>
      Object.entries(reports).map(
        ([group, report]) =>
          report.allowances?.[latest?.groups[Number(group)]?.pupils.indexOf(id) ?? -1],
      );
    return roll.pupils
      .filter(
        ({ id, seatRows }) =>
          isLow(allowances[id], LIMITS.classRows) ||
          [seatRows, ...inMatches(id)].some((left) => isLow(left, LIMITS.seatRows)),
      )
      .map(({ id }) => id);
  }
}

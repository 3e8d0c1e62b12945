// A class's dealings with its Match objects. A round is stored first and its matches are made to
// follow, by steps that may all be repeated: an interruption loses nothing and doubles nothing.
// A match that fails holds up no other, and is tried again later.
import { markOutdated, outdatedPlaces } from "../../engine/classroom/outdated.ts";
import { holdersOf, matchPlan } from "../../engine/classroom/plans.ts";
import type { Report, RoundStatus } from "../../engine/classroom/protocol.ts";
import { matchKey } from "../../engine/classroom/replies.ts";
import { type Group, type Place, placeName, type Round } from "../../engine/classroom/state.ts";
import type { Holder } from "../../engine/match/controls.ts";
import { hashToken } from "../../engine/match/seats/access.ts";
import { Problem } from "../../engine/problems.ts";
import { at, canonical } from "../../sdk/game/json.ts";
import type { Env } from "../env.ts";
import type { MatchObject } from "../match/object.ts";
import { type Answer, unwrap } from "../platform/answers.ts";
import { callObject } from "../platform/stubs.ts";
import type { ClassStore, Edit } from "./store.ts";

const ACTIONS = { playing: "resume", paused: "pause", over: "end" } as const;
/** A match that answers so needs nothing more. */
const NOTHING_TO_DO = ["match_over", "unknown_match"];
/** Calls to other objects are limited per invocation. */
const BATCH = 100;

export interface Found {
  place: Place;
  applied?: RoundStatus;
  report: Report | null;
  /** Whom it was told that it has in its seats. */
  holders?: Holder[];
}

/** Notes a match's result, and with each of its pupils their program's error and their allowance. */
export function noteReport({ roll, round }: Edit, place: Place, report: Report): void {
  const { kind, groups } = round(place.round);
  const group = at(groups, place.group);
  if (report.status === "over")
    Object.assign(group, { ranks: report.ranks, together: report.together });
  for (const [seat, id] of group.pupils.entries()) {
    const pupil = roll.pupils.find((one) => one.id === id);
    if (!pupil) continue;
    pupil.error = report.errors[seat] ?? pupil.error;
    const left = kind === "play" && report.allowances?.[seat];
    if (left && left.at >= (pupil.seatRows?.at ?? 0)) pupil.seatRows = left;
  }
}

/** Does `work` for each place at once. */
export async function forEachMatch<T>(
  places: Place[],
  work: (place: Place) => Promise<T>,
): Promise<{ done: T[]; failed: Place[] }> {
  const outcomes = await Promise.allSettled(places.map(work));
  return {
    done: outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : [])),
    failed: places.filter((_, index) => outcomes[index]?.status === "rejected"),
  };
}

export class ClassMatches {
  readonly #env: Env;
  readonly #store: ClassStore;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(env: Env, store: ClassStore) {
    this.#env = env;
    this.#store = store;
  }

  /** The matches of which `wanted` holds. */
  places(wanted: (group: Group, round: Round) => boolean): Place[] {
    return this.#store.classroom.rounds.flatMap((round) =>
      round.groups.flatMap((group, index) =>
        wanted(group, round) ? { round: round.number, group: index } : [],
      ),
    );
  }

  get isBehind(): boolean {
    return this.#behind().length > 0 || outdatedPlaces(this.#store.roll).length > 0;
  }

  /** Makes, reseats, pauses, resumes and ends matches. New ones come last, since they take over allowances. */
  catchUp(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#store.roll.deleting) return;
      const bringUp = (place: Place): Promise<Found> => this.#bringUp(place);
      const behind = (made: boolean): Place[] =>
        this.#behind().filter((place) => (this.#groupAt(place).applied !== null) === made);
      const failures = [await this.#reseatSome(), await this.#some(behind(true), bringUp)];
      failures.push(await this.#some(behind(false), bringUp));
      this.#noteFailure(failures.includes(true));
    });
  }

  note(found: Found[]): void {
    if (found.length === 0 || this.#store.roll.deleting) return;
    this.#store.change((edit) => {
      for (const { place, applied, report, holders } of found) {
        const { applied: before, ranks } = this.#groupAt(place);
        if (applied && before !== "over")
          at(edit.round(place.round).groups, place.group).applied = applied;
        if (report && !ranks) noteReport(edit, place, report);
        // Its pupils may have changed again while it was being told.
        if (holders && canonical(holders) === canonical(this.#holdersAt(place)))
          delete edit.roll.outdated?.[placeName(place)];
      }
    });
  }

  /** Makes the match of a contest, whose result was worked out without one, for watching. */
  stage(place: Place): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#groupAt(place).applied) return;
      const holders = canonical(this.#holdersAt(place));
      await this.#create(place);
      this.#store.change((edit) => {
        at(edit.round(place.round).groups, place.group).applied = "over";
        if (holders !== canonical(this.#holdersAt(place))) markOutdated(edit.roll, place);
      });
    });
  }

  /** Null if the match has expired. */
  report(place: Place): Promise<Report | null> {
    return this.#call(place, (match) => match.report());
  }

  /** Deletes some of the matches. True once none is left. */
  eraseSome(): Promise<boolean> {
    return this.#inTurn(async () => {
      // A match of an interrupted start may exist without the class knowing.
      const left = this.places(
        ({ applied, size }, { kind }) => size > 0 && (applied !== null || kind === "play"),
      );
      const { done, failed } = await forEachMatch(left.slice(0, BATCH), (place) =>
        this.#call(place, (match) => match.erase()).then(() => place),
      );
      if (done.length === left.length) return true;
      this.#store.change((edit) => {
        for (const { round, group } of done) at(edit.round(round).groups, group).size = 0;
      });
      this.#noteFailure(failed.length > 0);
      return false;
    });
  }

  /** The matches that are not yet as their round says, the latest first. */
  #behind(): Place[] {
    return this.places(
      ({ applied }, { kind, status }) =>
        kind === "play" && applied !== "over" && applied !== status,
    ).reverse();
  }

  #groupAt({ round, group }: Place): Group {
    return at(this.#store.round(round).groups, group);
  }

  #holdersAt(place: Place): Holder[] {
    const store = this.#store;
    return holdersOf(store.roll, store.round(place.round), this.#groupAt(place), place);
  }

  /** What worked is stored. True if something failed. */
  async #some(places: Place[], work: (place: Place) => Promise<Found>): Promise<boolean> {
    const { done, failed } = await forEachMatch(places.slice(0, BATCH), work);
    this.note(done);
    return failed.length > 0;
  }

  /** A match that is not made yet waits, since a pupil may already have left it. */
  #reseatSome(): Promise<boolean> {
    const made = outdatedPlaces(this.#store.roll).filter((place) => this.#groupAt(place).applied);
    return this.#some(made, async (place) => {
      const holders = this.#holdersAt(place);
      const report = await this.#call<Report>(place, (match) => match.reseat(holders));
      return { place, holders, report, applied: report?.status === "over" ? "over" : undefined };
    });
  }

  #noteFailure(failed: boolean): void {
    if (failed === Boolean(this.#store.roll.failingSince)) return;
    this.#store.change(({ roll }) =>
      Object.assign(roll, { failingSince: failed ? Date.now() : null }),
    );
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const outcome = this.#turn.then(work);
    this.#turn = outcome.catch(() => {});
    return outcome;
  }

  async #create(place: Place): Promise<void> {
    const store = this.#store;
    const round = store.round(place.round);
    const plan = matchPlan(
      store.roll,
      round,
      this.#groupAt(place),
      place,
      store.materials(place.round),
    );
    await this.#call(place, (match) => match.create(plan));
  }

  async #bringUp(place: Place): Promise<Found> {
    const { status } = this.#store.round(place.round);
    const isNew = this.#groupAt(place).applied === null;
    if (isNew) await this.#create(place);
    const hostHash = hashToken(matchKey(this.#store.roll, place, null).token);
    if (!isNew || status !== "playing")
      await this.#call(place, (match) => match.act(hostHash, { type: ACTIONS[status] }));
    return { place, applied: status, report: status === "over" ? await this.report(place) : null };
  }

  async #call<T>(
    place: Place,
    call: (match: DurableObjectStub<MatchObject>) => Promise<Answer>,
  ): Promise<T | null> {
    const env = this.#env;
    const { id } = matchKey(this.#store.roll, place, null);
    try {
      return unwrap<T>(await callObject(env, env.MATCH, id, "repeatable", call));
    } catch (error) {
      if (error instanceof Problem && NOTHING_TO_DO.includes(error.code)) return null;
      throw error;
    }
  }
}

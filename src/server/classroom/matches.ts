// A class's dealings with its Match objects. A round is stored first and its matches are made to
// follow, by steps that may all be repeated: an interruption loses nothing and doubles nothing.
import { matchPlan } from "../../engine/classroom/plans.ts";
import type { Report, RoundStatus } from "../../engine/classroom/protocol.ts";
import { matchKey } from "../../engine/classroom/replies.ts";
import type { Group, Place, Round } from "../../engine/classroom/state.ts";
import { at } from "../../engine/json.ts";
import { hashToken } from "../../engine/match/access.ts";
import type { Action } from "../../engine/match/actions.ts";
import { Problem } from "../../engine/problems.ts";
import { type Answer, unwrap } from "../answers.ts";
import type { Env } from "../env.ts";
import type { MatchObject } from "../match/object.ts";
import { callObject } from "../stubs.ts";
import type { ClassStore, Edit } from "./store.ts";

const ACTIONS = { playing: "resume", paused: "pause", over: "end" } as const;
/** A match that answers so needs nothing more. */
const NOTHING_TO_DO = ["match_over", "unknown_match", "unknown_token", "resigned"];
/** Calls to other objects are limited per invocation. */
const BATCH = 200;

interface Found {
  place: Place;
  applied: RoundStatus;
  report: Report | null;
}

/** Notes a match's result, and its programs' errors with their authors. */
export function noteReport({ roll, round }: Edit, place: Place, report: Report): void {
  const group = at(round(place.round).groups, place.group);
  if (report.status === "over")
    Object.assign(group, { ranks: report.ranks, together: report.together });
  for (const [seat, id] of group.pupils.entries()) {
    const pupil = roll.pupils.find((one) => one.id === id);
    if (pupil) pupil.error = report.errors[seat] ?? pupil.error;
  }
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

  /** The matches that are not yet as their round says. */
  behind(): Place[] {
    return this.places(
      ({ applied }, { kind, status }) =>
        kind === "play" && applied !== "over" && applied !== status,
    );
  }

  /** Makes, pauses, resumes and ends matches. What worked is stored even if some failed. */
  catchUp(): Promise<void> {
    return this.#inTurn(async () => {
      const outcomes = await Promise.allSettled(
        this.behind()
          .slice(0, BATCH)
          .map((place) => this.#bringUp(place)),
      );
      this.note(
        outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : [])),
      );
      for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    });
  }

  note(found: Found[]): void {
    if (found.length === 0) return;
    this.#store.change((edit) => {
      for (const { place, applied, report } of found) {
        const group = at(edit.round(place.round).groups, place.group);
        if (group.applied !== "over") group.applied = applied;
        if (report) noteReport(edit, place, report);
      }
    });
  }

  /** Makes the match of a contest, whose result was worked out without one, for watching. */
  stage(place: Place, realTime: boolean): Promise<void> {
    return this.#inTurn(async () => {
      if (at(this.#store.round(place.round).groups, place.group).applied) return;
      await this.#create(place);
      if (realTime) await this.act(place, { type: "hurry" });
      this.note([{ place, applied: "over", report: null }]);
    });
  }

  /** In the host's name, or a pupil's. */
  async act(place: Place, action: Action, pupil: number | null = null): Promise<void> {
    const tokenHash = hashToken(matchKey(this.#store.roll, place, pupil).token);
    await this.#call(place, (match) => match.act(tokenHash, action));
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
      const places = left.slice(0, BATCH);
      await Promise.all(places.map((place) => this.#call(place, (match) => match.erase())));
      if (places.length === left.length) return true;
      this.#store.change((edit) => {
        for (const { round, group } of places) at(edit.round(round).groups, group).size = 0;
      });
      return false;
    });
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
      at(round.groups, place.group),
      place,
      store.materials(place.round),
    );
    await this.#call(place, (match) => match.create(plan));
  }

  async #bringUp(place: Place): Promise<Found> {
    const { status, groups } = this.#store.round(place.round);
    const isNew = at(groups, place.group).applied === null;
    if (isNew) await this.#create(place);
    if (!isNew || status !== "playing") await this.act(place, { type: ACTIONS[status] });
    return { place, applied: status, report: status === "over" ? await this.report(place) : null };
  }

  async #call<T>(
    place: Place,
    call: (match: DurableObjectStub<MatchObject>) => Promise<Answer>,
  ): Promise<T | null> {
    const env = this.#env;
    try {
      return unwrap<T>(
        await callObject(
          env,
          env.MATCH,
          matchKey(this.#store.roll, place, null).id,
          "repeatable",
          call,
        ),
      );
    } catch (error) {
      if (error instanceof Problem && NOTHING_TO_DO.includes(error.code)) return null;
      throw error;
    }
  }
}

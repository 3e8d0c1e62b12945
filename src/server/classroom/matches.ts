// Keeps a class's Match objects in line with its rounds. A round is stored first, and its matches are then
// created and changed by idempotent calls, which are retried after a crash. A match that fails does not
// hold up the others.

import type { Report, RoundStatus } from "../../engine/api/types.ts";
import { markOutdated, outdatedMatches } from "../../engine/classroom/outdated.ts";
import { matchPlan, seatHolders } from "../../engine/classroom/plans.ts";
import { matchKey } from "../../engine/classroom/secrets.ts";
import {
  type Classroom,
  type MatchRef,
  type Pairing,
  type Round,
  refKey,
} from "../../engine/classroom/state.ts";
import type { SeatHolder } from "../../engine/group/matches.ts";
import { hashToken } from "../../engine/group/tokens.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { at, canonical } from "../../sdk/game/json.ts";
import { Queue } from "../../service/queue.ts";
import { type CallMatch, forEachMatch, matchCaller } from "./call-match.ts";
import type { ClassStore, Edit } from "./store.ts";
import { MissionMatches } from "./tasks/missions.ts";

const ACTIONS = { playing: "resume", paused: "pause", over: "end" } as const;
/** The platform limits the calls to other objects in one invocation. */
const BATCH = 100;

/** What a call to one match achieved or found out. */
export interface CallResult {
  ref: MatchRef;
  applied?: RoundStatus;
  report: Report | null;
  /** The seats' holders as they were sent to the match. */
  holders?: SeatHolder[];
}

/** Records a match's result, and for each of its pupils their program's error and their allowance. */
export function recordReport({ roster, round }: Edit, ref: MatchRef, report: Report): void {
  const { kind, groups } = round(ref.round);
  const pairing = at(groups, ref.group);
  if (report.status === "over")
    Object.assign(pairing, { ranks: report.ranks, together: report.together });
  for (const [seat, id] of pairing.pupils.entries()) {
    const pupil = roster.pupils.find((one) => one.id === id);
    if (!pupil) continue;
    pupil.error = report.errors[seat] ?? pupil.error;
    const left = kind === "play" && report.allowances?.[seat];
    if (left && left.at >= (pupil.seatRows?.at ?? 0)) pupil.seatRows = left;
  }
}

export class ClassMatches {
  readonly missions: MissionMatches;
  readonly #call: CallMatch;
  readonly #store: ClassStore;
  /** Every request asks `isBehind`, so the answer is kept for as long as the class does not change. */
  readonly #isBehind = new WeakMap<Classroom, boolean>();
  readonly #queue = new Queue();

  constructor(env: Env, store: ClassStore, games: Game[]) {
    this.#call = matchCaller(env, store);
    this.missions = new MissionMatches(this.#call, store, games);
    this.#store = store;
  }

  find(wanted: (pairing: Pairing, round: Round) => boolean): MatchRef[] {
    return this.#store.classroom.rounds.flatMap((round) =>
      round.groups.flatMap((pairing, group) =>
        !round.imported && wanted(pairing, round) ? { round: round.number, group } : [],
      ),
    );
  }

  /** Whether `catchUp` has anything to do. */
  get isBehind(): boolean {
    const { classroom } = this.#store;
    const isBehind =
      this.#isBehind.get(classroom) ??
      [this.#withWrongStatus(), outdatedMatches(classroom.roster), this.missions.behind].some(
        (list) => list.length > 0,
      );
    this.#isBehind.set(classroom, isBehind);
    return isBehind;
  }

  /**
   * Updates, pauses, resumes, ends and creates matches. Creating comes last, because a new match starts from
   * the allowances that its pupils' earlier matches report.
   */
  catchUp(): Promise<void> {
    return this.#queue.run(async () => {
      if (this.#store.roster.deleting) return;
      const applyStatus = (created: boolean): Promise<boolean> =>
        this.#callSome(
          this.#withWrongStatus().filter(
            (ref) => (this.#pairingAt(ref).applied !== null) === created,
          ),
          (ref) => this.#applyStatus(ref),
        );
      const failures = [
        await this.#reseatSome(),
        await applyStatus(true),
        await applyStatus(false),
        await this.missions.catchUp(),
      ];
      this.#recordFailure(failures.includes(true));
    });
  }

  record(results: CallResult[]): void {
    if (results.length === 0 || this.#store.roster.deleting) return;
    this.#store.change((edit) => {
      for (const { ref, applied, report, holders } of results) {
        const { applied: before, ranks } = this.#pairingAt(ref);
        if (applied && before !== "over")
          at(edit.round(ref.round).groups, ref.group).applied = applied;
        if (report && !ranks) recordReport(edit, ref, report);
        // The match's pupils may have changed again during the call.
        if (holders && this.#stillHas(ref, holders)) delete edit.roster.outdated[refKey(ref)];
      }
    });
  }

  /** A contest's results are computed without Match objects. This creates one, so that it can be watched. */
  createForWatching(ref: MatchRef): Promise<void> {
    return this.#queue.run(async () => {
      if (this.#pairingAt(ref).applied) return;
      const holders = seatHolders(this.#store.classroom, ref);
      await this.#create(ref);
      this.#store.change((edit) => {
        at(edit.round(ref.round).groups, ref.group).applied = "over";
        if (!this.#stillHas(ref, holders)) markOutdated(edit.roster, ref);
      });
    });
  }

  /** Returns null if the match has expired. */
  report(ref: MatchRef): Promise<Report | null> {
    return this.#call(ref, (match) => match.report());
  }

  /** Deletes a batch of the matches. Returns true once none is left. */
  eraseSome(): Promise<boolean> {
    return this.#queue.run(async () => {
      const missionFailed = await this.missions.catchUp();
      // After an interrupted start, a played round's match may exist without the class knowing of it.
      const left = this.find(
        ({ applied, size }, { kind }) => size > 0 && (applied !== null || kind === "play"),
      );
      const { done, failed } = await forEachMatch(left.slice(0, BATCH), (ref) =>
        this.#call(ref, (match) => match.erase()).then(() => ref),
      );
      if (done.length === left.length && !missionFailed) return true;
      // A size of 0 marks a match as deleted.
      this.#store.change((edit) => {
        for (const { round, group } of done) at(edit.round(round).groups, group).size = 0;
      });
      this.#recordFailure(failed.length > 0 || missionFailed);
      return false;
    });
  }

  /** The matches that do not have their round's status yet, with the latest first. */
  #withWrongStatus(): MatchRef[] {
    return this.find(
      ({ applied }, { kind, status }) =>
        kind === "play" && applied !== "over" && applied !== status,
    ).reverse();
  }

  #pairingAt({ round, group }: MatchRef): Pairing {
    return at(this.#store.round(round).groups, group);
  }

  #stillHas(ref: MatchRef, holders: SeatHolder[]): boolean {
    return canonical(holders) === canonical(seatHolders(this.#store.classroom, ref));
  }

  /** Records the calls that worked. Returns true if any failed. */
  async #callSome(
    refs: MatchRef[],
    work: (ref: MatchRef) => Promise<CallResult>,
  ): Promise<boolean> {
    const { done, failed } = await forEachMatch(refs.slice(0, BATCH), work);
    this.record(done);
    return failed.length > 0;
  }

  /** A match that does not exist yet stays marked as outdated, because a pupil may already have left it. */
  #reseatSome(): Promise<boolean> {
    const created = outdatedMatches(this.#store.roster).filter(
      (ref) => this.#pairingAt(ref).applied,
    );
    return this.#callSome(created, async (ref) => {
      const holders = seatHolders(this.#store.classroom, ref);
      const report = await this.#call(ref, (match) => match.reseat(holders));
      return { ref, holders, report, applied: report?.status === "over" ? "over" : undefined };
    });
  }

  #recordFailure(failed: boolean): void {
    if (failed === (this.#store.roster.failingSince !== null)) return;
    this.#store.change(({ roster }) =>
      Object.assign(roster, { failingSince: failed ? Date.now() : null }),
    );
  }

  async #create(ref: MatchRef): Promise<void> {
    const plan = matchPlan(this.#store.classroom, ref, this.#store.filesOf(ref.round));
    await this.#call(ref, (match) => match.create(plan));
  }

  async #applyStatus(ref: MatchRef): Promise<CallResult> {
    const { status } = this.#store.round(ref.round);
    const isNew = this.#pairingAt(ref).applied === null;
    if (isNew) await this.#create(ref);
    const hostHash = hashToken(matchKey(this.#store.roster, ref, "host").token);
    if (!isNew || status !== "playing")
      await this.#call(ref, (match) => match.act(hostHash, { type: ACTIONS[status] }));
    return { ref, applied: status, report: status === "over" ? await this.report(ref) : null };
  }
}

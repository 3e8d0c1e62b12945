// What a class does for its teacher and its pupils, and when its alarm fires.
import { afford, balance } from "../../engine/allowance.ts";
import type { MatchKey, Report } from "../../engine/api/types.ts";
import { markOutdated } from "../../engine/classroom/outdated.ts";
import {
  admitDevice,
  joinAsNewPupil,
  type Naming,
  pupilAt,
  pupilWithSlip,
} from "../../engine/classroom/roster.ts";
import {
  closingTime,
  dequeue,
  enqueue,
  latestPairingOf,
  queueDeadline,
  seatWaiting,
} from "../../engine/classroom/rounds.ts";
import { matchKey } from "../../engine/classroom/secrets.ts";
import type { MatchRef, Pairing, Pupil, Round } from "../../engine/classroom/state.ts";
import type { Content } from "../../engine/classroom/tasks/goals.ts";
import { MISSION_ROUND } from "../../engine/classroom/tasks/missions.ts";
import { shutOut } from "../../engine/group/members.ts";
import { LIMITS, TIMES } from "../../engine/limits.ts";
import { gameNamed } from "../../engine/lookup.ts";
import { problem } from "../../engine/problems.ts";
import type { Game } from "../../sdk/game/contract.ts";
import type { Attendance } from "./attendance.ts";
import { ContestRunner } from "./contest.ts";
import { ClassMatches } from "./matches.ts";
import { MatchMonitor } from "./monitor.ts";
import { handIn } from "./programs.ts";
import type { PupilRequest, TeacherRequest } from "./requests.ts";
import type { ClassStore, Edit } from "./store.ts";
import { DuelChecker } from "./tasks/duels.ts";
import { isPurging, purgeSlice } from "./tasks/purge.ts";
import { TeacherChanges } from "./teacher-changes.ts";

/** A call to a match that failed is tried again after as long as it has been failing, within these bounds. */
const RETRY = { soonest: 5000, latest: 6 * 3_600_000 };
/** A deleted class keeps trying for this long to delete a match that does not answer. */
const LONGEST_DELETION = 7 * 86_400_000;
/** The rows that are written when a pupil leaves a match and gets a new one, with the class's own rows and alarms. */
const ROWS_PER_MATCH = 25;
/** The rows charged when a pupil joins on a new device. They cover its presence, and later recovery requests. */
const ROWS_PER_RETURN = 1 + LIMITS.returnsPerPupil;
/** With fewer rows left, a real-time match that a pupil has to pay for would end within four minutes. */
const FEWEST_ROWS_TO_TICK = 340;
/** This is assumed for a contest's match whose steps were not counted. */
const USUAL_STEPS = 100;

export interface JoinRequest extends Naming {
  slip?: string;
  tokenHash: string;
}

export class ClassService {
  readonly matches: ClassMatches;
  readonly monitor: MatchMonitor;
  readonly duels: DuelChecker;
  readonly #store: ClassStore;
  readonly #attendance: Attendance;
  readonly #games: Game[];
  readonly #contest: ContestRunner;
  readonly #teacherChanges: TeacherChanges;

  constructor(env: Env, store: ClassStore, attendance: Attendance, content: Content) {
    const { games } = content;
    this.matches = new ClassMatches(env, store, games);
    this.duels = new DuelChecker(store, games);
    this.monitor = new MatchMonitor(store, this.matches);
    this.#store = store;
    this.#attendance = attendance;
    this.#games = games;
    this.#contest = new ContestRunner(store);
    this.#teacherChanges = new TeacherChanges(store, attendance, this.duels, content);
  }

  /** This is idempotent, because a repeated request has the same token. */
  async join(request: JoinRequest): Promise<{ pupil: number; name: string }> {
    const known = this.#store.roster.pupils.find(
      ({ tokenHash }) => tokenHash === request.tokenHash,
    );
    const { id, name } = known ?? this.#admit(request);
    this.#attendance.noteRequest(request.tokenHash);
    await this.matches.catchUp();
    return { pupil: id, name };
  }

  /** Stores the change first, and then brings the matches up to date. */
  async handleTeacherRequest(request: TeacherRequest): Promise<void> {
    if (request.type === "project" && request.match) await this.watch(request.match, "host");
    this.#store.change((edit) => this.#teacherChanges.apply(edit, request));
    if (!this.#playingContest()) this.#contest.stop();
    await (request.type === "delete" ? this.runDeadline() : this.matches.catchUp());
  }

  async handlePupilRequest(pupil: number, request: PupilRequest): Promise<void> {
    const store = this.#store;
    switch (request.type) {
      case "drafts":
        return store.change(({ put }) => put(`drafts:${pupil}`, request.drafts), { pupil });
      case "handin":
        return handIn(store, pupil, gameNamed(this.#games, request.game), request);
      case "queue":
        store.change((edit) => this.#queue(edit, pupil, request.leave), {
          pupil,
          extra: ROWS_PER_MATCH,
        });
        return this.#seatWaiting();
      case "leave":
        store.change((edit) => this.#leave(edit, pupil), { pupil, onCredit: true });
        return this.matches.catchUp();
    }
  }

  /** Returns a match's id, with the token of its host or of a pupil who plays in it. */
  async watch(ref: MatchRef, viewer: number | "host"): Promise<MatchKey> {
    const round = this.#store.round(ref.round);
    const pairing = round.groups[ref.group];
    if (!pairing || round.imported) throw problem("unknown_match");
    if (viewer !== "host" && !pairing.pupils.includes(viewer)) throw problem("teacher_required");
    if (round.kind === "contest" && !pairing.applied) {
      if (viewer !== "host") this.#chargeWatching(viewer, pairing);
      await this.matches.createForWatching(ref);
    }
    return matchKey(this.#store.roster, ref, viewer);
  }

  async playMission(pupil: number, task: number): Promise<MatchKey> {
    const { missions } = this.matches;
    await missions.request(pupil, task);
    await this.matches.catchUp();
    return missions.keyFor(pupil);
  }

  /** One of the class's matches has ended. */
  recordEnd(ref: MatchRef, report: Report): void {
    if (ref.round === MISSION_ROUND) {
      this.matches.missions.record(ref.group, report);
      return;
    }
    const { kind, status, groups } = this.#store.round(ref.round);
    // When the whole round ends, the class collects the results itself, in one write.
    if (kind === "play" && status !== "over" && !groups[ref.group]?.ranks)
      this.matches.record([{ ref, applied: "over", report }]);
  }

  /** Does whatever is due. */
  async runDeadline(): Promise<void> {
    const store = this.#store;
    if (Date.now() >= store.roster.activeAt + TIMES.matchKept)
      store.change((edit) => this.#teacherChanges.apply(edit, { type: "delete" }));
    const { roster, latestRound: round } = store;
    if (roster.deleting) {
      const givesUp = Date.now() >= (roster.failingSince ?? Infinity) + LONGEST_DELETION;
      if ((await this.matches.eraseSome()) || givesUp) await store.erase();
      return;
    }
    if (round && Date.now() >= (closingTime(round) ?? Infinity))
      store.change((edit) => this.#teacherChanges.apply(edit, { type: "end" }));
    const contest = this.#playingContest();
    if (isPurging(store)) store.change((edit) => purgeSlice(store, edit));
    else if (contest) this.#contest.playSlice(contest, this.#gameOf(contest));
    else this.duels.playSlice();
    await this.#seatWaiting();
  }

  /** When `runDeadline` is next needed. */
  deadline(): number {
    const { roster, latestRound: round } = this.#store;
    const now = Date.now();
    const failingFor = now - (roster.failingSince ?? now);
    const retry = now + Math.min(RETRY.latest, Math.max(RETRY.soonest, failingFor));
    if (roster.deleting) return retry;
    if (this.#playingContest() || this.duels.waiting.length > 0 || isPurging(this.#store))
      return now;
    return Math.min(
      this.matches.isBehind ? retry : Infinity,
      roster.activeAt + TIMES.matchKept,
      (round && queueDeadline(round)) ?? Infinity,
      (round && closingTime(round)) ?? Infinity,
    );
  }

  #playingContest(): Round | null {
    const { roster, latestRound: round } = this.#store;
    return round?.kind === "contest" && round.status === "playing" && !roster.deleting
      ? round
      : null;
  }

  #gameOf({ game }: Round): Game {
    return gameNamed(this.#games, game);
  }

  /** A join with a slip is charged, because it can be repeated. First joins are limited by the size of a class. */
  #admit({ slip, tokenHash, ...naming }: JoinRequest): Pupil {
    const store = this.#store;
    if (slip === undefined)
      return store.change(({ roster }) => joinAsNewPupil(roster, naming, tokenHash));
    const { id } = pupilWithSlip(store.roster, slip);
    return store.change(({ roster }) => admitDevice(roster, id, tokenHash), {
      pupil: id,
      extra: ROWS_PER_RETURN,
    });
  }

  #leave({ roster, round }: Edit, pupil: number): void {
    const { latestRound } = this.#store;
    shutOut(pupilAt(roster, pupil));
    if (latestRound) dequeue(round(latestRound.number), pupil);
  }

  /** The request names the match to leave, so a repeat of it cannot give up the next match too. */
  #queue({ roster, round }: Edit, pupil: number, leave: string | undefined): void {
    const { latestRound } = this.#store;
    if (latestRound?.kind !== "play" || latestRound.status === "over") throw problem("no_round");
    const ref = { round: latestRound.number, group: latestPairingOf(latestRound, pupil) };
    if (ref.group >= 0 && leave !== matchKey(roster, ref, pupil).id) return;
    const left = balance(pupilAt(roster, pupil).seatRows, LIMITS.seatRows, Date.now());
    if (latestRound.ticking !== null && left < FEWEST_ROWS_TO_TICK) throw problem("played_enough");
    enqueue(round(latestRound.number), pupil, Date.now());
    if (latestRound.groups[ref.group]?.ranks === null) markOutdated(roster, ref);
  }

  /** The matches that pupils have left are updated first, because they report what is left of the allowances. */
  async #seatWaiting(): Promise<void> {
    const store = this.#store;
    await this.matches.catchUp();
    const { latestRound } = store;
    if (!latestRound || Date.now() < (queueDeadline(latestRound) ?? Infinity)) return;
    const { options } = store.filesOf(latestRound.number);
    store.change(({ roster, round }) =>
      seatWaiting(round(latestRound.number), roster, this.#gameOf(latestRound), options),
    );
    await this.matches.catchUp();
  }

  /** This is refused during a played round, because the pupil's match then holds their allowance. */
  #chargeWatching(id: number, { steps = USUAL_STEPS }: Pairing): void {
    const { latestRound } = this.#store;
    if (latestRound?.kind === "play" && latestRound.status !== "over")
      throw problem("round_running");
    // Each step writes a row, and at most one more for its alarm.
    const rows = Math.min(2 * steps + ROWS_PER_MATCH, LIMITS.seatRows.burst);
    this.#store.change(({ roster }) => {
      const pupil = pupilAt(roster, id);
      pupil.seatRows = afford(pupil.seatRows, LIMITS.seatRows, rows, Date.now(), "watched_enough");
    });
  }
}

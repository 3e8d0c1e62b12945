// What a class does for its teacher and its pupils, and when its alarm fires.
import { afford, balance } from "../../engine/allowance.ts";
import type { MatchKey, RoundRequest, RoundStatus } from "../../engine/api/types.ts";
import { markOutdated } from "../../engine/classroom/outdated.ts";
import {
  admitDevice,
  answerReturns,
  joinAsNewPupil,
  pupilAt,
  pupilWithSlip,
  remove,
  rename,
  replaceSlip,
} from "../../engine/classroom/roster.ts";
import {
  closingTime,
  dequeue,
  enqueue,
  latestPairingOf,
  planRound,
  queueDeadline,
  seatWaiting,
} from "../../engine/classroom/rounds.ts";
import { matchKey } from "../../engine/classroom/secrets.ts";
import type { MatchRef, Pairing, Pupil, Roster, Round } from "../../engine/classroom/state.ts";
import { shutOut } from "../../engine/group/members.ts";
import { LIMITS, TIMES } from "../../engine/limits.ts";
import { gameNamed } from "../../engine/lookup.ts";
import { problem } from "../../engine/problems.ts";
import type { Game } from "../../sdk/game/contract.ts";
import type { Attendance } from "./attendance.ts";
import { ContestRunner } from "./contest.ts";
import { ClassMatches } from "./matches.ts";
import { MatchMonitor } from "./monitor.ts";
import { dropUnlessPlayed, handIn } from "./programs.ts";
import type { PupilRequest, TeacherRequest } from "./requests.ts";
import type { ClassStore, Edit } from "./store.ts";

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
const STATUSES = { pause: "paused", resume: "playing", end: "over" } as const;

export interface JoinRequest {
  name?: string;
  slip?: string;
  tokenHash: string;
}

export class ClassService {
  readonly matches: ClassMatches;
  readonly monitor: MatchMonitor;
  readonly #store: ClassStore;
  readonly #attendance: Attendance;
  readonly #games: Game[];
  readonly #contest: ContestRunner;

  constructor(env: Env, store: ClassStore, attendance: Attendance, games: Game[]) {
    this.matches = new ClassMatches(env, store);
    this.monitor = new MatchMonitor(store, this.matches);
    this.#store = store;
    this.#attendance = attendance;
    this.#games = games;
    this.#contest = new ContestRunner(store);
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
    this.#store.change((edit) => this.#applyTeacherRequest(edit, request));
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
    if (!pairing) throw problem("unknown_match");
    if (viewer !== "host" && !pairing.pupils.includes(viewer)) throw problem("teacher_required");
    if (round.kind === "contest" && !pairing.applied) {
      if (viewer !== "host") this.#chargeWatching(viewer, pairing);
      await this.matches.createForWatching(ref);
    }
    return matchKey(this.#store.roster, ref, viewer);
  }

  /** Does whatever is due. */
  async runDeadline(): Promise<void> {
    const store = this.#store;
    if (Date.now() >= store.roster.activeAt + TIMES.matchKept)
      store.change((edit) => this.#delete(edit));
    const { roster, latestRound: round } = store;
    if (roster.deleting) {
      const givesUp = Date.now() >= (roster.failingSince ?? Infinity) + LONGEST_DELETION;
      if ((await this.matches.eraseSome()) || givesUp) await store.erase();
      return;
    }
    if (round && Date.now() >= (closingTime(round) ?? Infinity))
      store.change((edit) => this.#setStatus(edit, "over"));
    const contest = this.#playingContest();
    if (contest) this.#contest.playSlice(contest, this.#gameOf(contest));
    await this.#seatWaiting();
  }

  /** When `runDeadline` is next needed. */
  deadline(): number {
    const { roster, latestRound: round } = this.#store;
    const now = Date.now();
    const failingFor = now - (roster.failingSince ?? now);
    const retry = now + Math.min(RETRY.latest, Math.max(RETRY.soonest, failingFor));
    if (roster.deleting) return retry;
    if (this.#playingContest()) return now;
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
  #admit({ name, slip, tokenHash }: JoinRequest): Pupil {
    const store = this.#store;
    if (slip === undefined)
      return store.change(({ roster }) => joinAsNewPupil(roster, name, tokenHash));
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

  #applyTeacherRequest(edit: Edit, request: TeacherRequest): void {
    const { roster } = edit;
    if (request.type === "settings") {
      roster.title = request.title ?? roster.title;
      roster.locked = request.locked ?? roster.locked;
      roster.generatedNames = request.generatedNames ?? roster.generatedNames;
    } else if (request.type === "rename") rename(roster, request.pupil, request);
    else if (request.type === "reslip") replaceSlip(roster, request.pupil);
    else if (request.type === "remove")
      this.#remove(edit, [request.pupil ?? [], request.pupils ?? []].flat());
    else if (request.type === "approve") answerReturns(roster, request.numbers, request.approve);
    else if (request.type === "start") this.#start(edit, request);
    else if (request.type === "tournament")
      roster.tournamentFrom = this.#store.classroom.rounds.length + 1;
    else if (request.type === "project")
      roster.projected = request.match && this.#projection(request.match);
    else if (request.type === "delete") this.#delete(edit);
    else this.#setStatus(edit, STATUSES[request.type]);
  }

  #projection(ref: MatchRef): Roster["projected"] {
    const { kind, groups } = this.#store.round(ref.round);
    return {
      ...ref,
      since: Date.now(),
      replay: kind === "contest" || Boolean(groups[ref.group]?.ranks),
    };
  }

  #start(edit: Edit, request: RoundRequest): void {
    const { classroom, latestRound } = this.#store;
    if (request.number === latestRound?.number) return;
    const number = classroom.rounds.length + 1;
    if (request.number !== number) throw problem("wrong_round", { number });
    const pupils = request.pupils ?? Object.keys(this.#attendance.present()).map(Number);
    const game = gameNamed(this.#games, request.game);
    const { round, options } = planRound(classroom, game, { ...request, pupils }, Date.now());
    if (latestRound)
      Object.assign(edit.round(latestRound.number), { status: "over", waiting: null });
    edit.addRound(round);
    edit.put(`options:${number}`, options);
    edit.roster.projected = null;
  }

  #setStatus({ roster, round }: Edit, status: RoundStatus): void {
    const { latestRound } = this.#store;
    if (!latestRound || (latestRound.status === "over" && status !== "over"))
      throw problem("no_round");
    if (latestRound.status === status) return;
    Object.assign(round(latestRound.number), { status, playingSince: Date.now() });
    if (status === "over") roster.projected = null;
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

  #remove(edit: Edit, pupils: number[]): void {
    for (const pupil of new Set(pupils)) {
      for (const { key } of Object.values(pupilAt(edit.roster, pupil).handed))
        dropUnlessPlayed(this.#store, edit, pupil, key);
      edit.put(`drafts:${pupil}`, null);
      remove(edit.roster, pupil);
    }
  }

  /** Names and programs are deleted at once. What is needed to find the matches stays until those are gone. */
  #delete({ roster, put }: Edit): void {
    Object.assign(roster, {
      title: "",
      pupils: [],
      recoveryRequests: [],
      outdated: {},
      failingSince: null,
      deleting: true,
    });
    for (const name of this.#store.extraNames()) put(name, null);
  }
}

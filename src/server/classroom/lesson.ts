// What a class does for its teacher and its pupils.
import { afford, balance } from "../../engine/allowance.ts";
import { markOutdated } from "../../engine/classroom/outdated.ts";
import type { MatchKey, RoundStatus } from "../../engine/classroom/protocol.ts";
import { matchKey } from "../../engine/classroom/replies.ts";
import {
  addList,
  pupilAt,
  remove,
  rename,
  replaceSlip,
  settleReturns,
  shutOut,
} from "../../engine/classroom/roster.ts";
import {
  closingTime,
  dequeue,
  enqueue,
  groupOf,
  planRound,
  queueDeadline,
  seatWaiting,
} from "../../engine/classroom/rounds.ts";
import type { Group, Place, Roll, Round } from "../../engine/classroom/state.ts";
import { LIMITS, TIMES } from "../../engine/limits.ts";
import { gameNamed } from "../../engine/lookup.ts";
import { problem } from "../../engine/problems.ts";
import type { Game } from "../../sdk/game/contract.ts";
import type { Env } from "../env.ts";
import type { Attendance } from "./attendance.ts";
import { ContestRunner } from "./contest.ts";
import { ClassMatches } from "./matches.ts";
import { MatchMonitor } from "./overview.ts";
import { dropUnlessPlayed, handIn } from "./programs.ts";
import type { PupilRequest, TeacherRequest } from "./requests.ts";
import type { ClassStore, Edit } from "./store.ts";

/** A step that failed is tried again after as long as it has been failing, within these bounds. */
const RETRY = { soonest: 5000, latest: 6 * 3_600_000 };
/** A deleted class waits this long for a match that cannot be deleted. */
const LONGEST_DELETION = 7 * 86_400_000;
/** Giving up a match, making the next, and the class's notes and alarms for both. */
const ROWS_PER_MATCH = 25;
/** With less, a real-time match that a pupil has to pay for would end within four minutes. */
const FEWEST_ROWS_TO_TICK = 340;
/** For a contest's match whose steps were not counted. */
const USUAL_STEPS = 100;
const STATUSES = { pause: "paused", resume: "playing", end: "over" } as const;

export class Lesson {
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

  /** Stores the change, lets the matches follow, and returns the reply. */
  async handleTeacherRequest(request: TeacherRequest): Promise<object> {
    if (request.type === "project" && request.match) await this.watch(request.match, null);
    const reply = this.#store.change((edit) => this.#edit(edit, request));
    await (request.type === "delete" ? this.advance() : this.matches.catchUp());
    return reply;
  }

  async handlePupilRequest(pupil: number, request: PupilRequest): Promise<void> {
    const store = this.#store;
    switch (request.type) {
      case "drafts":
        return store.change(({ put }) => put(`drafts:${pupil}`, request.drafts), { pupil });
      case "handin":
        return handIn(store, pupil, gameNamed(this.#games, request.game), request.source);
      case "queue":
        store.change((edit) => this.#queue(edit, pupil, request.leave), {
          pupil,
          extra: ROWS_PER_MATCH,
        });
        return this.#seatWaiting();
      case "leave":
        store.change(
          ({ roll, round }) => {
            shutOut(pupilAt(roll, pupil));
            if (store.latest) dequeue(round(store.latest.number), pupil);
          },
          { pupil, onCredit: true },
        );
        return this.matches.catchUp();
    }
  }

  /** The key to a match: the host's, or that of a pupil who sits in it. */
  async watch(place: Place, pupil: number | null): Promise<MatchKey> {
    const round = this.#store.round(place.round);
    const group = round.groups[place.group];
    if (!group) throw problem("unknown_match");
    if (pupil !== null && !group.pupils.includes(pupil)) throw problem("teacher_required");
    if (round.kind === "contest" && !group.applied) {
      if (pupil !== null) this.#chargeWatching(pupil, group);
      await this.matches.stage(place);
    }
    return matchKey(this.#store.roll, place, pupil);
  }

  /** Does whatever is due. */
  async advance(): Promise<void> {
    const store = this.#store;
    if (Date.now() >= store.roll.activeAt + TIMES.matchKept)
      store.change((edit) => this.#delete(edit));
    const { roll, latest } = store;
    if (roll.deleting) {
      const givesUp = Date.now() >= (roll.failingSince ?? Infinity) + LONGEST_DELETION;
      if ((await this.matches.eraseSome()) || givesUp) await store.erase();
      return;
    }
    if (latest && Date.now() >= (closingTime(latest) ?? Infinity))
      store.change((edit) => this.#setStatus(edit, "over"));
    if (latest?.kind === "contest" && latest.status === "playing")
      this.#contest.playSlice(latest, this.#gameOf(latest));
    await this.#seatWaiting();
  }

  /** When `advance` is next needed. */
  deadline(): number {
    const { roll, latest } = this.#store;
    const now = Date.now();
    const failed = now - (roll.failingSince ?? now);
    const retry = now + Math.min(RETRY.latest, Math.max(RETRY.soonest, failed));
    if (roll.deleting) return retry;
    if (latest?.kind === "contest" && latest.status === "playing") return now;
    return Math.min(
      this.matches.isBehind ? retry : Infinity,
      roll.activeAt + TIMES.matchKept,
      (latest && queueDeadline(latest)) ?? Infinity,
      (latest && closingTime(latest)) ?? Infinity,
    );
  }

  #gameOf({ game }: Round): Game {
    return gameNamed(this.#games, game);
  }

  #edit(edit: Edit, request: TeacherRequest): object {
    const { roll } = edit;
    if (request.type === "list") return { known: addList(roll, request.names, request.again) };
    if (request.type === "settings") {
      roll.title = request.title ?? roll.title;
      roll.locked = request.locked ?? roll.locked;
      roll.generatedNames = request.generatedNames ?? roll.generatedNames;
    } else if (request.type === "rename") rename(roll, request.pupil, request);
    else if (request.type === "reslip") replaceSlip(roll, request.pupil);
    else if (request.type === "remove")
      this.#remove(edit, [request.pupil ?? [], request.pupils ?? []].flat());
    else if (request.type === "approve") settleReturns(roll, request.numbers, request.approve);
    else if (request.type === "start") this.#start(edit, request);
    else if (request.type === "tournament")
      roll.tournamentFrom = this.#store.classroom.rounds.length + 1;
    else if (request.type === "project")
      roll.projected = request.match && this.#projection(request.match);
    else if (request.type === "delete") this.#delete(edit);
    else this.#setStatus(edit, STATUSES[request.type]);
    return {};
  }

  #projection(place: Place): Roll["projected"] {
    const { kind, groups } = this.#store.round(place.round);
    return {
      ...place,
      since: Date.now(),
      replay: kind === "contest" || Boolean(groups[place.group]?.ranks),
    };
  }

  #start(edit: Edit, request: Extract<TeacherRequest, { type: "start" }>): void {
    const { classroom, latest } = this.#store;
    if (request.number === latest?.number) return;
    if (request.number !== classroom.rounds.length + 1)
      throw problem("wrong_round", { number: classroom.rounds.length + 1 });
    const pupils = request.pupils ?? Object.keys(this.#attendance.present()).map(Number);
    const game = gameNamed(this.#games, request.game);
    const { round, options } = planRound(classroom, game, { ...request, pupils }, Date.now());
    if (latest) Object.assign(edit.round(latest.number), { status: "over", waiting: null });
    edit.addRound(round);
    edit.put(`options:${round.number}`, options);
    edit.roll.projected = null;
  }

  #setStatus({ roll, round }: Edit, status: RoundStatus): void {
    const { latest } = this.#store;
    if (!latest || (latest.status === "over" && status !== "over")) throw problem("no_round");
    if (latest.status === status) return;
    Object.assign(round(latest.number), { status, playingSince: Date.now() });
    if (status === "over") roll.projected = null;
  }

  /** Naming the match to leave makes a repeat harmless: it cannot give up the next one. */
  #queue({ roll, round }: Edit, pupil: number, leave: string | undefined): void {
    const { latest } = this.#store;
    if (latest?.kind !== "play" || latest.status === "over") throw problem("no_round");
    const place = { round: latest.number, group: groupOf(latest, pupil) };
    if (place.group >= 0 && leave !== matchKey(roll, place, pupil).id) return;
    const left = balance(pupilAt(roll, pupil).seatRows, LIMITS.seatRows, Date.now());
    if (latest.ticking !== null && left < FEWEST_ROWS_TO_TICK) throw problem("played_enough");
    enqueue(round(latest.number), pupil, Date.now());
    if (latest.groups[place.group]?.ranks === null) markOutdated(roll, place);
  }

  /** The matches that pupils have left come first, since they hand back the allowances. */
  async #seatWaiting(): Promise<void> {
    const store = this.#store;
    await this.matches.catchUp();
    const { latest } = store;
    if (!latest || Date.now() < (queueDeadline(latest) ?? Infinity)) return;
    const { options } = store.materials(latest.number);
    store.change(({ roll, round }) =>
      seatWaiting(round(latest.number), roll, this.#gameOf(latest), options),
    );
    await this.matches.catchUp();
  }

  /** Not during a played round, since a pupil's match then holds their allowance. */
  #chargeWatching(id: number, { steps = USUAL_STEPS }: Group): void {
    const { latest } = this.#store;
    if (latest?.kind === "play" && latest.status !== "over") throw problem("round_running");
    // Each step is a row, and at most one more for its alarm.
    const rows = Math.min(2 * steps + ROWS_PER_MATCH, LIMITS.seatRows.burst);
    this.#store.change(({ roll }) => {
      const pupil = pupilAt(roll, id);
      pupil.seatRows = afford(pupil.seatRows, LIMITS.seatRows, rows, Date.now(), "watched_enough");
    });
  }

  #remove(edit: Edit, pupils: number[]): void {
    for (const pupil of new Set(pupils)) {
      for (const { key } of Object.values(pupilAt(edit.roll, pupil).handed))
        dropUnlessPlayed(this.#store, edit, pupil, key);
      edit.put(`drafts:${pupil}`, null);
      remove(edit.roll, pupil);
    }
  }

  /** Names and programs go at once. What it takes to find the matches stays until they are deleted. */
  #delete({ roll, put }: Edit): void {
    const emptied = { title: "", pupils: [], returns: [], outdated: {}, failingSince: null };
    Object.assign(roll, emptied, { deleting: true });
    for (const name of this.#store.sides()) put(name, null);
  }
}

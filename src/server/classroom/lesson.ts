// What a class does for its teacher and its pupils.
import { NOBODY } from "../../engine/classroom/plans.ts";
import type { MatchKey, Overview, RoundStatus } from "../../engine/classroom/protocol.ts";
import { matchKey } from "../../engine/classroom/replies.ts";
import {
  addList,
  pupilAt,
  remove,
  rename,
  replaceSlip,
  settleReturns,
} from "../../engine/classroom/roster.ts";
import {
  closingTime,
  enqueue,
  groupOf,
  planRound,
  queueDeadline,
  seatWaiting,
} from "../../engine/classroom/rounds.ts";
import type { Place, Round } from "../../engine/classroom/state.ts";
import type { Game } from "../../engine/game.ts";
import { at, clone } from "../../engine/json.ts";
import { TIMES } from "../../engine/limits.ts";
import { gameNamed } from "../../engine/lookup.ts";
import { hashToken } from "../../engine/match/access.ts";
import { problem } from "../../engine/problems.ts";
import type { Env } from "../env.ts";
import { randomSecret } from "../secrets.ts";
import type { Attendance } from "./attendance.ts";
import { ContestRunner } from "./contest.ts";
import { ClassMatches } from "./matches.ts";
import { dropUnlessPlayed, handIn } from "./programs.ts";
import type { PupilRequest, TeacherRequest } from "./requests.ts";
import type { ClassStore } from "./store.ts";

/** When a step that was interrupted or failed is tried again. */
const RETRY_AFTER = 5000;
/** The overview asks this many matches a second at most, however many pages show it. */
const REPORTS_PER_SECOND = 1;
const STATUSES = { pause: "paused", resume: "playing", end: "over" } as const;

export class Lesson {
  readonly matches: ClassMatches;
  readonly #store: ClassStore;
  readonly #attendance: Attendance;
  readonly #games: Game[];
  readonly #contest: ContestRunner;
  #reports = { round: 0, staleAt: 0, byGroup: {} as Overview["reports"] };

  constructor(env: Env, store: ClassStore, attendance: Attendance, games: Game[]) {
    this.matches = new ClassMatches(env, store);
    this.#store = store;
    this.#attendance = attendance;
    this.#games = games;
    this.#contest = new ContestRunner(store);
  }

  async teach(request: TeacherRequest): Promise<void> {
    const store = this.#store;
    switch (request.type) {
      case "settings":
        return store.change(({ roll }) => {
          roll.title = request.title ?? roll.title;
          roll.locked = request.locked ?? roll.locked;
        });
      case "list":
        return store.change(({ roll }) => addList(roll, request.names));
      case "rename":
        store.change(({ roll }) => rename(roll, request.pupil, request));
        return this.#renameInMatches(request.pupil, pupilAt(store.roll, request.pupil).name);
      case "reslip":
        return store.change(({ roll }) => replaceSlip(roll, request.pupil));
      case "remove":
        return this.#remove(request.pupil);
      case "approve":
        return store.change(({ roll }) => settleReturns(roll, request.numbers, request.approve));
      case "start":
        return this.#start(request);
      case "tournament":
        return store.change(({ roll }) => {
          roll.tournamentFrom = store.classroom.rounds.length + 1;
        });
      case "project":
        if (request.match) await this.watch(request.match, null);
        return store.change(({ roll }) => {
          roll.projected = request.match && { ...request.match, since: Date.now() };
        });
      case "delete":
        store.change(({ roll }) => Object.assign(roll, { deleting: true }));
        return this.advance();
      default:
        return this.#setStatus(STATUSES[request.type]);
    }
  }

  async learn(pupil: number, request: PupilRequest): Promise<void> {
    if (request.type === "queue") return this.#queue(pupil, request.leave);
    if (request.type === "drafts")
      this.#store.write(new Map([[`drafts:${pupil}`, request.drafts]]));
    else handIn(this.#store, pupil, gameNamed(this.#games, request.game), request.source);
  }

  /** The key to a match: the host's, or that of a pupil who sits in it. */
  async watch(place: Place, pupil: number | null): Promise<MatchKey> {
    const round = this.#store.round(place.round);
    const group = round.groups[place.group];
    if (!group) throw problem("unknown_match");
    if (pupil !== null && !group.pupils.includes(pupil)) throw problem("teacher_required");
    if (round.kind === "contest") await this.matches.stage(place, this.#gameOf(round).realTime);
    return matchKey(this.#store.roll, place, pupil);
  }

  /** Asking the matches also finds a result whose message was lost. */
  async overview(): Promise<Overview> {
    const number = this.#store.latest?.number ?? 0;
    if (this.#reports.round !== number || Date.now() >= this.#reports.staleAt) {
      const places = this.matches.places(
        ({ applied }) => applied === "playing" || applied === "paused",
      );
      const reports = {
        round: number,
        staleAt: Date.now() + (places.length * 1000) / REPORTS_PER_SECOND,
        byGroup: {} as Overview["reports"],
      };
      const asked = places.map(async (place) => ({
        place,
        report: await this.matches.report(place),
      }));
      const found = await Promise.all(asked);
      for (const { place, report } of found)
        if (report && place.round === number) reports.byGroup[place.group] = report;
      this.#reports = reports;
      const over = found.filter(({ report }) => !report || report.status === "over");
      this.matches.note(over.map((one) => ({ ...one, applied: "over" })));
    }
    return { present: this.#attendance.present(this.#store.roll), reports: this.#reports.byGroup };
  }

  /** Does whatever is due. */
  async advance(): Promise<void> {
    const store = this.#store;
    const { roll, latest } = store;
    if (roll.deleting || Date.now() >= roll.activeAt + TIMES.matchKept) {
      if (!roll.deleting) store.change((edit) => Object.assign(edit.roll, { deleting: true }));
      if (await this.matches.eraseSome()) await store.erase();
      return;
    }
    if (latest && Date.now() >= (closingTime(latest) ?? Infinity)) return this.#setStatus("over");
    if (latest?.kind === "contest" && latest.status === "playing")
      this.#contest.playSlice(latest, this.#gameOf(latest));
    if (latest && Date.now() >= (queueDeadline(latest) ?? Infinity)) {
      const { options } = store.materials(latest.number);
      store.change((edit) =>
        seatWaiting(edit.round(latest.number), edit.roll, this.#gameOf(latest), options),
      );
    }
    await this.matches.catchUp();
  }

  /** When `advance` is next needed. */
  deadline(): number {
    const { roll, latest } = this.#store;
    if (latest?.kind === "contest" && latest.status === "playing") return Date.now();
    const unfinished = roll.deleting || this.matches.behind().length > 0;
    return Math.min(
      unfinished ? Date.now() + RETRY_AFTER : roll.activeAt + TIMES.matchKept,
      (latest && queueDeadline(latest)) ?? Infinity,
      (latest && closingTime(latest)) ?? Infinity,
    );
  }

  #gameOf({ game }: Round): Game {
    return gameNamed(this.#games, game);
  }

  #start(request: Extract<TeacherRequest, { type: "start" }>): Promise<void> {
    const store = this.#store;
    const { classroom, latest } = store;
    if (request.number === latest?.number) return this.matches.catchUp();
    if (request.number !== classroom.rounds.length + 1)
      throw problem("wrong_round", { number: classroom.rounds.length + 1 });
    const pupils =
      request.pupils ?? Object.keys(this.#attendance.present(classroom.roll)).map(Number);
    const { round, options } = planRound(
      classroom,
      gameNamed(this.#games, request.game),
      { ...request, pupils },
      Date.now(),
    );
    store.change((edit) => {
      if (latest) Object.assign(edit.round(latest.number), { status: "over", waiting: null });
      edit.addRound(round);
      edit.put(`options:${round.number}`, options);
      edit.roll.projected = null;
    });
    return this.matches.catchUp();
  }

  #setStatus(status: RoundStatus): Promise<void> {
    const { latest } = this.#store;
    if (!latest || (latest.status === "over" && status !== "over")) throw problem("no_round");
    if (latest.status !== status)
      this.#store.change(({ roll, round }) => {
        Object.assign(round(latest.number), { status, playingSince: Date.now() });
        if (status === "over") roll.projected = null;
      });
    return this.matches.catchUp();
  }

  /** Naming the match to leave makes a repeat harmless: it cannot give up the next one. */
  async #queue(pupil: number, leave: string | undefined): Promise<void> {
    const store = this.#store;
    const { latest } = store;
    if (latest?.kind !== "play" || latest.status === "over") throw problem("no_round");
    const place = { round: latest.number, group: groupOf(latest, pupil) };
    if (latest.waiting?.pupils.includes(pupil)) return;
    if (place.group >= 0 && leave !== matchKey(store.roll, place, pupil).id) return;
    // Tried on a copy first: a pupil who can get no further match must not lose this one.
    enqueue(clone(latest), pupil, Date.now());
    if (latest.groups[place.group]?.ranks === null)
      await this.matches.act(place, { type: "resign" }, pupil);
    store.change(({ round }) => enqueue(round(latest.number), pupil, Date.now()));
    await this.advance();
  }

  #seatsOf(pupil: number): (Place & { seat: number })[] {
    const number = this.#store.latest?.number;
    return this.matches
      .places(
        (group, round) =>
          round.number === number && group.applied !== null && group.pupils.includes(pupil),
      )
      .map((place) => ({
        ...place,
        seat: at(this.#store.round(place.round).groups, place.group).pupils.indexOf(pupil),
      }));
  }

  async #renameInMatches(pupil: number, name: string): Promise<void> {
    await Promise.all(
      this.#seatsOf(pupil).map(({ seat, ...place }) =>
        this.matches.act(place, { type: "rename", seat, name }),
      ),
    );
  }

  /** Their matches come first: if that fails, the pupil is still listed, and can be removed again. */
  async #remove(pupil: number): Promise<void> {
    const store = this.#store;
    pupilAt(store.roll, pupil);
    await this.#renameInMatches(pupil, NOBODY);
    for (const { seat, ...place } of this.#seatsOf(pupil)) {
      if (store.round(place.round).kind === "play")
        await this.matches.act(place, { type: "resign" }, pupil);
      await this.matches.act(place, {
        type: "reissue",
        seat,
        tokenHash: hashToken(randomSecret()),
      });
    }
    store.change((edit) => {
      for (const { key } of Object.values(pupilAt(edit.roll, pupil).handed))
        dropUnlessPlayed(store, edit, pupil, key);
      edit.put(`drafts:${pupil}`, null);
      remove(edit.roll, pupil);
    });
  }
}

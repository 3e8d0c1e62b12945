// How each request of a teacher changes what the class stores. Its matches are brought up to date afterwards.
import type { RoundRequest, RoundStatus } from "../../engine/api/types.ts";
import {
  answerReturns,
  pupilAt,
  remove,
  rename,
  replaceSlip,
} from "../../engine/classroom/roster.ts";
import { planRound } from "../../engine/classroom/rounds.ts";
import type { MatchRef } from "../../engine/classroom/state.ts";
import type { Content } from "../../engine/classroom/tasks/goals.ts";
import { editTask, removeTasks } from "../../engine/classroom/tasks/list.ts";
import { setSecondTeacher } from "../../engine/classroom/teachers.ts";
import { gameNamed } from "../../engine/lookup.ts";
import { problem } from "../../engine/problems.ts";
import type { Attendance } from "./attendance.ts";
import { dropUnlessPlayed } from "./programs.ts";
import type { TeacherRequest } from "./requests.ts";
import type { ClassStore, Edit } from "./store.ts";
import type { DuelChecker } from "./tasks/duels.ts";
import { purgeSlice } from "./tasks/purge.ts";
import { projectAttempt, review } from "./tasks/teacher.ts";

const STATUSES = { pause: "paused", resume: "playing", end: "over" } as const;

export class TeacherChanges {
  readonly #store: ClassStore;
  readonly #attendance: Attendance;
  readonly #duels: DuelChecker;
  readonly #content: Content;

  constructor(store: ClassStore, attendance: Attendance, duels: DuelChecker, content: Content) {
    this.#store = store;
    this.#attendance = attendance;
    this.#duels = duels;
    this.#content = content;
  }

  apply(edit: Edit, request: TeacherRequest): void {
    const { roster } = edit;
    const store = this.#store;
    switch (request.type) {
      case "settings":
        roster.title = request.title ?? roster.title;
        roster.locked = request.locked ?? roster.locked;
        roster.generatedNames = request.generatedNames ?? roster.generatedNames;
        break;
      case "second-teacher":
        setSecondTeacher(roster, request.on);
        break;
      case "teacher-token":
        roster.nextTeacherHash = request.tokenHash;
        break;
      case "rename":
        rename(roster, request.pupil, request);
        break;
      case "reslip":
        replaceSlip(roster, request.pupil);
        break;
      case "remove":
        this.#remove(edit, [request.pupil ?? [], request.pupils ?? []].flat());
        break;
      case "approve":
        answerReturns(roster, request.numbers, request.approve);
        break;
      case "start":
        this.#start(edit, request);
        break;
      case "tournament":
        roster.tournamentFrom = store.classroom.rounds.length + 1;
        break;
      case "project":
        this.#project(edit, request.match);
        break;
      case "tasks/edit":
        for (const id of request.tasks) editTask(roster, this.#content, id, request, Date.now());
        break;
      case "tasks/remove":
        removeTasks(roster, request.tasks);
        purgeSlice(
          store,
          edit,
          roster.pupils.map(({ id }) => id),
        );
        this.#duels.drop(edit, ({ task }) => request.tasks.includes(task));
        break;
      case "tasks/review":
        review(store, edit, request);
        break;
      case "tasks/project":
        projectAttempt(store, edit, request.attempt);
        break;
      case "delete":
        this.#delete(edit);
        break;
      default:
        this.#setStatus(edit, STATUSES[request.type]);
    }
  }

  #project({ roster }: Edit, ref: MatchRef | null): void {
    roster.projected = null;
    if (!ref) return;
    const { kind, groups } = this.#store.round(ref.round);
    const replay = kind === "contest" || Boolean(groups[ref.group]?.ranks);
    roster.projected = { ...ref, since: Date.now(), replay };
    roster.projectedAttempt = null;
  }

  #start(edit: Edit, request: RoundRequest): void {
    const { classroom, latestRound } = this.#store;
    if (request.number === latestRound?.number) return;
    const number = classroom.rounds.length + 1;
    if (request.number !== number) throw problem("wrong_round", { number });
    const pupils = request.pupils ?? Object.keys(this.#attendance.present()).map(Number);
    const game = gameNamed(this.#content.games, request.game);
    const { round, options } = planRound(classroom, game, { ...request, pupils }, Date.now());
    if (latestRound)
      Object.assign(edit.round(latestRound.number), { status: "over", waiting: null });
    edit.addRound(round);
    edit.put(`options:${number}`, options);
    Object.assign(edit.roster, { projected: null, projectedAttempt: null });
  }

  #setStatus({ roster, round }: Edit, status: RoundStatus): void {
    const { latestRound } = this.#store;
    if (!latestRound || (latestRound.status === "over" && status !== "over"))
      throw problem("no_round");
    if (latestRound.status === status) return;
    Object.assign(round(latestRound.number), { status, playingSince: Date.now() });
    if (status === "over") roster.projected = null;
  }

  #remove(edit: Edit, pupils: number[]): void {
    for (const pupil of new Set(pupils)) {
      for (const { key } of Object.values(pupilAt(edit.roster, pupil).handed))
        dropUnlessPlayed(this.#store, edit, pupil, key);
      edit.put(`drafts:${pupil}`, null);
      remove(edit.roster, pupil);
    }
    purgeSlice(this.#store, edit, pupils);
    this.#duels.drop(edit, ({ pupil }) => pupils.includes(pupil));
    const remaining = edit.roster.pupils;
    this.#keepKeys(
      edit,
      "allowances",
      remaining.map(({ id }) => String(id)),
    );
    this.#keepKeys(
      edit,
      "seen",
      remaining.map(({ tokenHash }) => tokenHash),
    );
  }

  /** Drops all other entries of a row that the pupils share. */
  #keepKeys({ put }: Edit, name: "allowances" | "seen", keys: (string | null)[]): void {
    const kept = Object.entries(this.#store.extra(name) ?? {}).filter(([key]) =>
      keys.includes(key),
    );
    put(name, kept.length > 0 ? Object.fromEntries(kept) : null);
  }

  /** Names, programs and attempts are deleted at once. What is needed to find the matches stays until those are gone. */
  #delete({ roster, put, writeAttempts }: Edit): void {
    Object.assign(roster, {
      title: "",
      pupils: [],
      tasks: [],
      recoveryRequests: [],
      outdated: {},
      failingSince: null,
      deleting: true,
    });
    for (const name of this.#store.extraNames()) put(name, null);
    writeAttempts((table) => table.deleteAll());
  }
}

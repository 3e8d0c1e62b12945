import { DurableObject } from "cloudflare:workers";
import type { ParsedBody, ParsedQuery, Reply } from "../../engine/api/index.ts";
import type {
  ClassReply,
  MatchKey,
  Overview,
  OwnProgress,
  Report,
  RoundReply,
} from "../../engine/api/types.ts";
import { classReply, roundReply } from "../../engine/classroom/replies.ts";
import { addList, askToReturn, pupilAt, visitorOf } from "../../engine/classroom/roster.ts";
import { type MatchRef, newRoster, type Visitor } from "../../engine/classroom/state.ts";
import type { Content } from "../../engine/classroom/tasks/goals.ts";
import { setTasks, taskAt, visibleTask } from "../../engine/classroom/tasks/list.ts";
import { adoptNextTeacherLink } from "../../engine/classroom/teachers.ts";
import { LIMITS } from "../../engine/limits.ts";
import { problem } from "../../engine/problems.ts";
import type { Game } from "../../sdk/game/contract.ts";
import type { PuzzleSet } from "../../sdk/game/puzzles.ts";
import { Alarm } from "../platform/alarm.ts";
import { countSocketMessage } from "../platform/counting.ts";
import { logEvent } from "../platform/logging.ts";
import { errorReply, type JsonReply, replyWith, toResponse } from "../platform/replies.ts";
import { subscriptionOf } from "../platform/subscription.ts";
import { Throttle } from "../platform/throttle.ts";
import { answerClose } from "../platform/transports.ts";
import { Attendance } from "./attendance.ts";
import { handedPrograms } from "./programs.ts";
import { FIRST_TEACHER_ONLY, type PupilRequest, type TeacherRequest } from "./requests.ts";
import { ClassService, type JoinRequest } from "./service.ts";
import { ClassStore } from "./store.ts";
import { ClassSubscribers, updatesFor } from "./subscribers.ts";
import { askForHelp, handInForTask, ownWork } from "./tasks/pupil.ts";
import { grid, projectedProgram } from "./tasks/teacher.ts";
import { exportPage } from "./transfer/export.ts";
import { importPart } from "./transfer/import.ts";

type Replied<T> = Promise<JsonReply<T>>;

function requireRole<Role extends Visitor["role"]>(
  visitor: Visitor,
  ...roles: Role[]
): Visitor & { role: Role } {
  if ((roles as string[]).includes(visitor.role)) return visitor as Visitor & { role: Role };
  if (visitor.role === "stranger") throw problem("class_token_required");
  throw problem(roles[0] === "pupil" ? "pupil_required" : "teacher_required");
}

/** The Durable Object of one class. It decides who may ask for what, and ClassService does the work. */
export abstract class ClassroomObject extends DurableObject<Env> {
  protected abstract readonly games: Game[];
  protected abstract readonly puzzleSets: readonly PuzzleSet[];
  readonly #alarm = new Alarm(this.ctx);
  readonly #subscribers = new ClassSubscribers(this.ctx);
  readonly #store: ClassStore = new ClassStore(this.ctx.storage, () => {
    // The alarm is set in the same write as the change, so a crash cannot leave a round without its matches.
    this.#alarm.noLaterThan(this.#service.deadline());
    this.#subscribers.announce(this.#store.classroom);
  });
  readonly #attendance: Attendance = new Attendance(this.#store, this.#subscribers.presence);
  readonly #handIns = new Throttle(LIMITS.handIns, "too_fast");
  #madeService: ClassService | null = null;

  /** Replies with false if another teacher's class has this code. */
  create(made: Parameters<typeof newRoster>[0]): Replied<boolean> {
    return replyWith(() => {
      if (this.#store.exists) return this.#store.roster.teacherHash === made.teacherHash;
      this.#store.create(newRoster(made, Date.now()));
      this.#alarm.noLaterThan(this.#service.deadline());
      logEvent("class_created", {});
      return true;
    });
  }

  join(request: JoinRequest): Replied<{ pupil: number; name: string }> {
    return this.#serve(null, () => this.#service.join(request));
  }

  /** Replies with the request's number. */
  askToReturn(name: string, tokenHash: string): Replied<number> {
    return this.#serve(null, () =>
      this.#store.change(({ roster }) => askToReturn(roster, name, tokenHash, Date.now())),
    );
  }

  read(tokenHash: string | null): Replied<ClassReply> {
    return this.#serve(tokenHash, (visitor) => classReply(this.#store.classroom, visitor));
  }

  updates(
    tokenHash: string | null,
    after?: number,
  ): Replied<Reply<"GET /api/classes/{code}/updates">> {
    return this.#serve(tokenHash, (visitor) => ({
      updates: updatesFor(classReply(this.#store.classroom, visitor), after),
    }));
  }

  handleTeacherRequest(
    tokenHash: string | null,
    request: TeacherRequest,
  ): Replied<Record<string, never>> {
    return this.#serve(tokenHash, async (visitor) => {
      if (requireRole(visitor, "teacher").isSecond && FIRST_TEACHER_ONLY.includes(request.type))
        throw problem("first_teacher_required");
      await this.#service.handleTeacherRequest(request);
      return {};
    });
  }

  handlePupilRequest(
    tokenHash: string | null,
    request: PupilRequest,
  ): Replied<Record<string, never>> {
    return this.#serve(tokenHash, async (visitor) => {
      const { pupil } = requireRole(visitor, "pupil");
      if (request.type === "handin") this.#handIns.spend(String(pupil));
      await this.#service.handlePupilRequest(pupil, request);
      return {};
    });
  }

  addList(
    tokenHash: string | null,
    { names, again, locale }: ParsedBody<"POST /api/classes/{code}/list">,
  ): Replied<{ known: string[] }> {
    return this.#serve(tokenHash, (visitor) => {
      requireRole(visitor, "teacher");
      return { known: this.#store.change(({ roster }) => addList(roster, names, again, locale)) };
    });
  }

  drafts(tokenHash: string | null): Replied<Reply<"GET /api/classes/{code}/drafts">> {
    return this.#serve(tokenHash, (visitor) => ({
      drafts: this.#store.extra(`drafts:${requireRole(visitor, "pupil").pupil}`) ?? {},
    }));
  }

  requireTeacher(tokenHash: string | null): Replied<Record<string, never>> {
    return this.#serve(tokenHash, (visitor) => {
      requireRole(visitor, "teacher");
      return {};
    });
  }

  programs(
    tokenHash: string | null,
    pupil?: number,
  ): Replied<Reply<"GET /api/classes/{code}/programs">> {
    return this.#serve(tokenHash, (visitor) => {
      requireRole(visitor, "teacher");
      return { programs: handedPrograms(this.#store, pupil) };
    });
  }

  overview(tokenHash: string | null): Replied<Overview> {
    return this.#serve(tokenHash, async (visitor) => {
      const isTeacher = requireRole(visitor, "teacher", "screen").role === "teacher";
      const matches = isTeacher
        ? await this.#service.monitor.overview()
        : { reports: {}, failing: [], heavy: [] };
      return { present: this.#attendance.present(), ...matches };
    });
  }

  round(tokenHash: string | null, number: number): Replied<RoundReply> {
    return this.#serve(tokenHash, (visitor) => {
      requireRole(visitor, "teacher", "screen", "pupil");
      return roundReply(this.#store.roster, this.#store.round(number));
    });
  }

  watch(tokenHash: string | null, ref: MatchRef): Replied<MatchKey> {
    return this.#serve(tokenHash, (visitor) => {
      const caller = requireRole(visitor, "teacher", "pupil");
      return this.#service.watch(ref, caller.role === "pupil" ? caller.pupil : "host");
    });
  }

  exportPage(
    tokenHash: string | null,
    from?: number,
  ): Replied<Reply<"GET /api/classes/{code}/export">> {
    return this.#serve(tokenHash, (visitor) => {
      requireRole(visitor, "teacher");
      return exportPage(this.#store, from);
    });
  }

  importPart(tokenHash: string | null, text: string): Replied<Record<string, never>> {
    return this.#serve(tokenHash, (visitor) => {
      requireRole(visitor, "teacher");
      importPart(this.#store, this.#content, text);
      return {};
    });
  }

  setTasks(
    tokenHash: string | null,
    request: ParsedBody<"POST /api/classes/{code}/tasks/set">,
  ): Replied<{ tasks: number[] }> {
    return this.#serve(tokenHash, (visitor) => {
      requireRole(visitor, "teacher");
      const now = Date.now();
      return {
        tasks: this.#store.change(({ roster }) => setTasks(roster, this.#content, request, now)),
      };
    });
  }

  grid(
    tokenHash: string | null,
    since?: number,
  ): Replied<Reply<"GET /api/classes/{code}/tasks/grid">> {
    return this.#serve(tokenHash, (visitor) => {
      requireRole(visitor, "teacher");
      return grid(this.#store, since);
    });
  }

  projectedProgram(
    tokenHash: string | null,
  ): Replied<Reply<"GET /api/classes/{code}/tasks/projected">> {
    return this.#serve(tokenHash, (visitor) => {
      requireRole(visitor, "teacher", "screen");
      return projectedProgram(this.#store);
    });
  }

  attempts(
    tokenHash: string | null,
    { task, pupil }: ParsedQuery<"GET /api/classes/{code}/tasks/attempts">,
  ): Replied<Reply<"GET /api/classes/{code}/tasks/attempts">> {
    return this.#serve(tokenHash, (visitor) => {
      const { roster, attempts } = this.#store;
      if (visitor.role === "pupil" && (pupil ?? visitor.pupil) === visitor.pupil)
        return { attempts: attempts.list(visitor.pupil, visibleTask(roster, task).id) };
      requireRole(visitor, "teacher");
      return { attempts: attempts.list(pupilAt(roster, pupil ?? 0).id, taskAt(roster, task).id) };
    });
  }

  ownWork(tokenHash: string | null): Replied<Reply<"GET /api/classes/{code}/tasks/mine">> {
    return this.#serve(tokenHash, async (visitor) => {
      const { pupil } = requireRole(visitor, "pupil");
      const { missions } = this.#service.matches;
      // A match that does not answer must not keep the pupil from their other tasks.
      await missions.refresh(pupil).catch(() => {});
      return { progress: ownWork(this.#store, pupil), mission: missions.underWay(pupil) };
    });
  }

  handInForTask(
    tokenHash: string | null,
    request: ParsedBody<"POST /api/classes/{code}/tasks/handin">,
  ): Replied<Reply<"POST /api/classes/{code}/tasks/handin">> {
    return this.#serve(tokenHash, (visitor) => {
      const { pupil } = requireRole(visitor, "pupil");
      this.#handIns.spend(String(pupil));
      const handed = handInForTask(this.#store, this.#content, this.#service.duels, pupil, request);
      this.#alarm.noLaterThan(this.#service.deadline());
      return handed;
    });
  }

  playMission(tokenHash: string | null, task: number): Replied<MatchKey> {
    return this.#serve(tokenHash, (visitor) =>
      this.#service.playMission(requireRole(visitor, "pupil").pupil, task),
    );
  }

  askForHelp(
    tokenHash: string | null,
    request: ParsedBody<"POST /api/classes/{code}/tasks/help">,
  ): Replied<OwnProgress> {
    return this.#serve(tokenHash, (visitor) =>
      askForHelp(this.#store, requireRole(visitor, "pupil").pupil, request),
    );
  }

  /** One of the class's matches calls this when it ends. */
  finished(ref: MatchRef, report: Report): Replied<null> {
    return this.#serve(null, () => {
      this.#service.recordEnd(ref, report);
      return null;
    });
  }

  /** Opens a socket or a stream. */
  override fetch(request: Request): Response {
    const { kind, tokenHash, after } = subscriptionOf(request);
    try {
      const visitor = requireRole(
        this.#admit(tokenHash),
        "teacher",
        "screen",
        "pupil",
        "returning",
      );
      return this.#subscribers.open(
        kind,
        tokenHash ?? "",
        updatesFor(classReply(this.#store.classroom, visitor), after),
      );
    } catch (error) {
      return toResponse(errorReply(error));
    }
  }

  /** A class's socket only sends updates. The platform answers its pings without waking the object. */
  override webSocketMessage(): void {
    countSocketMessage();
  }

  override webSocketClose(socket: WebSocket): void {
    answerClose(socket);
    this.#attendance.noteClosing(socket);
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.#alarm.run(info, "class alarm", async () => {
      if (this.#store.exists) await this.#service.runDeadline();
      if (this.#store.exists) this.#alarm.noLaterThan(this.#service.deadline());
    });
  }

  get #content(): Content {
    return { games: this.games, puzzleSets: this.puzzleSets };
  }

  /** It is made on first use, because a subclass sets `games` only after this class's fields. */
  get #service(): ClassService {
    this.#madeService ??= new ClassService(this.env, this.#store, this.#attendance, this.#content);
    return this.#madeService;
  }

  /** Finds out who the caller is, and counts them as present. */
  #admit(tokenHash: string | null): Visitor {
    if (tokenHash !== null && tokenHash === this.#store.roster.nextTeacherHash)
      this.#store.change(({ roster }) => adoptNextTeacherLink(roster));
    const { roster } = this.#store;
    // This also sets an alarm again that was lost.
    this.#alarm.noLaterThan(this.#service.deadline());
    if (roster.deleting) throw problem("unknown_class");
    const visitor = visitorOf(roster, tokenHash);
    if (!visitor) throw problem("not_in_class");
    if (tokenHash !== null) {
      this.#subscribers.forgetPushed(tokenHash);
      this.#attendance.noteRequest(tokenHash);
    }
    return visitor;
  }

  #serve<T>(tokenHash: string | null, work: (visitor: Visitor) => T): Replied<Awaited<T>> {
    return replyWith(() => work(this.#admit(tokenHash)));
  }
}

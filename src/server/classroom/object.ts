import { DurableObject } from "cloudflare:workers";
import type { ParsedBody, Reply } from "../../engine/api/index.ts";
import type { ClassReply, MatchKey, Overview, Report, RoundReply } from "../../engine/api/types.ts";
import { classReply, roundReply } from "../../engine/classroom/replies.ts";
import { addList, askToReturn, visitorOf } from "../../engine/classroom/roster.ts";
import { type MatchRef, newRoster, type Visitor } from "../../engine/classroom/state.ts";
import { LIMITS } from "../../engine/limits.ts";
import { problem } from "../../engine/problems.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { Alarm } from "../platform/alarm.ts";
import { logEvent } from "../platform/logging.ts";
import { errorReply, type JsonReply, replyWith, toResponse } from "../platform/replies.ts";
import { subscriptionOf } from "../platform/subscription.ts";
import { Throttle } from "../platform/throttle.ts";
import { CLOSE_NORMAL } from "../platform/transports.ts";
import { Attendance } from "./attendance.ts";
import { handedPrograms } from "./programs.ts";
import type { PupilRequest, TeacherRequest } from "./requests.ts";
import { ClassService, type JoinRequest } from "./service.ts";
import { ClassStore } from "./store.ts";
import { ClassSubscribers, updatesFor } from "./subscribers.ts";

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
      requireRole(visitor, "teacher");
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
    { names, again }: ParsedBody<"POST /api/classes/{code}/list">,
  ): Replied<{ known: string[] }> {
    return this.#serve(tokenHash, (visitor) => {
      requireRole(visitor, "teacher");
      return { known: this.#store.change(({ roster }) => addList(roster, names, again)) };
    });
  }

  drafts(tokenHash: string | null): Replied<Reply<"GET /api/classes/{code}/drafts">> {
    return this.#serve(tokenHash, (visitor) => ({
      drafts: this.#store.extra(`drafts:${requireRole(visitor, "pupil").pupil}`) ?? {},
    }));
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

  /** One of the class's matches calls this when it ends. */
  finished(ref: MatchRef, report: Report): Replied<null> {
    return this.#serve(null, () => {
      const { kind, status, groups } = this.#store.round(ref.round);
      // When the whole round ends, the class collects the results itself, in one write.
      if (kind === "play" && status !== "over" && !groups[ref.group]?.ranks)
        this.#service.matches.record([{ ref, applied: "over", report }]);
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
  override webSocketMessage(): void {}

  override webSocketClose(socket: WebSocket): void {
    socket.close(CLOSE_NORMAL);
    this.#attendance.noteClosing(socket);
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.#alarm.run(info, "class alarm", async () => {
      if (this.#store.exists) await this.#service.runDeadline();
      if (this.#store.exists) this.#alarm.noLaterThan(this.#service.deadline());
    });
  }

  /** It is made on first use, because a subclass sets `games` only after this class's fields. */
  get #service(): ClassService {
    this.#madeService ??= new ClassService(this.env, this.#store, this.#attendance, this.games);
    return this.#madeService;
  }

  /** Finds out who the caller is, and counts them as present. */
  #admit(tokenHash: string | null): Visitor {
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

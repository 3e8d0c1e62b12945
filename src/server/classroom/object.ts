import { DurableObject } from "cloudflare:workers";
import type { Report } from "../../engine/classroom/protocol.ts";
import { classReply, roundReply } from "../../engine/classroom/replies.ts";
import { askToReturn, holderOfSlip, join, visitorOf } from "../../engine/classroom/roster.ts";
import type { Place, Roll, Visitor } from "../../engine/classroom/state.ts";
import { LIMITS, TIMES } from "../../engine/limits.ts";
import { problem } from "../../engine/problems.ts";
import type { Game } from "../../sdk/game/contract.ts";
import type { Env } from "../env.ts";
import { Alarm } from "../platform/alarm.ts";
import { type Answer, answer, refusal, respond } from "../platform/answers.ts";
import { logEvent, logFault } from "../platform/logging.ts";
import { subscriptionOf } from "../platform/subscription.ts";
import { Throttle } from "../platform/throttle.ts";
import { Attendance, updatesFor } from "./attendance.ts";
import { Lesson } from "./lesson.ts";
import { type Drafts, handedPrograms } from "./programs.ts";
import type { PupilRequest, TeacherRequest } from "./requests.ts";
import { ClassStore } from "./store.ts";

const LONGEST_RETRY = 3_600_000;
const CLOSE_NORMAL = 1000;
/** Noting that the new device is there, and the requests to return that it makes room for. */
const ROWS_PER_RETURN = 1 + LIMITS.returnsPerPupil;

function requireRole<Role extends Visitor["role"]>(
  visitor: Visitor,
  ...roles: Role[]
): Visitor & { role: Role } {
  if ((roles as string[]).includes(visitor.role)) return visitor as Visitor & { role: Role };
  if (visitor.role === "stranger") throw problem("class_token_required");
  throw problem(roles[0] === "pupil" ? "pupil_required" : "teacher_required");
}

/** One class. This file decides who may ask for what; lesson.ts does it. */
export abstract class ClassroomObject extends DurableObject<Env> {
  protected abstract readonly games: Game[];
  readonly #alarm = new Alarm(this.ctx);
  readonly #store: ClassStore = new ClassStore(this.ctx.storage, () => {
    // In the same write as the change, so that a crash cannot leave its matches unmade.
    this.#alarm.noLaterThan(this.#lesson.deadline());
    this.#attendance.announce(this.#store.classroom);
  });
  readonly #attendance: Attendance = new Attendance(this.ctx, this.#store);
  readonly #handIns = new Throttle(LIMITS.handIns, "too_fast");
  #madeLesson: Lesson | null = null;
  #failures = 0;

  /** False if another teacher's class has this code. */
  create(made: Pick<Roll, "code" | "title" | "secret" | "teacherHash">): Promise<Answer> {
    return answer(() => {
      if (this.#store.exists) return this.#store.roll.teacherHash === made.teacherHash;
      const empty = { locked: false, deleting: false, pupils: [], returns: [], projected: null };
      this.#store.create({
        ...made,
        ...empty,
        version: 1,
        activeAt: Date.now(),
        nextPupil: 1,
        tournamentFrom: 1,
      });
      this.#alarm.noLaterThan(this.#lesson.deadline());
      logEvent("class_created", {});
      return true;
    });
  }

  join(guest: Parameters<typeof join>[1]): Promise<Answer> {
    return this.#serve(null, async () => {
      const store = this.#store;
      const known = store.roll.pupils.find(({ tokenHash }) => tokenHash === guest.tokenHash);
      // A class has room for only so many first joins, but a slip can be used again and again.
      const payer =
        guest.slip === undefined
          ? undefined
          : { pupil: holderOfSlip(store.roll, guest.slip).id, extra: ROWS_PER_RETURN };
      const { id, name } = known ?? store.change(({ roll }) => join(roll, guest), payer);
      this.#attendance.notice(guest.tokenHash);
      await this.#lesson.matches.catchUp();
      return { pupil: id, name };
    });
  }

  askToReturn(name: string, tokenHash: string): Promise<Answer> {
    return this.#serve(null, () =>
      this.#store.change(({ roll }) => askToReturn(roll, name, tokenHash, Date.now())),
    );
  }

  read(tokenHash: string | null): Promise<Answer> {
    return this.#serve(tokenHash, (visitor) => classReply(this.#store.classroom, visitor));
  }

  updates(tokenHash: string | null, after?: number): Promise<Answer> {
    return this.#serve(tokenHash, (visitor) => ({
      updates: updatesFor(classReply(this.#store.classroom, visitor), after),
    }));
  }

  handleTeacherRequest(tokenHash: string | null, request: TeacherRequest): Promise<Answer> {
    return this.#serve(tokenHash, (visitor) => {
      requireRole(visitor, "teacher");
      return this.#lesson.handleTeacherRequest(request);
    });
  }

  handlePupilRequest(tokenHash: string | null, request: PupilRequest): Promise<Answer> {
    return this.#serve(tokenHash, async (visitor) => {
      const { pupil } = requireRole(visitor, "pupil");
      if (request.type === "handin") this.#handIns.spend(String(pupil));
      await this.#lesson.handlePupilRequest(pupil, request);
      return {};
    });
  }

  drafts(tokenHash: string | null): Promise<Answer> {
    return this.#serve(tokenHash, (visitor) => ({
      drafts: this.#store.side<Drafts>(`drafts:${requireRole(visitor, "pupil").pupil}`) ?? {},
    }));
  }

  programs(tokenHash: string | null, pupil?: number): Promise<Answer> {
    return this.#serve(tokenHash, (visitor) => {
      requireRole(visitor, "teacher");
      return { programs: handedPrograms(this.#store, pupil) };
    });
  }

  overview(tokenHash: string | null): Promise<Answer> {
    return this.#serve(tokenHash, async (visitor) => {
      const isTeacher = requireRole(visitor, "teacher", "screen").role === "teacher";
      const matches = isTeacher
        ? await this.#lesson.monitor.look()
        : { reports: {}, failing: [], heavy: [] };
      return { present: this.#attendance.present(), ...matches };
    });
  }

  round(tokenHash: string | null, number: number): Promise<Answer> {
    return this.#serve(tokenHash, (visitor) => {
      requireRole(visitor, "teacher", "screen", "pupil");
      return roundReply(this.#store.roll, this.#store.round(number));
    });
  }

  watch(tokenHash: string | null, place: Place): Promise<Answer> {
    return this.#serve(tokenHash, (visitor) => {
      const asker = requireRole(visitor, "teacher", "pupil");
      return this.#lesson.watch(place, asker.role === "pupil" ? asker.pupil : null);
    });
  }

  /** From one of its matches, at the end. */
  finished(place: Place, report: Report): Promise<Answer> {
    return this.#serve(null, () => {
      const { kind, status, groups } = this.#store.round(place.round);
      // When all end at once, the class collects the results itself, in one write.
      if (kind === "play" && status !== "over" && !groups[place.group]?.ranks)
        this.#lesson.matches.note([{ place, applied: "over", report }]);
      return {};
    });
  }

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
      const missed = updatesFor(classReply(this.#store.classroom, visitor), after);
      return this.#attendance[kind === "socket" ? "openSocket" : "openStream"](
        tokenHash ?? "",
        missed,
      );
    } catch (error) {
      return respond(refusal(error));
    }
  }

  /** A class's socket only brings news. Its pings are answered without waking the object. */
  override webSocketMessage(): void {}

  override webSocketClose(socket: WebSocket): void {
    socket.close(CLOSE_NORMAL);
    this.#attendance.noticeClosing(socket);
  }

  /** Never throws: the platform stops retrying for good after six failures. */
  override async alarm(info?: AlarmInvocationInfo): Promise<void> {
    this.#alarm.fired(info);
    try {
      if (this.#store.exists) await this.#lesson.advance();
      if (this.#store.exists) this.#alarm.noLaterThan(this.#lesson.deadline());
      this.#failures = 0;
    } catch (error) {
      logFault("class alarm", error);
      this.#alarm.noLaterThan(
        Date.now() + Math.min(TIMES.tick * 2 ** this.#failures++, LONGEST_RETRY),
      );
    }
  }

  get #lesson(): Lesson {
    this.#madeLesson ??= new Lesson(this.env, this.#store, this.#attendance, this.games);
    return this.#madeLesson;
  }

  #admit(tokenHash: string | null): Visitor {
    const { roll } = this.#store;
    // This also sets a lost alarm again.
    this.#alarm.noLaterThan(this.#lesson.deadline());
    if (roll.deleting) throw problem("unknown_class");
    const visitor = visitorOf(roll, tokenHash);
    if (!visitor) throw problem("not_in_class");
    if (tokenHash !== null) this.#attendance.notice(tokenHash);
    return visitor;
  }

  #serve(tokenHash: string | null, work: (visitor: Visitor) => unknown): Promise<Answer> {
    return answer(() => work(this.#admit(tokenHash)));
  }
}

import type { CLASS_ROUTES } from "../../engine/api/routes/classes.ts";
import { CLASS_CODE_LENGTH } from "../../engine/classroom/secrets.ts";
import { normaliseCode, shortCode } from "../../engine/group/codes.ts";
import { hashToken } from "../../engine/group/tokens.ts";
import type { PupilRequest, TeacherRequest } from "../classroom/requests.ts";
import { type JsonReply, jsonReply, unwrap } from "../platform/replies.ts";
import { randomSecret, secretFor } from "../platform/secrets.ts";
import { callObject } from "../platform/stubs.ts";
import { type Subscription, subscriptionRequest } from "../platform/subscription.ts";
import { callClass } from "./call-class.ts";
import { requireCreator } from "./creation.ts";
import type { Call, Handlers } from "./handler.ts";
import { socketTokenHash } from "./request.ts";
import type { SolutionRoute } from "./solutions.ts";

export function byTeacher(
  call: Call<"code">,
  request: TeacherRequest,
): Promise<JsonReply<Record<string, never>>> {
  return callClass(call, "idempotent", (classroom) =>
    classroom.handleTeacherRequest(call.tokenHash, request),
  );
}

function byPupil(
  call: Call<"code">,
  request: PupilRequest,
): Promise<JsonReply<Record<string, never>>> {
  return callClass(call, "idempotent", (classroom) =>
    classroom.handlePupilRequest(call.tokenHash, request),
  );
}

function subscribe(call: Call<"code">, subscription: Subscription): Promise<Response> {
  const { tokenHash } = subscription;
  return callClass({ ...call, tokenHash }, "idempotent", (classroom) =>
    classroom.fetch(subscriptionRequest(subscription)),
  );
}

export const classHandlers: Handlers<Omit<typeof CLASS_ROUTES, SolutionRoute>> = {
  async "POST /api/classes"(call) {
    const { env, body } = call;
    await requireCreator(call);
    const teacherToken = secretFor(body.key, "teacher", body.title);
    // Codes are short, so another teacher's class may already have the first one.
    for (let attempt = 0; ; attempt++) {
      const code = shortCode(CLASS_CODE_LENGTH, "class", teacherToken, attempt);
      const made = {
        code,
        title: body.title,
        secret: randomSecret(),
        teacherHash: hashToken(teacherToken),
      };
      const reply = await callObject(env, env.CLASSROOM, code, "idempotent", (classroom) =>
        classroom.create(made),
      );
      if (unwrap(reply)) return jsonReply({ code, teacherToken }, 201);
    }
  },
  async "POST /api/classes/{code}/join"(call) {
    const { key, locale, ...identity } = call.body;
    const token = secretFor(key, "pupil", normaliseCode(call.params.code), identity);
    const request = { ...identity, locale, tokenHash: hashToken(token) };
    return jsonReply({
      token,
      ...unwrap(await callClass(call, "idempotent", (classroom) => classroom.join(request))),
    });
  },
  async "POST /api/classes/{code}/return"(call) {
    const token = randomSecret();
    const reply = await callClass(call, "once", (classroom) =>
      classroom.askToReturn(call.body.name, hashToken(token)),
    );
    return jsonReply({ token, number: unwrap(reply) });
  },

  "GET /api/classes/{code}": (call) =>
    callClass(call, "idempotent", (classroom) => classroom.read(call.tokenHash)),
  "GET /api/classes/{code}/updates"(call) {
    const { tokenHash, query } = call;
    if (query.stream) return subscribe(call, { kind: "stream", tokenHash, after: query.after });
    return callClass(call, "idempotent", (classroom) => classroom.updates(tokenHash, query.after));
  },
  "GET /api/classes/{code}/socket": (call) =>
    subscribe(call, { kind: "socket", tokenHash: socketTokenHash(call), ...call.query }),
  "GET /api/classes/{code}/rounds/{number}": (call) =>
    callClass(call, "idempotent", (classroom) =>
      classroom.round(call.tokenHash, Number(call.params.number)),
    ),
  "POST /api/classes/{code}/watch": (call) =>
    callClass(call, "idempotent", (classroom) => classroom.watch(call.tokenHash, call.body)),

  "POST /api/classes/{code}/settings": (call) =>
    byTeacher(call, { ...call.body, type: "settings" }),
  "POST /api/classes/{code}/rename": (call) => byTeacher(call, { ...call.body, type: "rename" }),
  "POST /api/classes/{code}/reslip": (call) => byTeacher(call, { ...call.body, type: "reslip" }),
  "POST /api/classes/{code}/remove": (call) => byTeacher(call, { ...call.body, type: "remove" }),
  "POST /api/classes/{code}/approve": (call) => byTeacher(call, { ...call.body, type: "approve" }),
  "POST /api/classes/{code}/start": (call) => byTeacher(call, { ...call.body, type: "start" }),
  "POST /api/classes/{code}/pause": (call) => byTeacher(call, { ...call.body, type: "pause" }),
  "POST /api/classes/{code}/resume": (call) => byTeacher(call, { ...call.body, type: "resume" }),
  "POST /api/classes/{code}/end": (call) => byTeacher(call, { ...call.body, type: "end" }),
  "POST /api/classes/{code}/tournament": (call) =>
    byTeacher(call, { ...call.body, type: "tournament" }),
  "POST /api/classes/{code}/project": (call) => byTeacher(call, { ...call.body, type: "project" }),
  "POST /api/classes/{code}/delete": (call) => byTeacher(call, { ...call.body, type: "delete" }),
  "POST /api/classes/{code}/second-teacher": (call) =>
    byTeacher(call, { ...call.body, type: "second-teacher" }),
  async "POST /api/classes/{code}/teacher-token"(call) {
    const teacherToken = randomSecret();
    unwrap(await byTeacher(call, { type: "teacher-token", tokenHash: hashToken(teacherToken) }));
    return jsonReply({ teacherToken });
  },
  "POST /api/classes/{code}/list": (call) =>
    callClass(call, "idempotent", (classroom) => classroom.addList(call.tokenHash, call.body)),
  "POST /api/classes/{code}/overview": (call) =>
    callClass(call, "idempotent", (classroom) => classroom.overview(call.tokenHash)),
  "GET /api/classes/{code}/programs": (call) =>
    callClass(call, "idempotent", (classroom) =>
      classroom.programs(call.tokenHash, call.query.pupil),
    ),
  "GET /api/classes/{code}/export": (call) =>
    callClass(call, "idempotent", (classroom) =>
      classroom.exportPage(call.tokenHash, call.query.from),
    ),
  async "POST /api/classes/{code}/import"(call) {
    const text = await call.context.req.text();
    return callClass(call, "idempotent", (classroom) => classroom.importPart(call.tokenHash, text));
  },

  "POST /api/classes/{code}/queue": (call) => byPupil(call, { ...call.body, type: "queue" }),
  "POST /api/classes/{code}/leave": (call) => byPupil(call, { ...call.body, type: "leave" }),
  "POST /api/classes/{code}/handin": (call) => byPupil(call, { ...call.body, type: "handin" }),
  "POST /api/classes/{code}/drafts": (call) => byPupil(call, { ...call.body, type: "drafts" }),
  "GET /api/classes/{code}/drafts": (call) =>
    callClass(call, "idempotent", (classroom) => classroom.drafts(call.tokenHash)),
};

// The routes for those who are in a class.
import { z } from "zod";
import {
  PUPIL_REQUESTS,
  type PupilRequest,
  TEACHER_REQUESTS,
  type TeacherRequest,
  watchRequest,
} from "../classroom/requests.ts";
import { subscriptionRequest } from "../platform/subscription.ts";
import { versionParam } from "../requests.ts";
import { callClass } from "./class-join.ts";
import { classReply, matchKey, overview, roundReply } from "./class-replies.ts";
import { type App, route } from "./route.ts";
import { SOCKET_SUMMARY, socketToken } from "./sockets.ts";

const BASE = "/api/classes/{code}";
const reading = { method: "get", token: "required" } as const;
const posting = { method: "post", token: "required", reply: z.object({}) } as const;

const listReply = z.object({ known: z.array(z.string()) });

export function classRoutes(app: App): void {
  followRoutes(app);
  for (const [type, [summary, body]] of Object.entries(TEACHER_REQUESTS)) {
    route<object>(
      app,
      {
        ...posting,
        path: `${BASE}/${type}`,
        summary: `Teacher: ${summary}`,
        body,
        reply: type === "list" ? listReply : posting.reply,
      },
      (call) =>
        callClass(call, "repeatable", (classroom) =>
          classroom.handleTeacherRequest(call.tokenHash, { ...call.body, type } as TeacherRequest),
        ),
    );
  }
  for (const [type, [summary, body]] of Object.entries(PUPIL_REQUESTS)) {
    route<object>(
      app,
      { ...posting, path: `${BASE}/${type}`, summary: `Pupil: ${summary}`, body },
      (call) =>
        callClass(call, "repeatable", (classroom) =>
          classroom.handlePupilRequest(call.tokenHash, { ...call.body, type } as PupilRequest),
        ),
    );
  }
  route(
    app,
    {
      ...posting,
      path: `${BASE}/overview`,
      summary: "Teacher: Who is there, and how the matches stand",
      reply: overview,
    },
    (call) => callClass(call, "repeatable", (classroom) => classroom.overview(call.tokenHash)),
  );
  route(
    app,
    {
      ...posting,
      path: `${BASE}/watch`,
      summary: "The key to a match: any for the teacher, one's own for a pupil",
      body: watchRequest,
      reply: matchKey,
    },
    (call) =>
      callClass(call, "repeatable", (classroom) => classroom.watch(call.tokenHash, call.body)),
  );
  route(
    app,
    {
      ...reading,
      path: `${BASE}/rounds/{number}`,
      summary: "A round's matches and table",
      reply: roundReply,
    },
    (call) =>
      callClass(call, "repeatable", (classroom) =>
        classroom.round(call.tokenHash, Number(call.param("number"))),
      ),
  );
  route(
    app,
    {
      ...reading,
      path: `${BASE}/drafts`,
      summary: "Pupil: One's drafts",
      reply: z.object({ drafts: z.record(z.string(), z.string()) }),
    },
    (call) => callClass(call, "repeatable", (classroom) => classroom.drafts(call.tokenHash)),
  );
  route(
    app,
    {
      ...reading,
      path: `${BASE}/programs`,
      summary: "Teacher: The programs that were handed in",
      query: z.object({ pupil: z.coerce.number().int().optional() }),
      reply: z.object({
        programs: z.array(z.object({ pupil: z.int(), game: z.string(), source: z.string() })),
      }),
    },
    (call) =>
      callClass(call, "repeatable", (classroom) =>
        classroom.programs(call.tokenHash, call.query.pupil),
      ),
  );
}

function followRoutes(app: App): void {
  route(
    app,
    {
      ...reading,
      token: "optional",
      path: BASE,
      summary: "The class as this visitor may see it",
      reply: classReply,
    },
    (call) => callClass(call, "repeatable", (classroom) => classroom.read(call.tokenHash)),
  );
  route(
    app,
    {
      ...reading,
      path: `${BASE}/updates`,
      summary:
        "The class, unless `after` is its version: at once as JSON, or with `stream=true` as server-sent events for 25 s",
      query: z.object({ after: versionParam, stream: z.stringbool().default(false) }),
      reply: z.object({
        updates: z.array(z.object({ type: z.literal("class"), class: classReply })),
      }),
    },
    (call) => {
      const {
        tokenHash,
        query: { after, stream },
      } = call;
      return stream
        ? callClass(call, "repeatable", (classroom) =>
            classroom.fetch(subscriptionRequest({ kind: "stream", tokenHash, after })),
          )
        : callClass(call, "repeatable", (classroom) => classroom.updates(tokenHash, after));
    },
  );
  route(
    app,
    {
      ...reading,
      path: `${BASE}/socket`,
      summary: SOCKET_SUMMARY,
      query: z.object({ after: versionParam }),
      status: 101,
    },
    (call) => {
      const request = {
        kind: "socket",
        tokenHash: socketToken(call),
        after: call.query.after,
      } as const;
      return callClass(
        call,
        "repeatable",
        (classroom) => classroom.fetch(subscriptionRequest(request)),
        request.tokenHash,
      );
    },
  );
}

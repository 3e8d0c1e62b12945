// Making a class, and getting into one.
import { z } from "zod";
import { CLASS_CODE_LENGTH } from "../../engine/classroom/secrets.ts";
import { shortCode, tidyCode } from "../../engine/codes.ts";
import { hashToken } from "../../engine/match/seats/access.ts";
import { problem } from "../../engine/problems.ts";
import type { ClassroomObject } from "../classroom/object.ts";
import { title } from "../classroom/requests.ts";
import { type Answer, refusal, unwrap } from "../platform/answers.ts";
import { randomSecret, secretFor } from "../platform/secrets.ts";
import { callObject, mayExist, type Repeatable } from "../platform/stubs.ts";
import { key, name } from "../requests.ts";
import { addressOf, admitCreator } from "./creation.ts";
import { type App, type Call, json, route } from "./route.ts";

const FOUND_KEPT = 10_000;
/** The codes that each address has lately found, as far as this isolate knows. */
const found = new Set<string>();

function noteFound(pair: string): void {
  found.delete(pair);
  found.add(pair);
  if (found.size > FOUND_KEPT) found.delete(found.values().next().value ?? "");
}

/**
 * Calls the class that the path names. Whatever could be a guess at a code counts against its address,
 * hit or miss. A token that works is no guess, and nor is a code that the address has found before, so
 * a pupil's flood locks nobody at their school out of a lesson.
 */
export async function callClass<T extends Answer | Response>(
  call: Call<unknown, unknown>,
  repeatable: Repeatable,
  work: (classroom: DurableObjectStub<ClassroomObject>) => Promise<T>,
  tokenHash = call.tokenHash,
): Promise<T | Answer> {
  const { env } = call;
  const code = tidyCode(call.param("code"));
  if (code.length !== CLASS_CODE_LENGTH) throw problem("unknown_class");
  const pair = `${addressOf(call)} ${code}`;
  const countGuess = async (): Promise<void> => {
    if (!found.has(pair) && !(await env.GUESSES.limit({ key: addressOf(call) })).success)
      throw problem("too_many_guesses");
  };
  if (tokenHash === null) await countGuess();
  const reply = (await mayExist(env, env.CLASSROOM, code))
    ? await callObject(env, env.CLASSROOM, code, repeatable, work)
    : refusal(problem("unknown_class"));
  if (tokenHash !== null && (reply.status === 401 || reply.status === 404)) await countGuess();
  if (reply.status < 400) noteFound(pair);
  return reply;
}

export function classJoinRoutes(app: App): void {
  route(
    app,
    {
      method: "post",
      path: "/api/classes",
      summary: "Create a class",
      body: z.object({ title: title.default("Class"), key }),
      status: 201,
      reply: z.object({ code: z.string(), teacherToken: z.string() }),
    },
    async (call) => {
      const { env, body } = call;
      await admitCreator(call);
      const teacherToken = secretFor(body.key, "teacher", body.title);
      for (let attempt = 0; ; attempt++) {
        const code = shortCode(CLASS_CODE_LENGTH, "class", teacherToken, attempt);
        const made = {
          code,
          title: body.title,
          secret: randomSecret(),
          teacherHash: hashToken(teacherToken),
        };
        if (
          unwrap(
            await callObject(env, env.CLASSROOM, code, "repeatable", (classroom) =>
              classroom.create(made),
            ),
          )
        )
          return json({ code, teacherToken }, 201);
      }
    },
  );

  route(
    app,
    {
      method: "post",
      path: "/api/classes/{code}/join",
      summary: "Join with a nickname, with a generated one, or with the code on a slip",
      body: z.object({ name: name.optional(), slip: z.string().max(40).optional(), key }),
      reply: z.object({ token: z.string(), pupil: z.int(), name: z.string() }),
    },
    async (call) => {
      const { key: given, ...guest } = call.body;
      const token = secretFor(given, "pupil", tidyCode(call.param("code")), guest);
      const joined = await callClass(call, "repeatable", (classroom) =>
        classroom.join({ ...guest, tokenHash: hashToken(token) }),
      );
      return json({ token, ...unwrap<object>(joined) });
    },
  );

  route(
    app,
    {
      method: "post",
      path: "/api/classes/{code}/return",
      summary:
        "Ask for the place with that nickname. The token is the pupil's once the teacher approves",
      body: z.object({ name }),
      reply: z.object({ token: z.string(), number: z.int() }),
    },
    async (call) => {
      const token = randomSecret();
      const asked = await callClass(call, "once", (classroom) =>
        classroom.askToReturn(call.body.name, hashToken(token)),
      );
      return json({ token, number: unwrap(asked) });
    },
  );
}

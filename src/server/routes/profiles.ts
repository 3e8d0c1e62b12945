import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { profileToken } from "../../engine/api/fields.ts";
import type { PROFILE_ROUTES } from "../../engine/api/routes/profiles.ts";
import { problem } from "../../engine/problems.ts";
import { validate } from "../../engine/validate.ts";
import { type JsonReply, jsonReply, toResponse, unwrap } from "../platform/replies.ts";
import { callObject, mayExist } from "../platform/stubs.ts";
import { profileId, recoveryCode } from "../profile/identity.ts";
import type { ProfileObject } from "../profile/object.ts";
import { vapidKeys } from "../profile/push-keys.ts";
import { requireCreator } from "./creation.ts";
import type { Call, Handlers } from "./handler.ts";
import { publicOrigin } from "./request.ts";

/** Safari deletes what scripts stored after a week without a visit, but it keeps a cookie that the server set. */
const COOKIE = "matchstick";
/** Browsers allow no longer than this. */
const COOKIE_SECONDS = 400 * 86_400;

type Work<T> = (profile: DurableObjectStub<ProfileObject>, token: string) => Promise<JsonReply<T>>;

export function profileTokenOf({ token }: Call): string {
  if (token === null) throw problem("profile_required");
  return validate(profileToken, token, "invalid_request");
}

function callProfile<T>(call: Call, work: Work<T>): Promise<JsonReply<T>> {
  const token = profileTokenOf(call);
  return callObject(call.env, call.env.PLAYER, profileId(token), "idempotent", (profile) =>
    work(profile, token),
  );
}

/** For work that creates no profile. `otherwise` is the reply if the profile certainly does not exist. */
async function callIfStored<T>(
  call: Call,
  work: Work<T>,
  otherwise: NoInfer<T>,
): Promise<JsonReply<T>> {
  const exists = await mayExist(call.env, call.env.PLAYER, profileId(profileTokenOf(call)));
  return exists ? callProfile(call, work) : jsonReply(otherwise);
}

/** A profile is created when it follows a seat, or else by its first write, which needs a creator's rights. */
async function callOrCreate<T>(call: Call, work: Work<T>): Promise<JsonReply<T>> {
  if (!unwrap(await callIfStored(call, (profile) => profile.exists(), false)))
    await requireCreator(call);
  return callProfile(call, work);
}

export const profileHandlers: Handlers<typeof PROFILE_ROUTES> = {
  "GET /api/profile"(call) {
    const { revision } = call.query;
    const empty = {
      revision: 0,
      recoveryCode: recoveryCode(profileTokenOf(call)),
      entries: revision === 0 ? undefined : {},
    };
    return callIfStored(call, (profile, token) => profile.sync(token, {}, revision), empty);
  },
  "POST /api/profile": (call) =>
    callOrCreate(call, (profile, token) =>
      profile.sync(token, call.body.changes, call.body.revision),
    ),
  "POST /api/profile/delete": (call) => callIfStored(call, (profile) => profile.erase(), {}),

  "GET /api/push": async ({ env }) => jsonReply({ publicKey: (await vapidKeys(env)).publicKey }),
  "POST /api/profile/subscribe": (call) =>
    callOrCreate(call, (profile) =>
      profile.subscribe({ ...call.body, origin: publicOrigin(call) }),
    ),
  "POST /api/profile/unsubscribe": (call) =>
    callIfStored(call, (profile) => profile.unsubscribe(call.body.endpoint), {}),

  "GET /api/device"({ context }) {
    const profiles = (getCookie(context, COOKIE) ?? "").split(".");
    return jsonReply({
      profiles: profiles.filter((token) => profileToken.safeParse(token).success),
    });
  },
  "POST /api/device"({ context, body: { profiles } }) {
    // A form on another site cannot send this type, so it cannot put its own profile into the cookie.
    if (!context.req.header("Content-Type")?.startsWith("application/json"))
      throw problem("invalid_request", { detail: "Its Content-Type must be application/json." });
    const scope = {
      path: "/api/device",
      httpOnly: true,
      sameSite: "Strict",
      secure: context.req.url.startsWith("https:"),
    } as const;
    if (profiles.length === 0) deleteCookie(context, COOKIE, scope);
    else setCookie(context, COOKIE, profiles.join("."), { ...scope, maxAge: COOKIE_SECONDS });
    const response = toResponse(jsonReply({}));
    return context.newResponse(response.body, response);
  },
};

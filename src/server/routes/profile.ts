import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { z } from "zod";
import { LIMITS } from "../../engine/limits.ts";
import { problem } from "../../engine/problems.ts";
import { validate } from "../../engine/validate.ts";
import { type Answer, respond, unwrap } from "../platform/answers.ts";
import { callObject, mayExist } from "../platform/stubs.ts";
import { profileId, profileToken, recoveryCode } from "../profile/identity.ts";
import type { Player } from "../profile/object.ts";
import { subscriptionRequest } from "../profile/push.ts";
import { vapidKeys } from "../profile/push-keys.ts";
import { admitCreator } from "./creation.ts";
import { type App, type Call, json, route } from "./route.ts";
import { publicOrigin } from "./site.ts";

const COOKIE = "matchstick";
/** The longest that browsers allow. */
const COOKIE_SECONDS = 400 * 86_400;

const profileReply = z.object({
  revision: z.int(),
  recoveryCode: z.string(),
  entries: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("Absent if `revision` was current"),
  deleted: z.boolean().optional(),
});
const deviceProfiles = z.object({ profiles: z.array(profileToken).max(LIMITS.profilesPerDevice) });

type Work = (player: DurableObjectStub<Player>, token: string) => Promise<Answer>;

function tokenOf({ token }: Call<unknown, unknown>): string {
  if (token === null) throw problem("profile_required");
  return validate(profileToken, token, "invalid_request");
}

function callPlayer(call: Call<unknown, unknown>, work: Work): Promise<Answer> {
  const token = tokenOf(call);
  return callObject(call.env, call.env.PLAYER, profileId(token), "repeatable", (player) =>
    work(player, token),
  );
}

/** For work that makes no profile. `otherwise` is its answer where there is certainly none. */
async function askPlayer(
  call: Call<unknown, unknown>,
  work: Work,
  otherwise: unknown = {},
): Promise<Answer> {
  const exists = await mayExist(call.env, call.env.PLAYER, profileId(tokenOf(call)));
  return exists ? callPlayer(call, work) : json(otherwise);
}

/** A profile comes into being when it follows a seat, or with its first write, which is a creation. */
async function writePlayer(call: Call<unknown, unknown>, work: Work): Promise<Answer> {
  if (!unwrap(await askPlayer(call, (player) => player.exists(), false))) await admitCreator(call);
  return callPlayer(call, work);
}

export function profileRoutes(app: App): void {
  const posting = { method: "post", token: "required", reply: z.object({}) } as const;

  route(
    app,
    {
      method: "get",
      token: "required",
      path: "/api/profile",
      summary: "A profile's entries. Its token is any 128 random bits, in hexadecimal",
      query: z.object({ revision: z.coerce.number().optional() }),
      reply: profileReply,
    },
    (call) => {
      const { revision } = call.query;
      const empty = {
        revision: 0,
        recoveryCode: recoveryCode(tokenOf(call)),
        entries: revision === 0 ? undefined : {},
      };
      return askPlayer(call, (player, token) => player.sync(token, {}, revision), empty);
    },
  );
  route(
    app,
    {
      ...posting,
      path: "/api/profile",
      summary: "Write entries of a profile; null deletes one",
      body: z.object({
        changes: z.record(z.string().max(200), z.unknown()),
        revision: z.int().optional(),
      }),
      reply: profileReply,
    },
    (call) =>
      writePlayer(call, (player, token) =>
        player.sync(token, call.body.changes, call.body.revision),
      ),
  );
  route(app, { ...posting, path: "/api/profile/delete", summary: "Delete a profile" }, (call) =>
    askPlayer(call, (player) => player.erase()),
  );

  route(
    app,
    {
      method: "get",
      path: "/api/push",
      summary: "The key to subscribe to Web Push with",
      reply: z.object({ publicKey: z.string() }),
    },
    async ({ env }) => json({ publicKey: (await vapidKeys(env)).publicKey }),
  );
  route(
    app,
    {
      ...posting,
      path: "/api/profile/subscribe",
      summary: "Send the profile's alerts to a Web Push subscription",
      body: subscriptionRequest,
      reply: z.object({
        dead: z.boolean().optional().describe("Its service has dropped it, so it must be renewed"),
      }),
    },
    (call) =>
      writePlayer(call, (player) => player.subscribe({ ...call.body, origin: publicOrigin(call) })),
  );
  route(
    app,
    {
      ...posting,
      path: "/api/profile/unsubscribe",
      summary: "Stop alerts to a subscription",
      body: z.object({ endpoint: z.string() }),
    },
    (call) => askPlayer(call, (player) => player.unsubscribe(call.body.endpoint)),
  );

  deviceRoutes(app);
}

/** Safari wipes what scripts stored after a week away, but not a cookie that the server set. */
function deviceRoutes(app: App): void {
  route(
    app,
    {
      method: "get",
      path: "/api/device",
      summary: "The profiles in this browser's cookie",
      reply: deviceProfiles,
    },
    ({ context }) => {
      const profiles = (getCookie(context, COOKIE) ?? "").split(".");
      return json({ profiles: profiles.filter((token) => profileToken.safeParse(token).success) });
    },
  );
  route(
    app,
    {
      method: "post",
      path: "/api/device",
      summary: "Keep these profiles in a cookie, which serves nothing else",
      body: deviceProfiles,
      reply: z.object({}),
    },
    ({ context, body: { profiles } }) => {
      // No form on another site can send this type, so none can plant its own profile here.
      if (!context.req.header("Content-Type")?.startsWith("application/json")) {
        throw problem("invalid_request", { detail: "Its Content-Type must be application/json." });
      }
      const scope = {
        path: "/api/device",
        httpOnly: true,
        sameSite: "Strict",
        secure: context.req.url.startsWith("https:"),
      } as const;
      if (profiles.length === 0) deleteCookie(context, COOKIE, scope);
      else setCookie(context, COOKIE, profiles.join("."), { ...scope, maxAge: COOKIE_SECONDS });
      const response = respond(json({}));
      return context.newResponse(response.body, response);
    },
  );
}

// The routes for profiles, their push subscriptions, and the cookie that lists a browser's profiles.
import { z } from "zod";
import { LIMITS } from "../../limits.ts";
import { emptyObject, profileToken } from "../fields.ts";
import type { RouteTable } from "../route.ts";

/** These are Chrome's, Firefox's, Safari's and Edge's. Any other address would let a caller direct our requests. */
const PUSH_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))\//;

export const alertKind = z.enum([
  "turn",
  "reminder",
  "started",
  "over",
  "claim",
  "recovered",
  "missed",
  "rematch",
  "challenge",
]);

const profileReply = z.object({
  revision: z.int(),
  recoveryCode: z.string(),
  entries: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("Absent if `revision` was current"),
  deleted: z
    .boolean()
    .optional()
    .describe("Tells a device that still has the profile to forget it"),
});
const deviceProfiles = z.object({ profiles: z.array(profileToken).max(LIMITS.profilesPerDevice) });

export const PROFILE_ROUTES = {
  "GET /api/profile": {
    summary: "A profile's entries. Its token is any 128 random bits, in hexadecimal",
    token: "required",
    query: z.object({ revision: z.coerce.number<number>().optional() }),
    reply: profileReply,
  },
  "POST /api/profile": {
    summary: "Write entries of a profile; null deletes one",
    token: "required",
    body: z.object({
      changes: z.record(z.string().max(200), z.unknown()),
      revision: z.int().optional(),
    }),
    reply: profileReply,
  },
  "POST /api/profile/delete": {
    summary: "Delete a profile",
    token: "required",
    reply: emptyObject,
  },

  "GET /api/push": {
    summary: "The key to subscribe to Web Push with",
    reply: z.object({ publicKey: z.string() }),
  },
  "POST /api/profile/subscribe": {
    summary: "Send the profile's alerts to a Web Push subscription",
    token: "required",
    body: z.object({
      endpoint: z.string().max(2000).regex(PUSH_SERVICES, "it is not a known browser push service"),
      keys: z.object({
        p256dh: z.string().regex(/^[\w-]{87}=?$/),
        auth: z.string().regex(/^[\w-]{22}(==)?$/),
      }),
      sentences: z
        .partialRecord(alertKind, z.string().max(200))
        .optional()
        .describe("In the device's language"),
    }),
    reply: z.object({
      dead: z.boolean().optional().describe("Its service has dropped it, so it must be renewed"),
    }),
  },
  "POST /api/profile/unsubscribe": {
    summary: "Stop alerts to a subscription",
    token: "required",
    body: z.object({ endpoint: z.string() }),
    reply: emptyObject,
  },

  "GET /api/device": { summary: "The profiles in this browser's cookie", reply: deviceProfiles },
  "POST /api/device": {
    summary: "Keep these profiles in a cookie, which serves nothing else",
    body: deviceProfiles,
    reply: emptyObject,
  },
} satisfies RouteTable;

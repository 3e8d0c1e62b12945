import type { CLUB_ROUTES } from "../../engine/api/routes/clubs.ts";
import { hashToken } from "../../engine/group/tokens.ts";
import { problem } from "../../engine/problems.ts";
import type { ClubObject } from "../club/object.ts";
import { jsonReply, unwrap } from "../platform/replies.ts";
import { fingerprint, isSecret, randomSecret, secretFor } from "../platform/secrets.ts";
import { callObject, mayExist, type Retry } from "../platform/stubs.ts";
import { profileId } from "../profile/identity.ts";
import { limitCreations, requireCreator } from "./creation.ts";
import type { Call, Handlers } from "./handler.ts";
import { publicOrigin } from "./request.ts";

/** Calls the club that the path names. */
export async function callClub<T>(
  { env, params: { id } }: Pick<Call<"id">, "env" | "params">,
  retry: Retry,
  call: (club: DurableObjectStub<ClubObject>) => Promise<T>,
): Promise<T> {
  if (!isSecret(id) || !(await mayExist(env, env.CLUB, id))) throw problem("unknown_club");
  return callObject(env, env.CLUB, id, retry, call);
}

function link(call: Call, id: string, invite: string): { invite: string; inviteUrl: string } {
  return { invite, inviteUrl: `${publicOrigin(call)}/club/${id}#invite=${invite}` };
}

export const clubHandlers: Handlers<typeof CLUB_ROUTES> = {
  async "POST /api/clubs"(call) {
    await requireCreator(call);
    const { env } = call;
    const { title, key } = call.body;
    const id = secretFor(key, "club", title);
    const ownerToken = secretFor(key, "owner", id);
    const made = { id, title, secret: randomSecret(), ownerHash: hashToken(ownerToken) };
    const invite = unwrap(
      await callObject(env, env.CLUB, id, "idempotent", (club) => club.create(made)),
    );
    return jsonReply({ id, ownerToken, ...link(call, id, invite) }, 201);
  },
  "POST /api/clubs/{id}/preview": (call) =>
    callClub(call, "idempotent", (club) => club.preview(call.body.invite)),
  async "POST /api/clubs/{id}/join"(call) {
    const { invite, name, key } = call.body;
    const token = secretFor(key, "member", call.params.id, name);
    const member = unwrap(
      await callClub(call, "idempotent", (club) => club.join(invite, name, hashToken(token))),
    );
    return jsonReply({ member, token });
  },
  "GET /api/clubs/{id}": (call) =>
    callClub(call, "idempotent", (club) => club.read(call.tokenHash, call.query.page)),
  "GET /api/clubs/{id}/seats": (call) =>
    callClub(call, "idempotent", (club) => club.seats(call.tokenHash)),
  async "POST /api/clubs/{id}/matches"(call) {
    await limitCreations(call, "club");
    const { body } = call;
    const key = secretFor(body.key, "club match", fingerprint(body, await call.context.req.text()));
    const started = await callClub(call, "idempotent", (club) =>
      club.start(call.tokenHash, { ...body, key }),
    );
    return jsonReply(unwrap(started), 201);
  },
  "POST /api/clubs/{id}/follow": (call) =>
    callClub(call, "idempotent", (club) =>
      club.follow(call.tokenHash, profileId(call.body.profile)),
    ),
  "POST /api/clubs/{id}/members/{member}": (call) =>
    callClub(call, "idempotent", (club) =>
      club.renameMember(call.tokenHash, Number(call.params.member), call.body.name),
    ),
  "POST /api/clubs/{id}/members/{member}/remove": (call) =>
    callClub(call, "once", (club) => club.removeMember(call.tokenHash, Number(call.params.member))),
  "POST /api/clubs/{id}/title": (call) =>
    callClub(call, "idempotent", (club) => club.rename(call.tokenHash, call.body.title)),
  async "POST /api/clubs/{id}/invite"(call) {
    const invite = unwrap(
      await callClub(call, "once", (club) => club.replaceInvite(call.tokenHash)),
    );
    return jsonReply(link(call, call.params.id, invite));
  },
  "POST /api/clubs/{id}/delete": (call) =>
    callClub(call, "once", (club) => club.erase(call.tokenHash)),
};

import type { SEAT_ROUTES } from "../../engine/api/routes/seats.ts";
import { hashToken } from "../../engine/group/tokens.ts";
import { problem } from "../../engine/problems.ts";
import { jsonReply, unwrap } from "../platform/replies.ts";
import { randomSecret, secretFor } from "../platform/secrets.ts";
import { profileId, recoveryCode } from "../profile/identity.ts";
import { callAction, callMatch } from "./call-match.ts";
import type { Call, Handlers } from "./handler.ts";

function seatOf({ params: { seat } }: Call<"seat">): number {
  if (!/^\d{1,3}$/.test(seat)) throw problem("unknown_seat", { seat });
  return Number(seat);
}

export const seatHandlers: Handlers<typeof SEAT_ROUTES> = {
  async "POST /api/matches/{id}/join"(call) {
    const { key, name, program = null, language, faction = null } = call.body;
    const token = secretFor(key, "seat", call.params.id, name);
    const player = { name, program, language, faction, tokenHash: hashToken(token) };
    const seat = unwrap(await callMatch(call, "idempotent", (match) => match.join(player)));
    return jsonReply({ seat, token });
  },
  "POST /api/matches/{id}/leave": (call) => callAction(call, { type: "leave" }),
  "POST /api/matches/{id}/seats/{seat}": (call) =>
    callAction(call, { type: "replaceSeat", seat: seatOf(call), request: call.body }),
  "POST /api/matches/{id}/seats/{seat}/team": (call) =>
    callAction(call, { type: "setTeam", seat: seatOf(call), ...call.body }),
  async "POST /api/matches/{id}/seats/{seat}/reissue"(call) {
    const seat = seatOf(call);
    const token = randomSecret();
    unwrap(await callAction(call, { type: "reissue", seat, tokenHash: hashToken(token) }));
    return jsonReply({ seat, token });
  },
  "POST /api/matches/{id}/stand-in": (call) =>
    callAction(call, { type: "standIn", on: call.body.on, difficulty: call.body.level }),

  "POST /api/matches/{id}/follow"(call) {
    const { profile, hostToken } = call.body;
    const hostHash = hostToken === undefined ? null : hashToken(hostToken);
    return callAction(call, {
      type: "follow",
      profile: profileId(profile),
      code: recoveryCode(profile),
      hostHash,
    });
  },
  async "POST /api/matches/{id}/recover"(call) {
    const token = randomSecret();
    const rights = unwrap(
      await callMatch(call, "once", (match) => match.recover(call.body.code, hashToken(token))),
    );
    return jsonReply({ token, ...rights });
  },
  async "POST /api/matches/{id}/claims"(call) {
    const { seat, name = null } = call.body;
    const token = randomSecret();
    const claim = { seat, name, tokenHash: hashToken(token) };
    const number = unwrap(await callMatch(call, "idempotent", (match) => match.claim(claim)));
    return jsonReply({ token, number });
  },
  "POST /api/matches/{id}/claims/settle": (call) =>
    callAction(call, { type: "answerClaim", ...call.body }),
  "POST /api/matches/{id}/handover": (call) =>
    callAction(call, { type: "answerHandover", ...call.body }),

  "POST /api/matches/{id}/chat": (call) => callAction(call, { type: "chat", ...call.body }),
  "POST /api/matches/{id}/chat/switch": (call) =>
    callAction(call, { type: "switchChat", ...call.body }),
};

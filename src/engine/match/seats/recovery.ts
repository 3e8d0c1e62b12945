// Getting back into a match from a browser that has no token. The seat's other devices keep working.

import { digest } from "../../../sdk/game/digest.ts";
import { normaliseCode } from "../../group/codes.ts";
import { recoveryRequest, takeRequest } from "../../group/recovery.ts";
import { LIMITS } from "../../limits.ts";
import { problem } from "../../problems.ts";
import {
  type Actor,
  type Device,
  type Follower,
  type IsPresent,
  type Match,
  type MatchState,
  type OpenClaim,
  type Step,
  withSeat,
} from "../state.ts";
import { requireHost, requireSeat, requireSeatOrHost, seatAt } from "./access.ts";
import { withBotReplaced } from "./stand-in.ts";

function hashCode({ header }: Match, code: string): string {
  return digest("code", header.secret, normaliseCode(code));
}

/** Adds a device or a follower. Past the limit, the seat's oldest is dropped. Claimed entries are counted separately. */
function withEntry<T extends Actor>(entries: T[], entry: T): T[] {
  const all = [...entries, entry];
  const dropped = all
    .filter(({ seat, claimed }) => seat === entry.seat && !claimed === !entry.claimed)
    .slice(0, -LIMITS.devicesPerSeat);
  return all.filter((one) => !dropped.includes(one));
}

/** Lets a profile get alerts of the seat's turns, and recover the seat with its code. */
export function follow(match: Match, actor: Actor, profile: string, code: string): Step | null {
  requireSeatOrHost(actor);
  const { state } = match;
  const { seat, host, claimed = false } = actor;
  const known = state.followers.find((one) => one.profile === profile && one.seat === seat);
  if (known?.codeHash && known.host >= host) return null;
  const followers = withEntry(
    state.followers.filter((one) => one !== known),
    { seat, host, claimed, profile, codeHash: hashCode(match, code) },
  );
  return { input: { type: "follow" }, state: { ...state, followers } };
}

/** On a site with a host key, a seat's first few followers may store a profile. A pupil's followers may not. */
export function entitlesToProfile({ header, state }: Match, { seat }: Actor): boolean {
  const followers = state.followers.filter((follower) => follower.seat === seat);
  return !header.classroom && followers.length < LIMITS.devicesPerSeat;
}

function withDevice(state: MatchState, device: Device): MatchState {
  const opened = { ...state, devices: withEntry(state.devices, device) };
  const held = state.seats[device.seat ?? -1];
  if (device.seat === null || !held) return opened;
  const handedOver = held.handedOver || Boolean(device.claimed);
  return withSeat(opened, device.seat, { reissued: held.reissued + 1, handedOver });
}

/** What the profile with this recovery code follows in the match. */
export function followersWith(match: Match, code: string): [Follower, ...Follower[]] {
  const codeHash = hashCode(match, code);
  const [first, ...rest] = match.state.followers.filter((one) => one.codeHash === codeHash);
  if (!first) throw problem("unknown_code");
  return [first, ...rest];
}

export function recover(match: Match, code: string, tokenHash: string): Step {
  const mine = followersWith(match, code);
  const { seat = null, claimed = false } = mine.find((follower) => follower.seat !== null) ?? {};
  const device = { seat, host: mine.some(({ host }) => host), claimed, tokenHash };
  return { input: { type: "recover", seat }, state: withDevice(match.state, device) };
}

/** Asks the other players to give a seat to a new token. The claim replaces any earlier claim on that seat. */
export function claim(
  match: Match,
  { seat, name, tokenHash }: Omit<OpenClaim, "number">,
): { step: Step; number: number } {
  const { header, state } = match;
  if (!header.settings.claims) throw problem("claims_off");
  const { kind, tokenHash: holder } = seatAt(match, seat);
  const replacesBot = kind === "bot" && name !== null;
  if (!replacesBot && holder === null) throw problem("seat_not_held");
  if (replacesBot && state.status === "over") throw problem("match_over");
  const open = {
    ...recoveryRequest(state.claims, tokenHash),
    seat,
    name: replacesBot ? name : null,
  };
  const claims = [...state.claims.filter((other) => other.seat !== seat), open];
  const { number } = open;
  return { step: { input: { type: "claim", seat, number }, state: { ...state, claims } }, number };
}

/**
 * Approves or refuses a claim. A device that the seat's owner approves gets all of the owner's rights. One that
 * anyone else approves is marked `claimed`: it can play the seat, but has no host rights and sees no programs.
 */
export function answerClaim(
  match: Match,
  actor: Actor,
  { seat, number, approve }: { seat: number; number: number; approve: boolean },
  isPresent: IsPresent,
  now: number,
): Step {
  requireSeatOrHost(actor);
  const { claims, followers } = match.state;
  const { request, others } = takeRequest(claims, number);
  if (request?.seat !== seat) throw problem("unknown_claim");
  const { name, tokenHash } = request;
  const input = { type: "answerClaim", seat, approve };
  const state = { ...match.state, claims: others };
  if (!approve) return { input, state };
  if (name !== null) {
    // Only the host may give away a bot's seat. A player could otherwise claim it from a second browser,
    // approve that claim, and see the bot's part of the map.
    requireHost(actor);
    if (state.status === "over") throw problem("match_over");
    return { input, state: withBotReplaced(state, seat, name, tokenHash, now) };
  }
  const claimed = actor.seat !== seat || Boolean(actor.claimed);
  if (claimed && isPresent(seat)) throw problem("owner_present");
  const host = !claimed && followers.some((follower) => follower.seat === seat && follower.host);
  return { input, state: withDevice(state, { seat, host, claimed, tokenHash }) };
}

/** The seat's owner answers for its claimed devices: `keep` gives them full rights, and otherwise they are revoked. */
export function answerHandover(match: Match, actor: Actor, keep: boolean): Step | null {
  const seat = requireSeat(actor);
  if (actor.claimed) throw problem("owner_required");
  if (!seatAt(match, seat).handedOver) return null;
  const answered = <T extends Actor>(entries: T[]): T[] =>
    entries.flatMap((entry) => {
      if (entry.seat !== seat || !entry.claimed) return [entry];
      return keep ? [{ ...entry, claimed: false }] : [];
    });
  const { devices, followers } = match.state;
  const state = { ...match.state, devices: answered(devices), followers: answered(followers) };
  return {
    input: { type: "answerHandover", seat, keep },
    state: withSeat(state, seat, { handedOver: false }),
  };
}

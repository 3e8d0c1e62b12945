// Getting back into a match from a browser that has no token. The seat's other devices keep working.
import { tidyCode } from "../codes.ts";
import { digest } from "../digest.ts";
import { LIMITS } from "../limits.ts";
import { problem } from "../problems.ts";
import type { Claim } from "../protocol.ts";
import { requireSeatOrHost, seatAt } from "./access.ts";
import {
  type Actor,
  type Device,
  type Match,
  type MatchState,
  type Step,
  withSeat,
} from "./state.ts";

function hashCode({ header }: Match, code: string): string {
  return digest("code", header.secret, tidyCode(code));
}

/** Adds an entry, and drops its seat's oldest past the limit. */
function added<T extends Actor>(entries: T[], entry: T): T[] {
  const all = [...entries, entry];
  const dropped = all.filter(({ seat }) => seat === entry.seat).slice(0, -LIMITS.devicesPerSeat);
  return all.filter((one) => !dropped.includes(one));
}

/** Lets a profile hear of the seat's turns, and recover the seat with its code. */
export function follow(match: Match, actor: Actor, profile: string, code: string): Step | null {
  requireSeatOrHost(actor);
  const { state } = match;
  const known = state.followers.find((one) => one.profile === profile && one.seat === actor.seat);
  if (known && known.host >= actor.host) return null;
  const follower = { seat: actor.seat, host: actor.host, profile, codeHash: hashCode(match, code) };
  const followers = added(
    state.followers.filter((one) => one !== known),
    follower,
  );
  return { input: { type: "follow" }, state: { ...state, followers } };
}

function withDevice(state: MatchState, device: Device): MatchState {
  const opened = { ...state, devices: added(state.devices, device) };
  const { seat } = device;
  return seat === null
    ? opened
    : withSeat(opened, seat, { reissued: (state.seats[seat]?.reissued ?? 0) + 1 });
}

export function recover(match: Match, code: string, tokenHash: string): Step {
  const codeHash = hashCode(match, code);
  const mine = match.state.followers.filter((follower) => follower.codeHash === codeHash);
  if (mine.length === 0) throw problem("unknown_code");
  const seat = mine.find((follower) => follower.seat !== null)?.seat ?? null;
  const device = { seat, host: mine.some(({ host }) => host), tokenHash };
  return { input: { type: "recover", seat }, state: withDevice(match.state, device) };
}

/** Asks the others to hand a seat to a new token. It replaces any earlier claim on that seat. */
export function claim(match: Match, asked: Claim, tokenHash: string): Step {
  if (!match.header.settings.claims) throw problem("claims_off");
  if (seatAt(match, asked.seat).tokenHash === null) throw problem("seat_not_held");
  const others = match.state.claims.filter(({ seat }) => seat !== asked.seat);
  return {
    input: { type: "claim", ...asked },
    state: { ...match.state, claims: [...others, { ...asked, tokenHash }] },
  };
}

export function settleClaim(match: Match, actor: Actor, asked: Claim, approve: boolean): Step {
  requireSeatOrHost(actor);
  const { claims, followers } = match.state;
  const open = claims.find(({ seat, number }) => seat === asked.seat && number === asked.number);
  if (!open) throw problem("unknown_claim");
  const { seat, tokenHash } = open;
  const state = { ...match.state, claims: claims.filter((other) => other !== open) };
  const host = followers.some((follower) => follower.seat === seat && follower.host);
  return {
    input: { type: "settleClaim", seat, approve },
    state: approve ? withDevice(state, { seat, host, tokenHash }) : state,
  };
}

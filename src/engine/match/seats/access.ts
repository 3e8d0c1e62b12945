// Finds out from a token who is asking, and refuses those who lack the rights.
import { problem } from "../../problems.ts";
import type { Actor, Match, Seat } from "../state.ts";

/** A caller without a token is a spectator. A token that the match does not know is refused. */
export function identify(match: Match, tokenHash: string | null): Actor {
  const actor = actorOf(match, tokenHash);
  if (!actor) throw problem("unknown_token");
  return actor;
}

export function actorOf(match: Match, tokenHash: string | null): Actor | null {
  if (tokenHash === null) return { seat: null, host: false };
  if (tokenHash === match.header.hostHash) return { seat: null, host: true };
  const seat = match.state.seats.findIndex((held) => held.tokenHash === tokenHash);
  if (seat >= 0) return { seat, host: false };
  const device = match.state.devices.find((known) => known.tokenHash === tokenHash);
  if (!device) return null;
  const { tokenHash: _, ...actor } = device;
  return actor;
}

export function requireSeat({ seat, host }: Actor): number {
  if (seat === null) throw problem(host ? "seat_required" : "token_required");
  return seat;
}

export function requireHost({ seat, host }: Actor): void {
  if (!host) throw problem(seat === null ? "token_required" : "host_required");
}

export function requireSeatOrHost({ seat, host }: Actor): void {
  if (seat === null && !host) throw problem("token_required");
}

export function seatAt(match: Match, index: number): Seat {
  const seat = match.state.seats[index];
  if (!seat) throw problem("unknown_seat", { seat: index });
  return seat;
}

// Changes the token or the name of whoever holds a seat.
import type { SeatHolder } from "../../group/matches.ts";
import { problem } from "../../problems.ts";
import { resign } from "../runner/endings.ts";
import { type Match, type Step, withoutAccess, withSeat } from "../state.ts";
import { seatAt } from "./access.ts";
import { nameFields } from "./naming.ts";

/** Gives a seat a new token, and revokes its old ones. The other seats are told, except in a class or a club. */
export function reissue(match: Match, seat: number, tokenHash: string): Step | null {
  const held = seatAt(match, seat);
  if (held.tokenHash === null) throw problem("seat_not_held");
  if (held.tokenHash === tokenHash) return null;
  const reissued = held.reissued + (match.header.classroom || match.header.club ? 0 : 1);
  const state = withSeat(withoutAccess(match.state, seat), seat, { tokenHash, reissued });
  return { input: { type: "reissue", seat }, state };
}

function rename(match: Match, seat: number, name: string): Step | null {
  if (seatAt(match, seat).name === name) return null;
  const named = nameFields(match.state.seats, seat, name);
  return { input: { type: "rename", seat }, state: withSeat(match.state, seat, named) };
}

/** Returns the next step that updates a seat to what its group knows, or null once it is up to date. */
export function reseat(
  match: Match,
  seat: number,
  { name, tokenHash, gone }: SeatHolder,
): Step | null {
  const resigns = gone && match.state.status !== "over" && !seatAt(match, seat).resigned;
  return (
    reissue(match, seat, tokenHash) ??
    rename(match, seat, name) ??
    (resigns ? resign(match, seat) : null)
  );
}

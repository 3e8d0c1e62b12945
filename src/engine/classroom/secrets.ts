// Everything that a class hands out is derived from its secret, so repeating a step creates nothing twice.
import { digest } from "../../sdk/game/digest.ts";
import type { MatchKey } from "../api/types.ts";
import { shortCode } from "../group/codes.ts";
import { type MatchSource, matchSecret, seatToken } from "../group/matches.ts";
import type { AttemptRef, MatchRef, Pupil, Roster } from "./state.ts";

export const CLASS_CODE_LENGTH = 6;
const SLIP_LENGTH = 8;

/** The personal code on a pupil's slip. */
export function slipOf({ secret }: Roster, { id, slips }: Pupil): string {
  return shortCode(SLIP_LENGTH, "slip", secret, id, slips);
}

/** The token of the projector's page. */
export function screenToken({ secret, withdrawals }: Roster): string {
  // Released tokens were derived from the secret alone.
  return withdrawals > 0 ? digest("screen", secret, withdrawals) : digest("screen", secret);
}

export function secondTeacherToken({ secret, secondTeacher }: Roster): string | null {
  return secondTeacher.on ? digest("second teacher", secret, secondTeacher.links) : null;
}

/** Each attempt is checked with a seed of its own, which the pupil cannot know beforehand. */
export function attemptSeed({ secret }: Roster, { pupil, task, number }: AttemptRef): string {
  return digest("attempt", secret, pupil, task, number);
}

export function matchSource({ secret }: Roster, { round, group }: MatchRef): MatchSource {
  return [secret, round, group];
}

/** A match's id, with the token of its host, of the projector or of a pupil's seat. */
export function matchKey(
  roster: Roster,
  ref: MatchRef,
  holder: "host" | "screen" | number,
): MatchKey {
  const source = matchSource(roster, ref);
  const token =
    typeof holder === "number"
      ? seatToken(source, roster.pupils, holder)
      : matchSecret(source, holder);
  return { id: matchSecret(source, "id"), token };
}

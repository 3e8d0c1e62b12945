// Whatever a class hands out follows from its secret, so a repeated step makes nothing twice.

import { digest } from "../../sdk/game/digest.ts";
import { shortCode } from "../codes.ts";
import type { Place, Pupil, Roll } from "./state.ts";

export const CLASS_CODE_LENGTH = 6;
const SLIP_LENGTH = 8;

export function slipOf({ secret }: Roll, { id, slips }: Pupil): string {
  return shortCode(SLIP_LENGTH, "slip", secret, id, slips);
}

export function screenToken({ secret }: Roll): string {
  return digest("screen", secret);
}

export function matchSecret(
  { secret }: Roll,
  { round, group }: Place,
  purpose: "id" | "host" | "screen" | "seed" | "secret" | { pupil: number; lockouts?: number },
): string {
  return digest("match", secret, round, group, purpose);
}

/** It changes whenever a device of the pupil's is shut out. Nobody is ever told a removed pupil's. */
export function seatToken(roll: Roll, place: Place, pupil: number): string {
  const { lockouts } = roll.pupils.find(({ id }) => id === pupil) ?? { lockouts: -1 };
  return matchSecret(roll, place, { pupil, lockouts });
}

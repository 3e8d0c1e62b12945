// A profile is its token. Everything else that names it follows from that.
import { z } from "zod";
import { shortCode } from "../../engine/codes.ts";
import { digest } from "../../sdk/game/digest.ts";

const CODE_LENGTH = 8;

export const profileToken = z
  .string()
  .regex(/^[0-9a-f]{32}$/, "a profile's token is 32 hexadecimal digits");

/** The name of its object. It is enough to alert the profile, and not to read it. */
export function profileId(token: string): string {
  return digest("profile", token);
}

/** It recovers a seat only together with that match's link, where guesses are throttled. */
export function recoveryCode(token: string): string {
  return shortCode(CODE_LENGTH, "recovery", token);
}

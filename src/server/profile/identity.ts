// A profile is identified by its token. Its id and its recovery code are derived from that.
import { shortCode } from "../../engine/group/codes.ts";
import { digest } from "../../sdk/game/digest.ts";

const CODE_LENGTH = 8;

/** The name of the profile's object. It is enough for alerting the profile, but not for reading it. */
export function profileId(token: string): string {
  return digest("profile", token);
}

/** The code recovers a seat only together with that match's link, where guesses are throttled. */
export function recoveryCode(token: string): string {
  return shortCode(CODE_LENGTH, "recovery", token);
}

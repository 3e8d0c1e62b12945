import { digest } from "../../sdk/game/digest.ts";

/** Only this hash of a token is ever stored, and only the hash is passed to an object. */
export function hashToken(token: string): string {
  return digest("token", token);
}

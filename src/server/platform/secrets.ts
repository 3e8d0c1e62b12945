import { createHash, randomBytes } from "node:crypto";
import { digest } from "../../sdk/game/digest.ts";

const LONGEST_DIGESTED = 4096;

/** Every id and token is 128 bits, written as 32 hexadecimal digits. */
export function randomSecret(): string {
  return randomBytes(16).toString("hex");
}

export function isSecret(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}

/**
 * Returns what represents a request in a digest. A large one, such as a picture, is represented by a native
 * hash of its text, because `digest` would need more than a Worker's 10 ms.
 */
export function fingerprint(body: unknown, text: string): unknown {
  return text.length > LONGEST_DIGESTED ? createHash("sha256").update(text).digest("hex") : body;
}

/** With an idempotency key, the secret is derived from it, so a repeated request gets the same one. */
export function secretFor(key: string | undefined, ...purpose: unknown[]): string {
  return key === undefined ? randomSecret() : digest(key, ...purpose);
}

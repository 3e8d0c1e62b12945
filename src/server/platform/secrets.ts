import { createHash, randomBytes } from "node:crypto";
import { digest } from "../../sdk/game/digest.ts";

const LONGEST_DIGESTED = 4096;

/** 128 random bits as 32 hexadecimal digits: the form of every id and token. */
export function randomSecret(): string {
  return randomBytes(16).toString("hex");
}

/**
 * What stands for a request in a digest. For a large one, such as a picture, that is a native hash of its
 * text, because `digest` would need more than a Worker's 10 ms.
 */
export function fingerprint(body: unknown, text: string): unknown {
  return text.length > LONGEST_DIGESTED ? createHash("sha256").update(text).digest("hex") : body;
}

/** Random, or derived from the caller's `key`, so that a repeat gets it again without it being stored. */
export function secretFor(key: string | undefined, ...purpose: unknown[]): string {
  return key === undefined ? randomSecret() : digest(key, ...purpose);
}

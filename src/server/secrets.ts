import { createHash, randomBytes } from "node:crypto";
import { digest } from "../engine/digest.ts";

const LONGEST_DIGESTED = 4096;

/** 128 random bits as 32 hexadecimal digits: the form of every id and token. */
export function randomSecret(): string {
  return randomBytes(16).toString("hex");
}

/**
 * Stands for a value in a digest. A picture or a scene is replaced by a native hash, because `digest`
 * would need more than a Worker's 10 ms for it.
 */
export function fingerprint(value: unknown): unknown {
  const text = JSON.stringify(value) ?? "";
  return text.length > LONGEST_DIGESTED ? createHash("sha256").update(text).digest("hex") : value;
}

/** Random, or derived from the caller's `key`, so that a repeat gets it again without it being stored. */
export function secretFor(key: string | undefined, ...purpose: unknown[]): string {
  return key === undefined ? randomSecret() : digest(key, ...purpose);
}

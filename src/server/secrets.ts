import { randomBytes } from "node:crypto";
import { digest } from "../engine/digest.ts";

/** 128 random bits as 32 hexadecimal digits: the form of every id and token. */
export function randomSecret(): string {
  return randomBytes(16).toString("hex");
}

/** Random, or derived from the caller's `key`, so that a repeat gets it again without it being stored. */
export function secretFor(key: string | undefined, ...purpose: unknown[]): string {
  return key === undefined ? randomSecret() : digest(key, ...purpose);
}

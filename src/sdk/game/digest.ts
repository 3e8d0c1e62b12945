import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { canonical } from "./json.ts";

const encoder = new TextEncoder();

/** Hashes JSON values with SHA-256, and returns the first 128 bits as 32 hexadecimal digits. */
export function digest(...parts: unknown[]): string {
  return bytesToHex(sha256(encoder.encode(canonical(parts))).subarray(0, 16));
}

// A profile holds its seats' tokens, so it is stored encrypted under its own token, which is not stored.
import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { digest } from "../../sdk/game/digest.ts";

const IV_BYTES = 12;
const TAG_BYTES = 16;

function keyOf(token: string): Buffer {
  return Buffer.from(digest("seal", token), "hex");
}

export function encrypt(token: string, text: string): Uint8Array {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv("aes-128-gcm", keyOf(token), iv);
  return new Uint8Array(
    Buffer.concat([iv, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()]),
  );
}

export function decrypt(token: string, encrypted: Uint8Array): string {
  const decipher = createDecipheriv("aes-128-gcm", keyOf(token), encrypted.subarray(0, IV_BYTES));
  decipher.setAuthTag(encrypted.subarray(-TAG_BYTES));
  return Buffer.concat([
    decipher.update(encrypted.subarray(IV_BYTES, -TAG_BYTES)),
    decipher.final(),
  ]).toString();
}

import { DurableObject } from "cloudflare:workers";
import { putRow } from "../platform/rows.ts";

export interface KeyPair {
  publicKey: string;
  privateKey: string;
}

async function generate(): Promise<KeyPair> {
  const pair = (await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, true, [
    "sign",
  ])) as CryptoKeyPair;
  const point = (await crypto.subtle.exportKey("raw", pair.publicKey)) as ArrayBuffer;
  const { d = "" } = (await crypto.subtle.exportKey("jwk", pair.privateKey)) as JsonWebKey;
  return { publicKey: Buffer.from(point).toString("base64url"), privateKey: d };
}

/** The one object that makes and keeps the deployment's push keys, so that there is nothing to configure. */
export class Vapid extends DurableObject<Env> {
  async keys(): Promise<KeyPair> {
    const { kv } = this.ctx.storage;
    if (!kv.get("keys")) {
      const made = await generate();
      // Another call may have stored its keys while this one was generating them.
      if (!kv.get("keys")) putRow(kv, "keys", made);
    }
    return kv.get("keys") as KeyPair;
  }
}

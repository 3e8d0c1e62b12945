import { callObject } from "../platform/stubs.ts";
import type { KeyPair } from "./vapid.ts";

/** The keys never change, so each isolate asks once. */
let known: KeyPair | undefined;

export async function vapidKeys(env: Env): Promise<KeyPair> {
  if (!known) {
    const { publicKey, privateKey } = await callObject(
      env,
      env.VAPID,
      "keys",
      "idempotent",
      (vapid) => vapid.keys(),
    );
    known = { publicKey, privateKey };
  }
  return known;
}

import { encryptNotification, vapidHeaders } from "@block65/webcrypto-web-push";
import type { ParsedBody } from "../../engine/api/index.ts";
import type { AlertKind } from "../../engine/api/types.ts";
import type { KeyPair } from "./vapid.ts";

const KEPT_SECONDS = 86_400;
const TIMEOUT = 10_000;

const SENTENCES: Record<AlertKind, string> = {
  turn: "It is your turn.",
  reminder: "Your time is running out.",
  started: "The match has started.",
  over: "The match is over.",
  claim: "A player asks to get back in.",
  recovered: "A seat was opened on another device.",
  missed: "Your time ran out.",
  rematch: "A player wants a rematch.",
  challenge: "A member of your club has started a match with you.",
};

export type PushSubscription = ParsedBody<"POST /api/profile/subscribe"> & { origin: string };

export interface Alert {
  kind: AlertKind;
  match: string;
  title: string;
}

/** Sends one alert. Returns false if the service says that the subscription is gone. */
export async function push(
  subscription: PushSubscription,
  alert: Alert,
  keys: KeyPair,
): Promise<boolean> {
  const body = subscription.sentences?.[alert.kind] ?? SENTENCES[alert.kind];
  const target = { ...subscription, expirationTime: null };
  const subject = subscription.origin.replace(/^http:/, "https:");
  const { headers } = await vapidHeaders(target, { ...keys, subject });
  const text = new TextEncoder().encode(JSON.stringify({ ...alert, body }));
  const { status, body: reply } = await fetch(subscription.endpoint, {
    method: "POST",
    headers: {
      ...headers,
      TTL: String(KEPT_SECONDS),
      Urgency: "high",
      // A newer alert replaces an undelivered one, and the service does not see the match's whole id.
      Topic: alert.match.slice(0, 8),
      "Content-Encoding": "aes128gcm",
      "Content-Type": "application/octet-stream",
    },
    // Firefox on Android cannot receive a message that is padded to the full 4,096 bytes.
    body: await encryptNotification(target, text, { pad: false }),
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT),
  });
  await reply?.cancel();
  if (status >= 300 && status !== 404 && status !== 410)
    throw new Error(`A push service answered ${status}`);
  return status < 300;
}

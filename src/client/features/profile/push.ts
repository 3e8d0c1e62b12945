import { addText, t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { hostKeyHeader } from "../../base/api/host-key.ts";
import { api } from "../../base/api/request.ts";
import { isGuest, readEntry, writeLocalEntry } from "../../base/storage/entries.ts";
import { profile } from "../../base/text/en/profile.ts";
import { profileTokens, sync } from "./sync.ts";

addText(profile);

const KINDS = Object.keys(profile).flatMap((key) => /^alert\.(\w+)$/.exec(key)?.[1] ?? []);
const RENEW_INTERVAL = 86_400_000;

export type AlertState = "on" | "off" | "blocked" | "install" | "elsewhere";

/** An iPhone supports push only once the app is on its home screen, and a chat app's browser never does. */
export function alertState(): AlertState {
  if (!("PushManager" in window && "Notification" in window) || isGuest()) {
    const isSafari =
      /iP(hone|ad)|Macintosh/.test(navigator.userAgent) && /Safari/.test(navigator.userAgent);
    return isSafari && isSecureContext && !isGuest() ? "install" : "elsewhere";
  }
  if (Notification.permission === "denied") return "blocked";
  return Notification.permission === "granted" && readEntry("alertsTo") ? "on" : "off";
}

/** Subscribes to push alerts. A subscription that the push service has dropped is replaced by a new one. */
async function subscribe(): Promise<void> {
  const [{ publicKey }, { pushManager }] = await Promise.all([
    api("GET /api/push"),
    navigator.serviceWorker.ready,
    sync(),
  ]);
  const sentences = Object.fromEntries(KINDS.map((kind) => [kind, unchecked(t)(`alert.${kind}`)]));
  const register = async (): Promise<PushSubscription | null> => {
    const subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: publicKey,
    });
    const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
    const { dead } = await api("POST /api/profile/subscribe", {
      token: profileTokens()[0],
      body: { endpoint: subscription.endpoint, keys: { p256dh, auth }, sentences },
      headers: hostKeyHeader(),
    });
    if (dead) await subscription.unsubscribe();
    return dead ? null : subscription;
  };
  writeLocalEntry("alertsTo", ((await register()) ?? (await register()))?.endpoint ?? null);
  writeLocalEntry("alertsCheckedAt", Date.now());
}

/** Call it from a tap: browsers ask for permission only then. */
export async function startAlerts(): Promise<void> {
  if ((await Notification.requestPermission()) === "granted") await subscribe();
}

/** Renews the subscription once a day, because browsers and push services drop subscriptions silently. */
export async function renewAlerts(): Promise<void> {
  const due = Date.now() - (readEntry<number>("alertsCheckedAt") ?? 0) > RENEW_INTERVAL;
  if (due && alertState() === "on") await subscribe();
}

export async function stopAlerts(token = profileTokens()[0]): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  const subscription = await registration?.pushManager?.getSubscription();
  const endpoint = subscription?.endpoint ?? readEntry<string>("alertsTo");
  if (endpoint) await api("POST /api/profile/unsubscribe", { token, body: { endpoint } });
  writeLocalEntry("alertsTo", null);
}

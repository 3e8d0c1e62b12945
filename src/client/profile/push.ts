import { api } from "../api.ts";
import { cache, isGuest, recall } from "../stored.ts";
import { t } from "../text/index.ts";
import { profileTokens, sync } from "./sync.ts";

const KINDS = ["turn", "reminder", "started", "over", "claim", "recovered"];

export type AlertState = "on" | "off" | "blocked" | "install" | "elsewhere";

/** An iPhone has push only once the app is on its home screen, and a chat app's browser never. */
export function alertState(): AlertState {
  if (!("PushManager" in window && "Notification" in window) || isGuest()) {
    const isSafari =
      /iP(hone|ad)|Macintosh/.test(navigator.userAgent) && /Safari/.test(navigator.userAgent);
    return isSafari && isSecureContext && !isGuest() ? "install" : "elsewhere";
  }
  if (Notification.permission === "denied") return "blocked";
  return Notification.permission === "granted" && recall("alertsTo") ? "on" : "off";
}

/** Call it from a tap: browsers ask for permission only then. */
export async function startAlerts(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") return;
  const [{ publicKey }, { pushManager }] = await Promise.all([
    api<{ publicKey: string }>("/api/push"),
    navigator.serviceWorker.ready,
    sync(),
  ]);
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: publicKey,
  });
  const sentences = Object.fromEntries(KINDS.map((kind) => [kind, t(`alert.${kind}`)]));
  await api("/api/profile/subscribe", {
    token: profileTokens()[0],
    body: { ...subscription.toJSON(), sentences },
  });
  cache("alertsTo", subscription.endpoint);
}

export async function stopAlerts(token = profileTokens()[0]): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  const subscription = await registration?.pushManager?.getSubscription();
  const endpoint = subscription?.endpoint ?? recall<string>("alertsTo");
  if (endpoint) await api("/api/profile/unsubscribe", { token, body: { endpoint } });
  cache("alertsTo", null);
}

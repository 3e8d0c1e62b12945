// Registers the service worker, sets the app's badge, and tracks whether the device is online.
import { signal } from "@preact/signals";
import { path } from "./navigation.ts";

export const online = signal(navigator.onLine);

for (const type of ["online", "offline"]) {
  addEventListener(type, () => {
    online.value = navigator.onLine;
  });
}

export function showBadge(count: number): void {
  navigator.setAppBadge?.(count).catch(() => {});
}

export function install(): void {
  // Service workers do not exist over plain HTTP.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return;
  const registered = workers.register("/sw.js").catch(() => undefined);
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await registered)?.update().catch(() => {});
  });

  // A new release takes over at the next change of page, never in the middle of a turn.
  let hadWorker = workers.controller !== null;
  let outdated = false;
  workers.addEventListener("controllerchange", () => {
    outdated = hadWorker;
    hadWorker = true;
  });
  path.subscribe(() => outdated && location.reload());
}

// Shows alerts.
declare const self: ServiceWorkerGlobalScope;

async function windowsOf(url: string): Promise<WindowClient[]> {
  return (await self.clients.matchAll({ type: "window" })).filter(
    (client) => new URL(client.url).pathname === url,
  );
}

async function showAlert({
  title,
  body,
  match,
}: {
  title: string;
  body: string;
  match: string;
}): Promise<void> {
  const url = `/m/${match}`;
  const watching = (await windowsOf(url)).some(
    ({ visibilityState }) => visibilityState === "visible",
  );
  const close = async (): Promise<void> => {
    for (const shown of await self.registration.getNotifications({ tag: match })) shown.close();
  };
  await close();
  // Safari cancels the subscription if a push shows nothing, so even a needless alert is shown for a
  // moment.
  await self.registration.showNotification(title, {
    body,
    tag: match,
    data: url,
    icon: "/icon-192.png",
    silent: watching,
  });
  if (watching) await close();
  await self.navigator.setAppBadge?.((await self.registration.getNotifications()).length);
}

self.addEventListener("push", (event) => event.waitUntil(showAlert(event.data?.json())));

self.addEventListener("notificationclick", (event) => {
  const url: string = event.notification.data;
  event.notification.close();
  event.waitUntil(windowsOf(url).then(([open]) => open?.focus() ?? self.clients.openWindow(url)));
});

export {};

// Opens the shell offline, and shows alerts. The build fills in RELEASE and SHELL.
declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: string;
declare const SHELL: string[];

self.addEventListener("install", (event) => {
  const stored = caches.open(RELEASE).then((cache) => cache.addAll(SHELL));
  event.waitUntil(stored.then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const deleteOldCaches = async (): Promise<void> => {
    for (const name of await caches.keys()) if (name !== RELEASE) await caches.delete(name);
    await self.clients.claim();
  };
  event.waitUntil(deleteOldCaches());
});

/** Tries the network before the cache, so that a page is as new as possible. */
async function fetchOrCached(request: Request): Promise<Response> {
  const fetched = await fetch(request).catch(() => Response.error());
  // Once the daily quota is used up, Cloudflare answers with its own error page, so the cached shell is
  // used.
  if (fetched.type !== "error" && fetched.status < 429) return fetched;
  return (await caches.match(request.mode === "navigate" ? "/" : request)) ?? fetched;
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const isPage = request.mode === "navigate" && !/^\/api\/|\./.test(pathname);
  if (request.method === "GET" && (isPage || SHELL.includes(pathname)))
    event.respondWith(fetchOrCached(request));
});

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

// Stores the site's files, and answers from them when the network does not. The build fills in the constants.
declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: string;
declare const SHELL: string[];
declare const GROUPS: Record<string, string[]>;

/** This cache lasts through releases, and has an empty entry for each group that a page has asked for. */
const ASKED = "asked";
const GROUP_PATH = "/stored-group/";
/** A stored file is used once the network has been silent for this many milliseconds. */
const PATIENCE = 3000;
/** These files never change, because their names hold a hash. */
const HASHED = /^\/assets\/(hashed|programs)\//;

const STORABLE = new Set([...SHELL, ...Object.values(GROUPS).flat()]);

function filesOf(group: string): string[] {
  if (group !== "all") return GROUPS[group] ?? [];
  return Object.keys(GROUPS).flatMap((name) => (name.startsWith("language:") ? [] : filesOf(name)));
}

async function store(paths: string[]): Promise<void> {
  const cache = await caches.open(RELEASE);
  const present = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  await cache.addAll([...new Set(paths)].filter((path) => !present.has(path)));
}

// A release takes over only once it has every group that the one before had.
self.addEventListener("install", (event) => {
  const install = async (): Promise<void> => {
    const asked = await (await caches.open(ASKED)).keys();
    await store([...SHELL, ...asked.flatMap(({ url }) => filesOf(url.split(GROUP_PATH)[1] ?? ""))]);
    await self.skipWaiting();
  };
  event.waitUntil(install());
});

self.addEventListener("activate", (event) => {
  const deleteOldCaches = async (): Promise<void> => {
    for (const name of await caches.keys())
      if (name !== RELEASE && name !== ASKED) await caches.delete(name);
    await self.clients.claim();
  };
  event.waitUntil(deleteOldCaches());
});

self.addEventListener("message", (event) => {
  const groups: string[] = event.data;
  const storeGroups = async (): Promise<boolean> => {
    await store(groups.flatMap(filesOf));
    const asked = await caches.open(ASKED);
    for (const group of groups) await asked.put(GROUP_PATH + group, new Response());
    return true;
  };
  const outcome = storeGroups().catch(() => false);
  event.waitUntil(outcome.then((isStored) => event.ports[0]?.postMessage(isStored)));
});

/** Tries the network first for a file that can change, so that a page is as new as possible. */
async function fetchOrStored(request: Request, path: string): Promise<Response> {
  const stored = await caches.match(path, { cacheName: RELEASE });
  if (!stored) return fetch(request);
  if (HASHED.test(path)) return stored;
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE, null));
  const fetched = await Promise.race([fetch(request).catch(() => null), late]);
  // Once the daily quota is used up, Cloudflare answers with an error page of its own.
  if (fetched && fetched.status < 429) return fetched;
  // A page sets its clock by a reply's date.
  const headers = new Headers(stored.headers);
  headers.delete("Date");
  return new Response(stored.body, { headers });
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const isPage = request.mode === "navigate" && !/^\/api\/|\./.test(pathname);
  if (request.method === "GET" && (isPage || STORABLE.has(pathname)))
    event.respondWith(fetchOrStored(request, isPage ? "/" : pathname));
});

export {};

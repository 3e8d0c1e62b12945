// Lets a test use the API on the offline matches of a page, through the page's own worker.
import { ROUTES } from "../../src/engine/api/index.ts";
import { client } from "./client.ts";

/** This runs in the page. Where `window.offlineSeed` is set, a new offline match gets that seed. */
export function watchOfflineWorker() {
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      if (String(url).includes("/offline-")) window.offlineWorker = this;
    }
    postMessage(message, ...rest) {
      const request = this === window.offlineWorker && window.offlineSeed && JSON.parse(message);
      const isNew = /^POST \/api\/(matches|games\/.*)$/.test(request?.route);
      const seeded = isNew && { ...request, body: { ...request.body, seed: window.offlineSeed } };
      super.postMessage(seeded ? JSON.stringify(seeded) : message, ...rest);
    }
  };
}

/** This runs in the page. It returns the first answer. A socket's route goes on following the match. */
function ask(request) {
  const { port1, port2 } = new MessageChannel();
  window.offlinePorts = [...(window.offlinePorts ?? []), port1];
  window.offlineWorker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

export function offlineSite(page) {
  return client(async (path, { method, headers, body }) => {
    const { pathname, searchParams } = new URL(path, "http://site");
    const matches = Object.keys(ROUTES).map((route) => ({
      route,
      found: new RegExp(`^${route.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`).exec(
        `${method} ${pathname}`,
      ),
    }));
    const { route, found } = matches.find((one) => one.found);
    const request = {
      route,
      params: found.groups,
      query: Object.fromEntries(searchParams),
      body: body && JSON.parse(body),
      token: headers.Authorization?.split(" ")[1],
    };
    await page.waitForFunction(() => Boolean(window.offlineWorker));
    const { reply, status = 200, error } = await page.evaluate(ask, JSON.stringify(request));
    return Response.json(reply ?? { error }, { status });
  });
}

/** Returns the match that a page has open as its player, wherever that match runs. */
export async function matchOn(site, page) {
  await page.waitForURL(/\/m\//);
  const id = new URL(page.url()).pathname.split("/")[2];
  const { token } = await page.evaluate(
    (name) => JSON.parse(localStorage[name]),
    `matchstick:${id.startsWith("offline-") ? "" : "match:"}${id}`,
  );
  return (id.startsWith("offline-") ? offlineSite(page) : site).viewer(id, token);
}

// Has the service worker store groups of files for use without a network. build/offline-files.ts names them.
import { language } from "../text/language.ts";

/** Service workers do not exist over plain HTTP. */
export const canStoreFiles = "serviceWorker" in navigator;

/** Resolves with whether the group is stored, along with the site's own files. `all` has every game. */
export async function storeFiles(group: "all" | "programs" | `game:${string}`): Promise<boolean> {
  if (!canStoreFiles) return false;
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.ready;
  return new Promise((resolve) => {
    const ask = (): void => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      registration.active?.postMessage(["site", `language:${language}`, group], [port2]);
    };
    ask();
    // Just after an update, the worker that was asked is an older release's, whose files are gone.
    serviceWorker.addEventListener("controllerchange", ask, { once: true });
  });
}

export async function hasAllFiles(): Promise<boolean> {
  return canStoreFiles && Boolean(await caches.match("/stored-group/all"));
}

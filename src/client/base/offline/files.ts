// Has the service worker store groups of files for use without a network. build/offline-files.ts names them.
import { language } from "../text/language.ts";

/** Service workers do not exist over plain HTTP. */
export const canStoreFiles = "serviceWorker" in navigator;

/** Resolves with whether the group is stored, along with the site's own files. `all` has every game. */
export async function storeFiles(group: "all" | "programs" | `game:${string}`): Promise<boolean> {
  if (!canStoreFiles) return false;
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(["site", `language:${language}`, group], [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

export async function hasAllFiles(): Promise<boolean> {
  return canStoreFiles && Boolean(await caches.match("/stored-group/all"));
}

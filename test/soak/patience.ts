// Waiting, for a server that is killed and reset all the time.
import { setTimeout as sleep } from "node:timers/promises";
import { client } from "../support/client.ts";

/** A wait that lasts this long means that something hangs. */
const PATIENCE = 180_000;

/** Returns the first truthy value that `condition` gives. */
export async function until(what, condition) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await sleep(250);
  }
}

/** Compressing the replies would be much of the soak's work. */
export const fetchPlain = (url, init) =>
  fetch(url, { ...init, headers: { ...init.headers, "Accept-Encoding": "identity" } });

/** A client that repeats each request until it is answered, so its requests must be idempotent. */
export function patientClient(url, signal) {
  const tryOnce = async (path, init) => {
    signal.throwIfAborted();
    try {
      const response = await fetchPlain(url + path, init);
      const text = await response.text();
      return ![429, 503].includes(response.status) && new Response(text, response);
    } catch {
      return false;
    }
  };
  return client((path, init) => until(`${path} is answered`, () => tryOnce(path, init)));
}

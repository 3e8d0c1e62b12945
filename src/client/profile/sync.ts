// Keeps the shared entries of stored.ts in step with the profile on the server.
import { LIMITS } from "../../engine/limits.ts";
import type { ProfileReply } from "../../engine/protocol.ts";
import { ApiError, api, randomKey } from "../api.ts";
import { arrivals, cache, edits, isGuest, isShared, recall, recallNames } from "../stored.ts";
import { explain } from "../text/index.ts";
import { toast } from "../ui/toasts.tsx";

/** A draft that is being typed is sent this rarely, since each write is a row. */
const SEND_AFTER = 15_000;
const COOKIE_RENEWED_AFTER = 86_400_000;
/** In characters, which take up to three bytes each. */
const BATCH_LENGTH = 40_000;

let latest: Promise<void> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

/** The tokens of the profiles on this device, the current one first. */
export function profileTokens(): string[] {
  return recall<string[]>("profiles") ?? [];
}

export async function setProfileTokens(tokens: string[]): Promise<void> {
  const profiles = [...new Set(tokens)].slice(0, LIMITS.profilesPerDevice);
  cache("profiles", profiles);
  cache("cookieAt", null);
  if (!isGuest()) await api("/api/device", { body: { profiles } });
  cache("cookieAt", Date.now());
}

/** Sends what changed here and fetches what changed elsewhere. Calls take turns. */
export function sync(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  latest = latest.then(exchange, exchange);
  return latest;
}

/** For when nobody waits: what was not sent stays noted, and goes with the next. */
export function syncQuietly(): Promise<void> {
  return sync().catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 413) toast(explain(error));
  });
}

export function keepProfileInStep(): void {
  edits.subscribe((count) => {
    if (count > 0) timer ??= setTimeout(syncQuietly, SEND_AFTER);
  });
  document.addEventListener("visibilitychange", () => timer && syncQuietly());
  void syncQuietly();
}

function unsent(): string[] {
  return recall<string[]>("unsent") ?? [];
}

async function exchange(): Promise<void> {
  if (!recall("profiles") && !isGuest())
    cache("profiles", (await api<{ profiles: string[] }>("/api/device")).profiles);
  if (profileTokens().length === 0 && unsent().length > 0) await setProfileTokens([randomKey()]);
  const [token] = profileTokens();
  if (!token) return;
  if (Date.now() - (recall<number>("cookieAt") ?? 0) > COOKIE_RENEWED_AFTER)
    await setProfileTokens(profileTokens());

  const changes: Record<string, unknown> = {};
  const batch = unsent().filter((name) => {
    if (JSON.stringify(changes).length > BATCH_LENGTH) return false;
    changes[name] = recall(name);
    return true;
  });
  const more = batch.length < unsent().length;
  const revision = recall<number>("revision") ?? -1;
  const reply = await (batch.length > 0
    ? api<ProfileReply>("/api/profile", { token, body: { changes, revision } })
    : api<ProfileReply>(`/api/profile?revision=${revision}`, { token }));
  // Another tab may have switched profile meanwhile.
  if (token !== profileTokens()[0]) return;

  const arrived = (name: string): boolean =>
    JSON.stringify(recall(name)) === JSON.stringify(changes[name]);
  cache(
    "unsent",
    unsent().filter((name) => !arrived(name)),
  );
  cache("revision", reply.revision);
  cache("recoveryCode", reply.recoveryCode);
  if (reply.entries) {
    for (const name of [...recallNames(), ...Object.keys(reply.entries)]) {
      if (isShared(name) && !unsent().includes(name)) cache(name, reply.entries[name] ?? null);
    }
    arrivals.value++;
  }
  if (more) await exchange();
}

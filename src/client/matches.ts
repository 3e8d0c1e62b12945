// Creating and joining. Each carries a key, so that a repeat after a lost reply makes nothing twice.
import type { MatchReply } from "../engine/protocol.ts";
import { ApiError, type Ask, api, randomKey } from "./api.ts";
import { keysFor, saveKeys } from "./keys.ts";
import { navigate } from "./router.ts";
import { recall, remember } from "./stored.ts";
import { t } from "./text/index.ts";

export interface MatchPlan {
  game: string;
  seats: object[];
  options?: unknown;
  [setting: string]: unknown;
}

export interface Guest {
  name: string;
  program?: string;
}

const pageKey = randomKey();
let created = 0;

export function savedName(): string {
  return recall<string>("name") ?? "";
}

/** Creates something. On a site with a host key, asks for that key once and keeps it. */
export async function createWithHostKey<T>(url: string, ask: Ask): Promise<T> {
  const headers = {
    ...ask.headers,
    "X-Host-Key": encodeURIComponent(recall<string>("hostKey") ?? ""),
  };
  try {
    return await api<T>(url, { ...ask, headers });
  } catch (error) {
    const lacksKey = error instanceof ApiError && error.body.code === "host_key_required";
    const typed = lacksKey ? prompt(t("setup.hostKey")) : null;
    if (!typed) throw error;
    remember("hostKey", typed.trim());
    return createWithHostKey(url, ask);
  }
}

/** Makes a match and opens it. `guest` takes its first seat; several guests share this device. */
export async function startMatch(plan: MatchPlan, guest: Guest | Guest[] | null): Promise<string> {
  const body = { ...plan, key: `${pageKey}${created}` };
  const { id, hostToken } = await createWithHostKey<{ id: string; hostToken: string }>(
    "/api/matches",
    { body },
  );
  saveKeys(id, { hostToken });
  if (guest) await joinMatch(id, guest);
  created++;
  navigate(`/m/${id}`);
  return id;
}

export async function joinMatch(id: string, guest: Guest | Guest[]): Promise<void> {
  const key = recall<string>(`joining:${id}`) ?? randomKey();
  remember(`joining:${id}`, key);
  const tokens: Record<number, string> = {};
  for (const [index, one] of [guest].flat().entries()) {
    const body = { ...one, key: key + index };
    const { seat, token } = await api<{ seat: number; token: string }>(`/api/matches/${id}/join`, {
      body,
    });
    tokens[seat] = token;
  }
  saveKeys(id, {
    token: Object.values(tokens)[0],
    local: Array.isArray(guest) ? tokens : undefined,
  });
  remember(`joining:${id}`, null);
}

/** Goes on to the match that follows, with the same host and the same names. */
export async function rematch({ id, seat, seats }: MatchReply): Promise<void> {
  const { token, hostToken, local } = keysFor(id);
  const next = await api<{ id: string }>(`/api/matches/${id}/rematch`, {
    token: token ?? hostToken,
    body: {},
  });
  if (hostToken) saveKeys(next.id, { hostToken });
  const guestAt = (index: number | string): Guest => ({ name: seats[Number(index)]?.name ?? "" });
  if (seat !== null && !keysFor(next.id).token)
    await joinMatch(next.id, local ? Object.keys(local).map(guestAt) : guestAt(seat));
  navigate(`/m/${next.id}`);
}

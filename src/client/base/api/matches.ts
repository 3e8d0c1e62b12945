// Creating and joining. Each carries a key, so that a repeat after a lost reply makes nothing twice.

import type { MatchReply, MatchSummary } from "../../../engine/api/types.ts";
import type { BotMatch } from "../../../sdk/board/platform.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { navigate } from "../navigation.ts";
import { readEntry, writeEntry } from "../storage/entries.ts";
import { keysFor, saveKeys } from "../storage/match-keys.ts";
import { createWithHostKey } from "./host-key.ts";
import { ApiError, api, randomKey } from "./request.ts";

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
  return readEntry<string>("name") ?? "";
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

/** Starts a match of this device's player against bots of these levels, and opens it. */
export function startAgainstBots({ game, options, bots }: BotMatch): Promise<string> {
  const seats = [{ kind: "human" }, ...bots.map((level) => ({ kind: "bot", level }))];
  return startMatch({ game, seats, options }, { name: savedName() || t("name.default") });
}

export async function joinMatch(id: string, guest: Guest | Guest[]): Promise<void> {
  const key = readEntry<string>(`joining:${id}`) ?? randomKey();
  writeEntry(`joining:${id}`, key);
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
  writeEntry(`joining:${id}`, null);
}

export type SummaryReply = MatchSummary | { id: string; error: string };

/** How matches stand for these tokens. It does not count as being there. */
export async function summariesOf(
  matches: { id: string; token?: string }[],
): Promise<SummaryReply[]> {
  return (await api<{ matches: SummaryReply[] }>("/api/summaries", { body: { matches } })).matches;
}

/** Goes on to the match that follows, in which this device's players keep their seats and tokens. */
export async function rematch({ id }: Pick<MatchReply, "id">): Promise<void> {
  const { token, hostToken, local, recovered } = keysFor(id);
  const ask = (held: string | undefined, join: boolean): Promise<{ id: string }> =>
    api(`/api/matches/${id}/rematch`, { token: held, body: { join } });
  const next = await ask(token ?? hostToken, false);
  // They may have a seat there already, under another token, from joining by its link.
  if (keysFor(next.id).token) return navigate(`/m/${next.id}`);
  try {
    for (const held of local ? Object.values(local) : token ? [token] : []) await ask(held, true);
    saveKeys(next.id, { token, hostToken, local, recovered });
  } catch (error) {
    if (!(error instanceof ApiError && error.body.code === "seat_taken")) throw error;
    toast(explain(error));
    if (hostToken) saveKeys(next.id, { hostToken });
  }
  navigate(`/m/${next.id}`);
}

// Creates and joins matches. Each request has an idempotency key, so a retry after a lost reply creates
// nothing twice.

import type { RequestBody } from "../../../engine/api/index.ts";
import type { MatchReply } from "../../../engine/api/types.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { navigate } from "../navigation.ts";
import { isOffline } from "../offline/ids.ts";
import { isGuest, readEntry, savedName, writeEntry } from "../storage/entries.ts";
import { forgetMatch } from "../storage/forget-match.ts";
import { keysFor, saveKeys } from "../storage/match-keys.ts";
import { ApiError } from "./api-error.ts";
import { withHostKey } from "./host-key.ts";
import { randomKey } from "./random-key.ts";
import { api } from "./request.ts";
import type { AnyOptions } from "./routes.ts";

export type NewMatchRequest = RequestBody<"POST /api/matches">;
export type JoinRequest = RequestBody<"POST /api/matches/{id}/join">;

const pageKey = randomKey();
let created = 0;

export function playerName(): string {
  return savedName() || t("name.default");
}

/**
 * An offline match goes to the server after all for a guest, who must leave nothing on the device, and if the
 * browser will not store it.
 */
async function create<T>(
  offline: boolean,
  send: (transport: Pick<AnyOptions, "offline" | "headers">) => Promise<T>,
): Promise<T> {
  try {
    if (offline && !isGuest()) return await send({ offline });
  } catch (error) {
    if (!(error instanceof ApiError && error.body.code === "offline_failed")) throw error;
  }
  return withHostKey((headers) => send({ headers }));
}

/** Creates a match, seats `players` in it and opens it. Players who are given as a list share this device. */
export async function startMatch(
  plan: NewMatchRequest,
  players: JoinRequest | JoinRequest[] | null,
  offline: boolean,
): Promise<string> {
  const key = `${pageKey}${created}`;
  const { id, hostToken } = await create(offline, (transport) =>
    api("POST /api/matches", { body: { ...plan, key }, ...transport }),
  );
  saveKeys(id, { hostToken });
  try {
    if (players) await joinMatch(id, players);
  } catch (error) {
    // A retry finds the same match on the server, but makes a new one here.
    if (isOffline(id)) forgetMatch(id);
    throw error;
  }
  created++;
  navigate(`/m/${id}`);
  return id;
}

/** Starts a match of this device's player against bots of the given difficulties, and opens it. */
export function startAgainstBots(
  game: string,
  options: unknown,
  bots: string[],
  brought: Omit<JoinRequest, "name"> = {},
): Promise<string> {
  const seats: NewMatchRequest["seats"] = [{ kind: "human" }];
  for (const difficulty of bots) seats.push({ kind: "bot", level: difficulty });
  return startMatch({ game, seats, options }, { ...brought, name: playerName() }, true);
}

/** Starts a mission of a game's campaign, and opens it. */
export async function startMission(game: string, mission: string): Promise<void> {
  const body = { name: playerName(), key: `${pageKey}${created}` };
  const { id, token, hostToken } = await create(true, (transport) =>
    api("POST /api/games/{game}/missions/{mission}", {
      params: { game, mission },
      body,
      ...transport,
    }),
  );
  saveKeys(id, { token, hostToken });
  created++;
  navigate(`/m/${id}`);
}

export async function joinMatch(id: string, players: JoinRequest | JoinRequest[]): Promise<void> {
  const key = readEntry<string>(`joining:${id}`) ?? randomKey();
  writeEntry(`joining:${id}`, key);
  const tokens: Record<number, string> = {};
  for (const [index, player] of [players].flat().entries()) {
    const { seat, token } = await api("POST /api/matches/{id}/join", {
      params: { id },
      body: { ...player, key: key + index },
    });
    tokens[seat] = token;
  }
  saveKeys(id, {
    token: Object.values(tokens)[0],
    local: Array.isArray(players) ? tokens : undefined,
  });
  writeEntry(`joining:${id}`, null);
}

/** Opens the rematch, in which this device's players keep their seats and tokens. */
export async function rematch({ id }: Pick<MatchReply, "id">): Promise<void> {
  const { token, hostToken, local, recovered } = keysFor(id);
  const next = await api("POST /api/matches/{id}/rematch", {
    params: { id },
    token: token ?? hostToken,
  });
  // The player may have joined the rematch by its link already, and then has another token for it.
  if (keysFor(next.id).token) return navigate(`/m/${next.id}`);
  try {
    for (const seatToken of local ? Object.values(local) : token ? [token] : [])
      await api("POST /api/matches/{id}/rematch", {
        params: { id },
        token: seatToken,
        body: { join: true },
      });
    saveKeys(next.id, { token, hostToken, local, recovered });
  } catch (error) {
    if (!(error instanceof ApiError && error.body.code === "seat_taken")) throw error;
    toast(explain(error));
    if (hostToken) saveKeys(next.id, { hostToken });
  }
  navigate(`/m/${next.id}`);
}

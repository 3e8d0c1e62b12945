// Creates and joins matches. Each request has an idempotency key, so a retry after a lost reply creates
// nothing twice.

import type { Reply, RequestBody } from "../../../engine/api/index.ts";
import type { MatchReply } from "../../../engine/api/types.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { navigate } from "../navigation.ts";
import { readEntry, writeEntry } from "../storage/entries.ts";
import { keysFor, saveKeys } from "../storage/match-keys.ts";
import { withHostKey } from "./host-key.ts";
import { ApiError, api, randomKey } from "./request.ts";

export type NewMatchRequest = RequestBody<"POST /api/matches">;
export type JoinRequest = RequestBody<"POST /api/matches/{id}/join">;

const pageKey = randomKey();
let created = 0;

export function savedName(): string {
  return readEntry<string>("name") ?? "";
}

function playerName(): string {
  return savedName() || t("name.default");
}

/** Creates a match, seats `players` in it and opens it. Players who are given as a list share this device. */
export async function startMatch(
  plan: NewMatchRequest,
  players: JoinRequest | JoinRequest[] | null,
): Promise<string> {
  const key = `${pageKey}${created}`;
  const { id, hostToken } = await withHostKey((headers) =>
    api("POST /api/matches", { body: { ...plan, key }, headers }),
  );
  saveKeys(id, { hostToken });
  if (players) await joinMatch(id, players);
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
  return startMatch({ game, seats, options }, { ...brought, name: playerName() });
}

/** Starts a mission of a game's campaign, and opens it. */
export async function startMission(game: string, mission: string): Promise<void> {
  const body = { name: playerName(), key: `${pageKey}${created}` };
  const { id, token, hostToken } = await withHostKey((headers) =>
    api("POST /api/games/{game}/missions/{mission}", { params: { game, mission }, body, headers }),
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

export type SummaryReply = Reply<"POST /api/summaries">["matches"][number];

/** Fetches a summary of each match as its token sees it. The server does not count this as presence. */
export async function summariesOf(
  matches: RequestBody<"POST /api/summaries">["matches"],
): Promise<SummaryReply[]> {
  return (await api("POST /api/summaries", { body: { matches } })).matches;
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

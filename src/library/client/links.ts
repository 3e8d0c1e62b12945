// Creates, joins and opens matches by their links.

import { randomKey } from "../../client/base/api/random-key.ts";
import { api } from "../../client/base/api/request.ts";
import type { Target } from "../../client/base/connection/connection.ts";
import type { RequestBody } from "../../engine/api/index.ts";
import type { GameTypes } from "../../sdk/game/contract.ts";
import { MatchClient } from "./match-client.ts";

export type NewMatch = RequestBody<"POST /api/matches">;

function targetOf(link: string): Target {
  const { origin, pathname, hash } = new URL(link);
  const id = /^\/m\/([^/]+)/.exec(pathname)?.[1];
  if (!id) throw new Error(`${origin}${pathname} is no link to a match.`);
  return { origin, id, token: new URLSearchParams(hash.slice(1)).get("seat") ?? undefined };
}

/** Returns the new match's invite link and its host's token. `hostKey` is for a site that has one. */
export async function createMatch(
  site: string,
  match: NewMatch,
  hostKey?: string,
): Promise<{ link: string; hostToken: string }> {
  const { origin } = new URL(site);
  const { id, hostToken } = await api("POST /api/matches", {
    origin,
    body: match,
    headers: hostKey ? { "X-Host-Key": encodeURIComponent(hostKey) } : {},
  });
  return { link: `${origin}/m/${id}`, hostToken };
}

/** Takes the first free seat of the match behind an invite link. */
export async function joinMatch<T extends GameTypes = GameTypes>(
  link: string,
  name: string,
): Promise<MatchClient<T>> {
  const { origin, id } = targetOf(link);
  const { token } = await api("POST /api/matches/{id}/join", {
    origin,
    params: { id },
    body: { name, key: randomKey() },
  });
  return MatchClient.open({ origin, id, token });
}

/** Returns to the seat of a client's `link`. With an invite link, it watches. */
export async function openMatch<T extends GameTypes = GameTypes>(
  link: string,
): Promise<MatchClient<T>> {
  return MatchClient.open(targetOf(link));
}

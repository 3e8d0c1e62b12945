// Creates, joins and calls clubs, and keeps the membership in the profile.
import type { ClubMatchInfo, ClubReply, GameInfo } from "../../../engine/api/types.ts";
import { gameText, t } from "../../../sdk/board/text/catalogue.ts";
import { saveSeats } from "../../base/api/club-seats.ts";
import { withHostKey } from "../../base/api/host-key.ts";
import { randomKey } from "../../base/api/random-key.ts";
import { api } from "../../base/api/request.ts";
import { readEntry, savedName, writeEntry } from "../../base/storage/entries.ts";
import { membershipOf, saveMembership } from "../../base/storage/memberships.ts";
import { profileTokens, sync, syncInBackground } from "../profile/sync.ts";

/** Every part of a club's page is given this. */
export interface ClubProps {
  club: ClubReply;
  games: GameInfo[];
  token: string;
  refresh(): Promise<void>;
}

export function nameIn({ members }: ClubReply, id: number): string {
  return members.find(({ member }) => member === id)?.name ?? t("club.former");
}

export function titleOf(games: GameInfo[], id: string): string {
  return gameText(id, { title: games.find((game) => game.id === id)?.title ?? id })("title");
}

/** Returns the club's id and its invite. */
export async function createClub(title: string, key: string): Promise<[string, string]> {
  const { id, invite, ownerToken } = await withHostKey((headers) =>
    api("POST /api/clubs", { body: { title, key }, headers }),
  );
  saveMembership(id, { title, ownerToken });
  return [id, invite];
}

export async function joinClub(
  id: string,
  { invite, title, name }: Record<"invite" | "title" | "name", string>,
): Promise<void> {
  const key = readEntry<string>(`joining:${id}`) ?? randomKey();
  writeEntry(`joining:${id}`, key);
  const { token } = await api("POST /api/clubs/{id}/join", {
    params: { id },
    body: { invite, name, key },
  });
  saveMembership(id, { title, token, followed: undefined });
  if (!savedName()) writeEntry("name", name);
  writeEntry(`joining:${id}`, null);
}

export function isFollowed(id: string): boolean {
  const { followed } = membershipOf(id) ?? {};
  return followed !== undefined && followed === profileTokens()[0];
}

/** Stores the membership on the server with the profile, and has the club alert that profile. */
export async function followClub(id: string, token: string): Promise<void> {
  await sync();
  const [profile] = profileTokens();
  if (!profile) return;
  await api("POST /api/clubs/{id}/follow", { params: { id }, token, body: { profile } });
  saveMembership(id, { followed: profile });
  // On a site with a host key, the server stores a profile only once it follows a club or a seat.
  await syncInBackground();
}

export function saveSeatsIn(club: string, matches: ClubMatchInfo[]): void {
  saveSeats(
    club,
    matches.flatMap(({ id, token }) => (token ? { id, token } : [])),
  );
}

export function namesIn(club: ClubReply, ids: number[]): string {
  return ids.map((id) => nameIn(club, id)).join(", ");
}

/** Returns the match's other players who are still members. */
export function opponentsIn({ members, you }: ClubReply, match: ClubMatchInfo): number[] {
  return members
    .map(({ member }) => member)
    .filter((member) => member !== you && match.members.includes(member));
}

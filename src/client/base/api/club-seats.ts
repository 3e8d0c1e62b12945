// A club seats its members without a link, so a device has to ask its clubs for the tokens of new seats.
import type { MatchKey } from "../../../engine/api/types.ts";
import { entriesReceived } from "../storage/entries.ts";
import { keysFor, saveKeys } from "../storage/match-keys.ts";
import { forgetMembership, myClubs, saveMembership } from "../storage/memberships.ts";
import { ApiError } from "./api-error.ts";
import { api } from "./request.ts";

/** Whether the error says that the club was deleted, or that this member was removed. */
export function endsMembership(error: unknown): boolean {
  return error instanceof ApiError && ["unknown_club", "not_in_club"].includes(error.body.code);
}

/** Stores the seats with the profile, which also puts them on its list of matches. */
export function saveSeats(club: string, seats: MatchKey[]): void {
  const added = seats.filter(({ id }) => !keysFor(id).token);
  for (const { id, token } of added) saveKeys(id, { token, club });
  if (added.length > 0) entriesReceived.value++;
}

/** This costs one request for each club. A club that does not answer is asked again next time. */
export async function fetchClubSeats(): Promise<void> {
  await Promise.all(
    myClubs().map(async ({ id, token, ownerToken }) => {
      if (!token) return;
      // The profile may be switched during the request.
      const isCurrent = (): boolean => myClubs().some((club) => club.token === token);
      try {
        const { title, seats } = await api("GET /api/clubs/{id}/seats", { params: { id }, token });
        if (!isCurrent()) return;
        saveMembership(id, { title });
        saveSeats(id, seats);
      } catch (error) {
        if (endsMembership(error) && !ownerToken && isCurrent()) forgetMembership(id);
      }
    }),
  );
}

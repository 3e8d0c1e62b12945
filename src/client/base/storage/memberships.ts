import { entryNames, readEntry, writeEntry } from "./entries.ts";

/** A profile stores this for each of its clubs, in the entry `club:ID`. */
export interface ClubMembership {
  title: string;
  /** This is absent while the owner has not joined yet. */
  token?: string;
  ownerToken?: string;
  /** The club was told to alert the profile with this token. */
  followed?: string;
}

export function membershipOf(club: string): ClubMembership | null {
  return readEntry(`club:${club}`);
}

export function saveMembership(club: string, change: Partial<ClubMembership>): void {
  writeEntry(`club:${club}`, { ...membershipOf(club), ...change });
}

export function forgetMembership(club: string): void {
  writeEntry(`club:${club}`, null);
}

export function myClubs(): (ClubMembership & { id: string })[] {
  return entryNames("club:")
    .map((name) => name.slice("club:".length))
    .flatMap((id) => {
      const membership = membershipOf(id);
      return membership ? { ...membership, id } : [];
    })
    .sort((a, b) => a.title.localeCompare(b.title));
}

import { deleteOfflineMatch } from "../offline/database.ts";
import { isOffline } from "../offline/ids.ts";
import { writeEntry } from "./entries.ts";
import { entryOf } from "./match-keys.ts";

/** Takes a match out of the profile. Nobody else can open an offline match, so that is deleted. */
export function forgetMatch(id: string): void {
  writeEntry(entryOf(id), null);
  // If this fails, the match is deleted when it expires.
  if (isOffline(id)) deleteOfflineMatch(id).catch(() => {});
}

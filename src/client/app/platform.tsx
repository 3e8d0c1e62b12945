// Implements the interface that games get, from the client's base and features.

import type { Platform } from "../../sdk/board/platform.ts";
import { LazyPart } from "../../sdk/board/ui/LazyPart.tsx";
import { startAgainstBots } from "../base/api/matches.ts";
import { api } from "../base/api/request.ts";
import { playSound } from "../base/sound.ts";
import { entriesReceived, entryNames, readEntry, writeEntry } from "../base/storage/entries.ts";
import { keysFor } from "../base/storage/match-keys.ts";
import { LazyProgramEditor } from "../features/editor/entry-points.tsx";
import { syncInBackground } from "../features/profile/sync.ts";

export const platform: Platform = {
  storage: {
    get(name) {
      // Reading the signal makes the calling component render again when entries arrive.
      void entriesReceived.value;
      return readEntry(name);
    },
    names(prefix) {
      void entriesReceived.value;
      return entryNames(prefix);
    },
    set: writeEntry,
    sync: syncInBackground,
  },
  startMatch: startAgainstBots,
  async readMatch<View>(id: string) {
    const match = await api("GET /api/matches/{id}", { params: { id }, token: keysFor(id).token });
    // The API serves every game, so only the calling game knows the type of its view.
    return { ...match, view: match.view as View | null };
  },
  playSound,
  ProfileSwitcher: (props) => (
    <LazyPart load={() => import("../features/profile/ProfileSwitcher.tsx")} {...props} />
  ),
  ProgramEditor: LazyProgramEditor,
};

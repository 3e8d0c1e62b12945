// Implements the interface that games get, from the client's base and features.

import type { Platform } from "../../sdk/board/platform.ts";
import { playSound } from "../base/sound.ts";
import { entriesReceived, entryNames, readEntry, writeEntry } from "../base/storage/entries.ts";
import { LazyProgramEditor } from "../features/editor/entry-points.tsx";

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
  },
  playSound,
  ProgramEditor: LazyProgramEditor,
};

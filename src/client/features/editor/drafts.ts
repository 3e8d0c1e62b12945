// Stores one draft for each game and language as it is typed. The drafts are synced with the profile.
import { useEffect, useState } from "preact/hooks";
import { draftPrefix, entriesReceived, readEntry, writeEntry } from "../../base/storage/entries.ts";
import type { EditorConfig } from "./config.ts";

export function useDraft({ fileName, examples }: EditorConfig): [string, (source: string) => void] {
  const name = draftPrefix.value + fileName;
  const read = (): string => readEntry<string>(name) ?? examples[0]?.source ?? "";
  const [draft, setDraft] = useState(read);
  useEffect(() => {
    // Another tab may be editing the same draft, and this one must not write an older text over it.
    const reload = (): void => setDraft(read());
    reload();
    addEventListener("storage", reload);
    return () => removeEventListener("storage", reload);
  }, [name, entriesReceived.value]);
  const save = (source: string): void => {
    writeEntry(name, source);
    setDraft(source);
  };
  return [draft, save];
}

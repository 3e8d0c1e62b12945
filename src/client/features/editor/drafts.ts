// Stores one draft for each game and language as it is typed. The drafts are synced with the profile.
import { useEffect, useState } from "preact/hooks";
import { arrivals, draftFolder, readEntry, writeEntry } from "../../base/storage/entries.ts";
import type { EditorConfig } from "./config.ts";

export function useDraft({ fileName, examples }: EditorConfig): [string, (source: string) => void] {
  const name = draftFolder.value + fileName;
  const read = (): string => readEntry<string>(name) ?? examples[0]?.source ?? "";
  const [draft, setDraft] = useState(read);
  useEffect(() => {
    // Another tab may be editing the same draft, and this one must not write an older text over it.
    const follow = (): void => setDraft(read());
    follow();
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [name, arrivals.value]);
  const save = (source: string): void => {
    writeEntry(name, source);
    setDraft(source);
  };
  return [draft, save];
}

// In a class, a pupil's drafts are kept with their place and not with the device's profile: next
// week another pupil has this device.
import {
  arrivals,
  draftFolder,
  edits,
  entryNames,
  readEntry,
  writeLocalEntry,
} from "../../../base/storage/entries.ts";
import { sendWhenTypingPauses } from "../../../base/storage/unconfirmed.ts";
import type { ClassLink } from "../link.ts";

/** What could not be sent is tried again this often. */
const RETRY_EVERY = 30_000;

/** By token, so that two tabs with two pupils in them never share a draft. */
const folderOf = (code: string, token: string): string => `draft:${code}:${token.slice(0, 8)}:`;

export function forgetDrafts(code: string, token: string): void {
  for (const name of entryNames(folderOf(code, token))) writeLocalEntry(name, null);
}

export class ClassDrafts {
  readonly #link: ClassLink;
  readonly #folder: string;
  /** As the class has them; null until they were fetched. */
  #stored: Record<string, string> | null = null;

  constructor(link: ClassLink, stop: AbortSignal) {
    this.#link = link;
    this.#folder = folderOf(link.code, link.token);
    const usual = draftFolder.peek();
    draftFolder.value = this.#folder;
    // What was not sent goes with the next try.
    const send = (): void => void this.send().catch(() => {});
    const timer = setInterval(send, RETRY_EVERY);
    stop.addEventListener("abort", edits.subscribe(sendWhenTypingPauses(send, stop)));
    stop.addEventListener("abort", () => {
      clearInterval(timer);
      draftFolder.value = usual;
    });
  }

  files(): string[] {
    return entryNames(this.#folder).map((name) => name.slice(this.#folder.length));
  }

  /** A draft on this device is the newer one, since a place has only one device. */
  async fetch(): Promise<void> {
    if (this.#stored !== null) return;
    const { drafts } = await this.#link.call("GET /api/classes/{code}/drafts");
    for (const [file, source] of Object.entries(drafts))
      writeLocalEntry(this.#folder + file, readEntry(this.#folder + file) ?? source);
    this.#stored = drafts;
    arrivals.value++;
  }

  /** A draft that has gone from the device, as when its storage is cleared, stays with the class. */
  async send(): Promise<void> {
    const own = this.files().map((file) => [file, readEntry(this.#folder + file)]);
    const drafts = { ...this.#stored, ...Object.fromEntries(own) };
    if (this.#stored === null || JSON.stringify(drafts) === JSON.stringify(this.#stored)) return;
    await this.#link.call("POST /api/classes/{code}/drafts", { body: { drafts } });
    this.#stored = drafts;
  }
}

// A pupil's drafts are stored with the class and not with the device's profile, because another pupil may
// use the device next week.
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

/** Drafts that could not be sent are retried this often. */
const RETRY_EVERY = 30_000;

/** The prefix depends on the token, so that two pupils in two tabs never share a draft. */
const folderOf = (code: string, token: string): string => `draft:${code}:${token.slice(0, 8)}:`;

export function forgetDrafts(code: string, token: string): void {
  for (const name of entryNames(folderOf(code, token))) writeLocalEntry(name, null);
}

export class ClassDrafts {
  readonly #link: ClassLink;
  readonly #folder: string;
  /** Holds the drafts as the server has them. It is null until they have been fetched. */
  #stored: Record<string, string> | null = null;

  constructor(link: ClassLink, stop: AbortSignal) {
    this.#link = link;
    this.#folder = folderOf(link.code, link.token);
    const usual = draftFolder.peek();
    draftFolder.value = this.#folder;
    // If sending fails, the next attempt sends the same drafts.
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

  /**
   * Fetches the drafts once. A local draft wins, because a pupil is in the class on only one device at a
   * time.
   */
  async fetch(): Promise<void> {
    if (this.#stored !== null) return;
    const { drafts } = await this.#link.call("GET /api/classes/{code}/drafts");
    for (const [file, source] of Object.entries(drafts))
      writeLocalEntry(this.#folder + file, readEntry(this.#folder + file) ?? source);
    this.#stored = drafts;
    arrivals.value++;
  }

  /**
   * Sends the drafts if they have changed. A draft that is missing locally, as after storage was cleared,
   * stays on the server.
   */
  async send(): Promise<void> {
    const own = this.files().map((file) => [file, readEntry(this.#folder + file)]);
    const drafts = { ...this.#stored, ...Object.fromEntries(own) };
    if (this.#stored === null || JSON.stringify(drafts) === JSON.stringify(this.#stored)) return;
    await this.#link.call("POST /api/classes/{code}/drafts", { body: { drafts } });
    this.#stored = drafts;
  }
}

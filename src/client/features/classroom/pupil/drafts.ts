// A pupil's drafts are stored with the class and not with the device's profile, because another pupil may
// use the device next week.
import {
  draftPrefix,
  entriesEdited,
  entriesReceived,
  entryNames,
  readEntry,
  writeLocalEntry,
} from "../../../base/storage/entries.ts";
import { sendWhenTypingPauses } from "../../../base/storage/unconfirmed.ts";
import type { ClassClient } from "../class-client.ts";

/** Drafts that could not be sent are retried this often. */
const RETRY_INTERVAL = 30_000;

/** The prefix depends on the token, so that two pupils in two tabs never share a draft. */
const prefixOf = (code: string, token: string): string => `draft:${code}:${token.slice(0, 8)}:`;

export function forgetDrafts(code: string, token: string): void {
  for (const name of entryNames(prefixOf(code, token))) writeLocalEntry(name, null);
}

export class ClassDrafts {
  readonly #link: ClassClient;
  readonly #prefix: string;
  /** Holds the drafts as the server has them. It is null until they have been fetched. */
  #stored: Record<string, string> | null = null;

  constructor(client: ClassClient, stop: AbortSignal) {
    this.#link = client;
    this.#prefix = prefixOf(client.code, client.token);
    const usual = draftPrefix.peek();
    draftPrefix.value = this.#prefix;
    // If sending fails, the next attempt sends the same drafts.
    const send = (): void => void this.send().catch(() => {});
    const timer = setInterval(send, RETRY_INTERVAL);
    stop.addEventListener("abort", entriesEdited.subscribe(sendWhenTypingPauses(send, stop)));
    stop.addEventListener("abort", () => {
      clearInterval(timer);
      draftPrefix.value = usual;
    });
  }

  /**
   * Drafts of puzzles stay on the device. Each run is stored as an attempt anyway, and sending the typing
   * in between would more than double a lesson's rows.
   */
  files(): string[] {
    const files = entryNames(this.#prefix).map((name) => name.slice(this.#prefix.length));
    return files.filter((file) => !file.startsWith("puzzle."));
  }

  /**
   * Fetches the drafts once. A local draft wins, because a pupil is in the class on only one device at a
   * time.
   */
  async fetch(): Promise<void> {
    if (this.#stored !== null) return;
    const { drafts } = await this.#link.call("GET /api/classes/{code}/drafts");
    for (const [file, source] of Object.entries(drafts))
      writeLocalEntry(this.#prefix + file, readEntry(this.#prefix + file) ?? source);
    this.#stored = drafts;
    entriesReceived.value++;
  }

  /**
   * Sends the drafts if they have changed. A draft that is missing locally, as after storage was cleared,
   * stays on the server.
   */
  async send(): Promise<void> {
    const own = this.files().map((file) => [file, readEntry(this.#prefix + file)]);
    const drafts = { ...this.#stored, ...Object.fromEntries(own) };
    if (this.#stored === null || JSON.stringify(drafts) === JSON.stringify(this.#stored)) return;
    await this.#link.call("POST /api/classes/{code}/drafts", { body: { drafts } });
    this.#stored = drafts;
  }
}

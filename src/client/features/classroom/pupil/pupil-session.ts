// Keeps a pupil connected to their class. The session outlives the class's page, so that a new round can
// also bring the pupil back from a replay or the editor.

import { signal } from "@preact/signals";
import type { ClassReply } from "../../../../engine/api/types.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { connectPage } from "../../../base/connection/page-lifecycle.ts";
import { navigate, path } from "../../../base/navigation.ts";
import { readEntry, writeLocalEntry } from "../../../base/storage/entries.ts";
import { ClassClient } from "../class-client.ts";
import type { Membership } from "../JoinClass.tsx";
import { CLASS_POLLING, POLL_INTERVAL_IN_MATCH } from "../polling.ts";
import { ClassDrafts, forgetDrafts } from "./drafts.ts";
import { PupilWork } from "./tasks/work.ts";

export const pupilSession = signal<PupilSession | null>(null);

function storedToken(code: string): string | undefined {
  return readEntry<Membership>(`pupil:${code}`)?.token;
}

export class PupilSession {
  readonly client: ClassClient;
  readonly drafts: ClassDrafts;
  readonly work: PupilWork;
  /**
   * This is the id of the match that the pupil was last taken to. That match stays on the screen when it
   * is over.
   */
  shownMatch: string | null = null;
  readonly #stop = new AbortController();

  constructor(code: string, token: string) {
    const { signal: stop } = this.#stop;
    this.client = new ClassClient(code, token, (reply) => this.#handleReply(reply));
    this.drafts = new ClassDrafts(this.client, stop);
    this.work = new PupilWork(this.client);
    const { connection } = this.client;
    stop.addEventListener("abort", connectPage(connection));
    document.addEventListener("visibilitychange", () => this.#queueIfLate(), { signal: stop });
    // If the stored token changes, another tab has joined as another pupil, or again as the same one.
    addEventListener("storage", () => storedToken(code) !== token && closePupilSession(), {
      signal: stop,
    });
    const stopWatching = connection.failure.subscribe((failure) => {
      if (failure?.body.code !== "not_in_class" && failure?.body.code !== "unknown_class") return;
      const wasAsking = connection.reply.peek()?.role === "returning";
      if (failure.status === 401)
        toast(
          wasAsking
            ? t("class.return.refused")
            : unchecked(t)("problem.not_in_class", {}, failure.message),
        );
      closePupilSession();
    });
    stop.addEventListener("abort", stopWatching);
  }

  stop(): void {
    this.#stop.abort();
  }

  #handleReply({ code, title, me }: ClassReply): void {
    const { token } = this.client;
    if (storedToken(code) === token)
      writeLocalEntry(`pupil:${code}`, { title, token } satisfies Membership);
    if (!me) return;
    const running = me.match?.over === false ? me.match.id : null;
    this.client.connection.polling = running
      ? { ...CLASS_POLLING, poll: POLL_INTERVAL_IN_MATCH }
      : CLASS_POLLING;
    if (running && running !== this.shownMatch) {
      this.shownMatch = running;
      if (path.peek() !== `/c/${code}`) navigate(`/c/${code}`);
    }
    this.drafts
      .fetch()
      .then(() => this.drafts.send())
      .catch(() => {});
    this.#queueIfLate();
  }

  /** Queues a pupil who arrived after the round began, so that they get a match without asking. */
  #queueIfLate(): void {
    const { round, me } = this.client.connection.reply.peek() ?? {};
    const late =
      round?.kind === "play" && round.status === "playing" && me?.match === null && !me.waiting;
    if (late && !document.hidden)
      this.client.change("POST /api/classes/{code}/queue").catch(() => {});
  }
}

/** Opens the session that this device has stored for a class, or with `token` a new one. */
export function openPupilSession(code: string, token?: string): void {
  if (token === undefined && pupilSession.peek()?.client.code === code) return;
  const stored = storedToken(code);
  pupilSession.peek()?.stop();
  if (token !== undefined && token !== stored) {
    if (stored) forgetDrafts(code, stored);
    writeLocalEntry(`pupil:${code}`, { title: "", token } satisfies Membership);
  }
  const wanted = token ?? stored;
  pupilSession.value = wanted ? new PupilSession(code, wanted) : null;
}

/** Removes this page's pupil from the device. A token that another tab has stored since then is kept. */
export function closePupilSession(): void {
  const session = pupilSession.peek();
  if (!session) return;
  const { code, token } = session.client;
  session.stop();
  pupilSession.value = null;
  if (storedToken(code) === token) writeLocalEntry(`pupil:${code}`, null);
  forgetDrafts(code, token);
}

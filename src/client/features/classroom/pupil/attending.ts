// Keeps a pupil connected to their class. The session outlives the class's page, so that a new round can
// also bring the pupil back from a replay or the editor.

import { signal } from "@preact/signals";
import type { ClassReply } from "../../../../engine/api/types.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { followPage } from "../../../base/connection/page-lifecycle.ts";
import { navigate, path } from "../../../base/navigation.ts";
import { readEntry, writeLocalEntry } from "../../../base/storage/entries.ts";
import type { Membership } from "../JoinClass.tsx";
import { ClassLink } from "../link.ts";
import { PACING, POLL_IN_A_MATCH } from "../pacing.ts";
import { ClassDrafts, forgetDrafts } from "./drafts.ts";

export const attending = signal<Attending | null>(null);

function heldToken(code: string): string | undefined {
  return readEntry<Membership>(`pupil:${code}`)?.token;
}

export class Attending {
  readonly link: ClassLink;
  readonly drafts: ClassDrafts;
  /**
   * This is the id of the match that the pupil was last taken to. That match stays on the screen when it
   * is over.
   */
  shown: string | null = null;
  readonly #stop = new AbortController();

  constructor(code: string, token: string) {
    const { signal: stop } = this.#stop;
    this.link = new ClassLink(code, token, (reply) => this.#follow(reply));
    this.drafts = new ClassDrafts(this.link, stop);
    const { connection } = this.link;
    stop.addEventListener("abort", followPage(connection));
    document.addEventListener("visibilitychange", () => this.#askForMatch(), { signal: stop });
    // If the stored token changes, another tab has joined as another pupil, or again as the same one.
    addEventListener("storage", () => heldToken(code) !== token && leave(), { signal: stop });
    const stopWatching = connection.failure.subscribe((failure) => {
      if (failure?.body.code !== "not_in_class" && failure?.body.code !== "unknown_class") return;
      const wasAsking = connection.match.peek()?.role === "returning";
      if (failure.status === 401)
        toast(
          wasAsking
            ? t("class.return.refused")
            : unchecked(t)("problem.not_in_class", {}, failure.message),
        );
      leave();
    });
    stop.addEventListener("abort", stopWatching);
  }

  stop(): void {
    this.#stop.abort();
  }

  #follow({ code, title, me }: ClassReply): void {
    const { token } = this.link;
    if (heldToken(code) === token)
      writeLocalEntry(`pupil:${code}`, { title, token } satisfies Membership);
    if (!me) return;
    const running = me.match?.over === false ? me.match.id : null;
    this.link.connection.pacing = running ? { ...PACING, poll: POLL_IN_A_MATCH } : PACING;
    if (running && running !== this.shown) {
      this.shown = running;
      if (path.peek() !== `/c/${code}`) navigate(`/c/${code}`);
    }
    this.drafts
      .fetch()
      .then(() => this.drafts.send())
      .catch(() => {});
    this.#askForMatch();
  }

  /** Queues a pupil who arrived after the round began, so that they get a match without asking. */
  #askForMatch(): void {
    const { round, me } = this.link.connection.match.peek() ?? {};
    const late =
      round?.kind === "play" && round.status === "playing" && me?.match === null && !me.waiting;
    if (late && !document.hidden)
      this.link.change("POST /api/classes/{code}/queue").catch(() => {});
  }
}

/** Opens the session that this device has stored for a class, or with `token` a new one. */
export function attend(code: string, token?: string): void {
  if (token === undefined && attending.peek()?.link.code === code) return;
  const held = heldToken(code);
  attending.peek()?.stop();
  if (token !== undefined && token !== held) {
    if (held) forgetDrafts(code, held);
    writeLocalEntry(`pupil:${code}`, { title: "", token } satisfies Membership);
  }
  const wanted = token ?? held;
  attending.value = wanted ? new Attending(code, wanted) : null;
}

/** Removes this page's pupil from the device. A token that another tab has stored since then is kept. */
export function leave(): void {
  const place = attending.peek();
  if (!place) return;
  const { code, token } = place.link;
  place.stop();
  attending.value = null;
  if (heldToken(code) === token) writeLocalEntry(`pupil:${code}`, null);
  forgetDrafts(code, token);
}

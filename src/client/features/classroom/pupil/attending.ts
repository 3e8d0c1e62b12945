// A pupil's place in a class. It outlives the class's own page, so that Start fetches them from a
// replay or the workshop too.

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
  /** The match that this page was taken to. It stays on show when it is over. */
  shown: string | null = null;
  readonly #stop = new AbortController();

  constructor(code: string, token: string) {
    const { signal: stop } = this.#stop;
    this.link = new ClassLink(code, token, (reply) => this.#follow(reply));
    this.drafts = new ClassDrafts(this.link, stop);
    const { connection } = this.link;
    stop.addEventListener("abort", followPage(connection));
    document.addEventListener("visibilitychange", () => this.#askForMatch(), { signal: stop });
    // Another tab has taken this device for another pupil, or for the same one anew.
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

  /** A latecomer gets a match without asking. */
  #askForMatch(): void {
    const { round, me } = this.link.connection.match.peek() ?? {};
    const late =
      round?.kind === "play" && round.status === "playing" && me?.match === null && !me.waiting;
    if (late && !document.hidden)
      this.link.change("POST /api/classes/{code}/queue").catch(() => {});
  }
}

/** Takes up the place that this device holds in a class, or with `token` a new one. */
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

/** Takes this page's pupil off the device, and leaves alone whoever has come since. */
export function leave(): void {
  const place = attending.peek();
  if (!place) return;
  const { code, token } = place.link;
  place.stop();
  attending.value = null;
  if (heldToken(code) === token) writeLocalEntry(`pupil:${code}`, null);
  forgetDrafts(code, token);
}

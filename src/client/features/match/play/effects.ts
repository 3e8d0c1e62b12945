// Shows the toasts and plays the sounds of a match that do not come from its board.

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { nameOf, playersOf } from "../../../base/games/seats.ts";
import { playSound, vibrate } from "../../../base/sound.ts";
import { readEntry, writeLocalEntry } from "../../../base/storage/entries.ts";
import { describeResult } from "../describe-result.ts";
import type { Session } from "../session.ts";
import { isMyTurn } from "./StatusBar.tsx";
import { noticesOf } from "./setting-notices.ts";

/**
 * Holds the id of the last match that was seen to be over. A class's page, which embeds a match, watches
 * it.
 */
export const lastFinishedMatch = signal<string | null>(null);

/**
 * Returns a notice about the seats that were opened on another device since this device last showed the
 * match.
 */
function reissueNotices({ id, seat, seats }: MatchReply): string[] {
  const notified = readEntry<number[]>(`told:${id}`);
  const counts = seats.map(({ reissued }) => reissued);
  if (counts.some((count) => count > 0)) writeLocalEntry(`told:${id}`, counts);
  const isNew = (index: number): boolean => (counts[index] ?? 0) > (notified?.[index] ?? 0);
  const names = seats.filter((_, index) => isNew(index)).map(nameOf);
  return names.length > 0 && seat !== null
    ? [t("notice.reissued", { name: names.join(", ") })]
    : [];
}

/** Returns a sentence for each other player who has handed their seat to a bot since `before`. */
function standInNotices({ seat, seats }: MatchReply, before: MatchReply): string[] {
  return seats
    .filter(({ standIn }, index) => standIn && index !== seat && !before.seats[index]?.standIn)
    .map((player) => t("notice.botPlaysFor", { name: nameOf(player) }));
}

/**
 * Sounds and vibrates once when the player's turn comes. It waits until the moves before the turn have
 * been shown, except in a hidden tab, which shows none.
 */
function useTurnAlert({ connection, playback }: Session, match: MatchReply): void {
  const alerted = useRef(true);
  // A subscription sees every reply, even a bot's turn that is over before the page renders again.
  useEffect(
    () =>
      connection.reply.subscribe((reply) => {
        if (reply && !isMyTurn(reply)) alerted.current = false;
      }),
    [connection],
  );
  const latest = connection.reply.value ?? match;
  const caughtUp = match.version === latest.version && !playback.moving.value;
  useEffect(() => {
    if (alerted.current || !isMyTurn(connection.reply.peek() ?? latest)) return;
    if (!caughtUp && !document.hidden) return;
    alerted.current = true;
    playSound("turn");
    vibrate();
  }, [latest, caughtUp]);
}

/** Plays the result's sound as its dialog opens, unless the match was over when the page was opened. */
function useResultSound({ playback, keys }: Session, match: MatchReply): void {
  const played = useRef(match.result !== null);
  const result = playback.moving.value ? null : match.result;
  useEffect(() => {
    if (!result || played.current) return;
    played.current = true;
    // A shared device plays the winner's sound, as it does for a spectator.
    const [, outcome] = describeResult(
      result,
      playersOf(match.seats),
      keys.local ? null : match.seat,
    );
    playSound(outcome);
  }, [result]);
}

export function useMatchEffects(match: MatchReply, session: Session): void {
  useTurnAlert(session, match);
  useResultSound(session, match);
  const last = useRef<MatchReply | null>(null);
  useEffect(() => {
    const before = last.current;
    last.current = match;
    if (match.result) lastFinishedMatch.value = match.id;
    const notices = !before || before.seats !== match.seats ? reissueNotices(match) : [];
    if (!before && match.status !== "over") notices.push(...noticesOf(match));
    if (before) notices.push(...standInNotices(match, before));
    const line =
      before && before.chat !== match.chat ? Object.values(match.chat ?? {}).at(-1) : null;
    if (line && line.seat !== match.seat) {
      notices.push(`${nameOf(match.seats[line.seat])}: ${line.text}`);
      playSound("chat");
    }
    if (notices.length > 0) toast(notices.join(" "));
  }, [match]);
}

// Shows the toasts and plays the sounds of a match that do not come from its board.

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { nameOf } from "../../../base/games/seats.ts";
import { play } from "../../../base/sound.ts";
import { readEntry, writeLocalEntry } from "../../../base/storage/entries.ts";
import { noticesOf } from "../Notices.tsx";
import { isMyTurn } from "./StatusBar.tsx";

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

export function useMatchEffects(match: MatchReply): void {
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
    if (line && line.seat !== match.seat)
      notices.push(`${nameOf(match.seats[line.seat])}: ${line.text}`);
    if (notices.length > 0) toast(notices.join(" "));
    if (!before) return;
    if (isMyTurn(match) && !isMyTurn(before)) play("turn");
    if (match.result && !before.result)
      play(match.result.ranks[match.seat ?? -1] === 1 ? "win" : "lose");
  }, [match]);
}

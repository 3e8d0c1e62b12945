// What the seats of a match are called on the screen.

import type { SeatInfo } from "../../../engine/api/types.ts";
import { t, unchecked } from "../../../sdk/board/text/catalogue.ts";

export interface LabelledSeat extends SeatInfo {
  label: string;
}

export function botName(level: string): string {
  return t("seat.bot", { level: unchecked(t)(`difficulty.${level}`, {}, level) });
}

/** A name, marked where it could be taken for another player's or for a bot's. */
export function nameOf(seat: SeatInfo | undefined): string {
  if (!seat?.name) return "";
  const marks = [seat.botLike && t("seat.person"), seat.namesake > 1 && seat.namesake].filter(
    Boolean,
  );
  return marks.length > 0 ? `${seat.name} (${marks.join(" ")})` : seat.name;
}

export function playersOf(seats: SeatInfo[]): LabelledSeat[] {
  return seats.map((seat) => {
    const twins = seats.filter(({ level }) => level === seat.level);
    const number = twins.length > 1 ? ` ${twins.indexOf(seat) + 1}` : "";
    const free = seat.reservedFor ? t("seat.reserved", { name: seat.reservedFor }) : t("seat.free");
    const label = nameOf(seat) || (seat.level ? botName(seat.level) + number : free);
    return { ...seat, label };
  });
}

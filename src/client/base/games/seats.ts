// Names the seats of a match for the screen, and says who is playing them.

import type { GameInfo, MatchSummary, SeatInfo } from "../../../engine/api/types.ts";
import { t, unchecked } from "../../../sdk/board/text/catalogue.ts";

export interface LabelledSeat extends SeatInfo {
  label: string;
}

/** Says how many players a game takes. */
export function describeSeats({ seats }: GameInfo): string {
  return t("home.seats", { range: [...new Set(Object.values(seats))].join("–") });
}

export function botName(difficulty: string): string {
  return t("seat.bot", { level: unchecked(t)(`difficulty.${difficulty}`, {}, difficulty) });
}

/** Returns the player's name, with a mark if it could be mistaken for another player's or a bot's. */
export function nameOf(seat: SeatInfo | undefined): string {
  if (!seat?.name) return "";
  const marks = [seat.botLike && t("seat.person"), seat.namesake > 1 && seat.namesake].filter(
    Boolean,
  );
  return marks.length > 0 ? `${seat.name} (${marks.join(" ")})` : seat.name;
}

/** Says whether the match is waiting for the person in this seat, and not for a bot that plays for them. */
export function awaitsPerson(
  { seats, awaiting }: Pick<MatchSummary, "seats" | "awaiting">,
  seat: number,
): boolean {
  return awaiting.includes(seat) && seats[seat]?.kind === "human" && seats[seat].standIn === null;
}

/** Says whether the viewer has handed their own seat to a bot, in a match that is not over. */
export function hasStandIn({
  seats,
  seat,
  status,
}: Pick<MatchSummary, "seats" | "seat" | "status">): boolean {
  return status !== "over" && Boolean(seats[seat ?? -1]?.standIn);
}

export function playersOf(seats: SeatInfo[]): LabelledSeat[] {
  return seats.map((seat) => {
    const sameDifficulty = seats.filter(({ level }) => level === seat.level);
    const number = sameDifficulty.length > 1 ? ` ${sameDifficulty.indexOf(seat) + 1}` : "";
    const free = seat.reservedFor ? t("seat.reserved", { name: seat.reservedFor }) : t("seat.free");
    const label = nameOf(seat) || (seat.level ? botName(seat.level) + number : free);
    return { ...seat, label };
  });
}

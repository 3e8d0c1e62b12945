// A profile's streak is the number of days in a row on which it finished the challenge. It is the entry `daily:streak`.
import type { MatchSummary } from "../../../../engine/api/types.ts";
import { readEntry, writeEntry } from "../../../base/storage/entries.ts";

const DAY = 86_400_000;

interface Streak {
  /** The date of the latest challenge that was finished. */
  last: string;
  length: number;
  longest: number;
}

function storedStreak(): Streak {
  return readEntry<Streak>("daily:streak") ?? { last: "", length: 0, longest: 0 };
}

/** A streak lasts through the day after its latest challenge, since that day's can still be played. */
export function streakOn(date: string): Pick<Streak, "length" | "longest"> {
  const { last, length, longest } = storedStreak();
  return { length: Date.parse(date) - Date.parse(last) <= DAY ? length : 0, longest };
}

/** Counts a finished challenge of the profile's own. Seeing it again, or an earlier one, changes nothing. */
export function recordDaily({ daily, seat }: Pick<MatchSummary, "daily" | "seat">): void {
  if (!daily?.outcome || seat === null || daily.date <= storedStreak().last) return;
  const before = streakOn(daily.date);
  const length = before.length + 1;
  const streak: Streak = { last: daily.date, length, longest: Math.max(length, before.longest) };
  writeEntry("daily:streak", streak);
}

export function hasFinished(date: string): boolean {
  return storedStreak().last === date;
}

// A tally is a day's use of the quotas together with recent faults. Each isolate keeps one, and the Status
// object keeps their sum.
import type { Fault } from "../../engine/api/types.ts";
import { nextReset, type Usage, usageFrom } from "../../engine/quota.ts";

const FAULTS = { most: 30, keptFor: 7 * 86_400_000 };
/** A fault that comes back after a longer pause is listed again, so that the list shows when things went wrong. */
const GROUP_GAP = 600_000;

export interface Tally {
  /** The end of the day that `used` belongs to. */
  resetsAt: number;
  used: Usage;
  /** The latest is first. */
  faults: Fault[];
}

export function emptyTally(now: number): Tally {
  return { resetsAt: nextReset(now), used: usageFrom(() => 0), faults: [] };
}

/** Only the first lines are compared, because one error can be reached by many stacks. */
function repeats(later: Fault, earlier: Fault): boolean {
  return (
    later.where === earlier.where &&
    later.firstAt - earlier.lastAt <= GROUP_GAP &&
    later.detail.split("\n", 1)[0] === earlier.detail.split("\n", 1)[0]
  );
}

export function groupFaults(faults: Fault[], now: number): Fault[] {
  const groups: Fault[] = [];
  for (const fault of faults.toSorted((a, b) => a.firstAt - b.firstAt)) {
    const group = groups.find((earlier) => repeats(fault, earlier));
    if (group) {
      group.count += fault.count;
      group.lastAt = Math.max(group.lastAt, fault.lastAt);
    } else groups.push({ ...fault });
  }
  return groups
    .filter(({ lastAt }) => now - lastAt < FAULTS.keptFor)
    .sort((a, b) => b.lastAt - a.lastAt)
    .slice(0, FAULTS.most);
}

/** The use of any day but today is left out. */
export function sumTallies(tallies: Tally[], now: number): Tally {
  const resetsAt = nextReset(now);
  const todays = tallies.filter((tally) => tally.resetsAt === resetsAt);
  const faults = tallies.flatMap((tally) => tally.faults);
  return {
    resetsAt,
    used: usageFrom((quota) => todays.reduce((sum, { used }) => sum + used[quota], 0)),
    faults: groupFaults(faults, now),
  };
}

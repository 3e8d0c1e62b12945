import { awaitedHumans } from "./clock.ts";
import type { Match } from "./state.ts";

export const ALERT_KINDS = ["turn", "reminder", "started", "over", "claim", "recovered"] as const;
export type AlertKind = (typeof ALERT_KINDS)[number];

function alertFor(seat: number, before: Match, after: Match): AlertKind | null {
  const [was, is] = [before.state, after.state];
  if (is.claims.some((claim) => !was.claims.includes(claim))) return "claim";
  if (is.seats.some(({ reissued }, index) => reissued > (was.seats[index]?.reissued ?? 0)))
    return "recovered";
  if (is.turn !== was.turn && awaitedHumans(after).includes(seat) && is.turn?.stage === "reminded")
    return "reminder";
  // Someone who plays bots alone is there when anything else happens.
  if (is.seats.filter(({ kind }) => kind === "human").length < 2) return null;
  if (is.status === "over") return was.status === "over" ? null : "over";
  if (awaitedHumans(after).includes(seat) && !awaitedHumans(before).includes(seat)) return "turn";
  return was.status === "lobby" && is.status !== "lobby" ? "started" : null;
}

/** What to tell each following profile about a step. */
export function alertsFor(before: Match, after: Match): Map<string, AlertKind> {
  const alerts = new Map<string, AlertKind>();
  for (const { seat, profile } of after.state.followers) {
    const kind = seat === null ? null : alertFor(seat, before, after);
    if (kind) alerts.set(profile, kind);
  }
  return alerts;
}

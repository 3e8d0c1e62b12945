import { awaitedHumans } from "../runner/clock.ts";
import type { Actor, Match } from "../state.ts";

export const ALERT_KINDS = [
  "turn",
  "reminder",
  "started",
  "over",
  "claim",
  "recovered",
  "missed",
  "rematch",
] as const;
export type AlertKind = (typeof ALERT_KINDS)[number];

function alertFor(seat: number, before: Match, after: Match): AlertKind | null {
  const [was, is] = [before.state, after.state];
  if (is.claims.some((claim) => !was.claims.includes(claim))) return "claim";
  if (is.seats.some(({ reissued }, index) => reissued > (was.seats[index]?.reissued ?? 0)))
    return "recovered";
  const reminded = is.turn?.stage === "reminded" && was.turn?.stage === "running";
  if (reminded && awaitedHumans(after).includes(seat)) return "reminder";
  if (is.seats[seat]?.missed && !was.seats[seat]?.missed) return "missed";
  // Someone who plays bots alone is there when anything else happens.
  if (is.seats.filter(({ kind }) => kind === "human").length < 2) return null;
  if (is.rematch !== was.rematch) return "rematch";
  if (is.status === "over") return was.status === "over" ? null : "over";
  if (awaitedHumans(after).includes(seat) && !awaitedHumans(before).includes(seat)) return "turn";
  return was.status === "lobby" && is.status !== "lobby" ? "started" : null;
}

/** What to tell each following profile about a step, unless it is looking at the match. */
export function alertsFor(
  before: Match,
  after: Match,
  isLooking: (follower: Actor) => boolean,
): Map<string, AlertKind> {
  const alerts = new Map<string, AlertKind>();
  for (const follower of after.state.followers) {
    const kind = follower.seat === null ? null : alertFor(follower.seat, before, after);
    if (kind && !isLooking(follower)) alerts.set(follower.profile, kind);
  }
  return alerts;
}

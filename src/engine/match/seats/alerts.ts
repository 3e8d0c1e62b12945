// Decides which push alerts a step leads to.
import type { AlertKind } from "../../api/types.ts";
import { awaitedPeople } from "../runner/clock.ts";
import type { Actor, Match } from "../state.ts";

function alertFor(seat: number, before: Match, after: Match): AlertKind | null {
  const [was, is] = [before.state, after.state];
  if (is.claims.some((claim) => !was.claims.some(({ tokenHash }) => tokenHash === claim.tokenHash)))
    return "claim";
  if (is.seats.some(({ reissued }, index) => reissued > (was.seats[index]?.reissued ?? 0)))
    return "recovered";
  const reminded = is.turns[seat]?.stage === "reminded" && was.turns[seat]?.stage === "running";
  if (reminded && awaitedPeople(after).includes(seat)) return "reminder";
  if (is.seats[seat]?.missed && !was.seats[seat]?.missed) return "missed";
  // A person who plays alone against bots needs no other alerts, because they are watching when those would come.
  if (is.seats.filter(({ kind }) => kind === "human").length < 2) return null;
  const { club } = after.header;
  if (club && was.status === "lobby") return seat === club.starterSeat ? null : "challenge";
  if (was.pausedBy === "arrivals" && is.status === "playing") return "started";
  if (is.rematch !== was.rematch) return "rematch";
  if (is.status === "over") return was.status === "over" ? null : "over";
  // The seat that finishes a round last is awaited again at once, where seats play at the same time.
  const wasOnTurn =
    awaitedPeople(before).includes(seat) && was.turns[seat]?.round === is.turns[seat]?.round;
  if (awaitedPeople(after).includes(seat) && !wasOnTurn) return "turn";
  return was.status === "lobby" && is.status !== "lobby" ? "started" : null;
}

/** Returns the alert for each profile that follows the match and is not looking at it. */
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

import type { ParsedBody } from "../api/index.ts";
import type { MatchPlan } from "./seats/lobby.ts";
import type { Header } from "./state.ts";

/** Returns the plan of the match that a host has asked for. */
export function requestedPlan(
  {
    game,
    options,
    seed,
    liveView,
    standIn,
    clock,
    claims,
    seats,
    chat,
  }: ParsedBody<"POST /api/matches">,
  secrets: Pick<Header, "id" | "seed" | "secret" | "hostHash">,
): MatchPlan {
  const settings = { seedChosen: seed !== undefined, liveView, standIn, clock, claims };
  return { header: { ...secrets, game, options: options ?? {}, settings }, seats, chat };
}

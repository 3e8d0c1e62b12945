// A hurried match plays its ticks one after another, without waiting a second between them.
import { problem } from "../../problems.ts";
import { playsItself } from "../seats/presence.ts";
import type { Match, MatchState, Step } from "../state.ts";
import { resume } from "./pauses.ts";
import { runningPlay } from "./working-copy.ts";

/** Hurries a real-time match in which bots and programs play every seat. */
export function hurry(match: Match, now: number): Step | null {
  runningPlay(match);
  if (!match.game.realTime || !playsItself(match)) throw problem("needs_players");
  if (match.state.hurried && match.state.status === "playing") return null;
  return { input: { type: "hurry" }, state: { ...resume(match, now).state, hurried: true } };
}

/**
 * A hurried match returns to its ordinary speed as soon as a seat needs a person again. A class's match does
 * not, because it may be a contest's, in which nobody plays.
 */
export function withHurryChecked(match: Match): MatchState {
  const { header, state } = match;
  const slowsDown = state.hurried && !header.classroom && !playsItself(match);
  return slowsDown ? { ...state, hurried: false } : state;
}

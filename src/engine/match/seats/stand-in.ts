// A seat can change between a person and a bot while the match runs.
import { problem } from "../../problems.ts";
import { checkDifficulty, fairDifficulties } from "../runner/bots.ts";
import { runningPlay } from "../runner/working-copy.ts";
import { type Match, type MatchState, type Step, withSeat } from "../state.ts";
import { seatAt } from "./access.ts";
import { nameFields } from "./naming.ts";

/** A bot that takes a seat must not act on what an earlier bot remembered there. */
function withoutBotState(state: MatchState, seat: number): MatchState {
  const { [seat]: _forgotten, ...bots } = state.bots;
  return { ...state, bots };
}

/**
 * Hands a person's seat to a bot, or with `on: false` takes it back. The person keeps their token and
 * their view, so the bot cannot be one that sees through fog.
 */
export function switchStandIn(
  match: Match,
  seat: number,
  { on, difficulty }: { on: boolean; difficulty?: string },
): Step | null {
  if (match.header.classroom) throw problem("no_stand_in");
  if (match.header.mission) throw problem("mission_match");
  if (match.header.club) throw problem("rated_match");
  if (match.header.daily) throw problem("daily_match");
  runningPlay(match);
  const held = seatAt(match, seat);
  if (held.resigned) throw problem("resigned");
  const offered = fairDifficulties(match.game);
  const standIn = on ? (difficulty ?? offered.at(-1) ?? "") : null;
  if (standIn !== null) checkDifficulty(standIn, offered);
  if (standIn === held.standIn) return null;
  const state = withSeat(withoutBotState(match.state, seat), seat, { standIn, missed: null });
  const { [seat]: _dropped, ...undo } = state.undo;
  return { input: { type: "standIn", seat, standIn }, state: { ...state, undo } };
}

/** Makes a bot's seat a newcomer's own. */
export function withBotReplaced(
  state: MatchState,
  seat: number,
  name: string,
  tokenHash: string,
  now: number,
): MatchState {
  const taken = withSeat(withoutBotState(state, seat), seat, {
    kind: "human",
    difficulty: null,
    tokenHash,
  });
  return {
    ...withSeat(taken, seat, nameFields(taken.seats, seat, name)),
    seen: { ...state.seen, [seat]: now },
  };
}

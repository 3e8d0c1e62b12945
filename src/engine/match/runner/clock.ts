// Turn clocks. Each awaited seat has its own, which starts with its turn and stops during a pause. timeouts.ts
// deals with one that ran out.

import { entries } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { diff } from "../../../sdk/game/patch.ts";
import type { MatchReply } from "../../api/types.ts";
import { TIMES } from "../../limits.ts";
import type { Match, MatchState, Step, Turn } from "../state.ts";
import { awaitedSeats, isPlayedByPerson } from "./controllers.ts";

/** A reminder comes when a quarter of the time is left, but no earlier than this before the end. */
const EARLIEST_REMINDER = 12 * 3_600_000;
const SHORTEST_REMINDED = 600_000;

/** The people whose move it is, or will be when a pause ends. */
function peopleToMove(match: Match): number[] {
  return awaitedSeats(match).filter((seat) => isPlayedByPerson(match, seat));
}

/** The people whose move it is. */
export function awaitedPeople(match: Match): number[] {
  return match.state.status === "playing" ? peopleToMove(match) : [];
}

/** The people whose time is running. */
export function peopleOnClock(match: Match): number[] {
  return awaitedPeople(match).filter((seat) => match.state.turns[seat]?.stoppedAt === null);
}

function waitsForReady({ header }: Match, turn: Turn): boolean {
  return Boolean(header.settings.clock?.startsOnReady) && !turn.ready;
}

/** Stops the clock or lets it run on, without changing the time that is left. */
function stoppedIf(turn: Turn, stopped: boolean, now: number): Turn {
  const { stoppedAt } = turn;
  if (stoppedAt === null) return stopped ? { ...turn, stoppedAt: now } : turn;
  return stopped ? turn : { ...turn, since: turn.since + now - stoppedAt, stoppedAt: null };
}

/**
 * A seat can have two turns in a row within a round. They are told apart by its pass, by its program's turn, or
 * by a command of its own with which the turns of others begin. That depends only on the game, so no player
 * gains time by changing what controls their seat.
 */
function hasEndedTurn(
  { game, state }: Match,
  { input }: Step,
  seat: number,
  awaited: number[],
): boolean {
  if (input.seat !== seat) return false;
  const passed = game.pass !== undefined && diff(input.command, game.pass) === undefined;
  return (
    passed ||
    input.type === "turn" ||
    awaited.some((other) => other !== seat && !state.turns[other])
  );
}

/** Returns the seat's turn that was running, or a new one if the step began it. */
function turnAfter(after: Match, step: Step, seat: number, awaited: number[], now: number): Turn {
  const { turns, play } = after.state;
  const turn = turns[seat];
  const round = after.game.length(play?.state);
  const fresh: Turn = { round, since: now, stage: "running", stoppedAt: null, ready: false };
  if (!turn && step.input.seat === seat) {
    // A seat that takes back its finished turn must gain no time, so it joins the clock that has run longest.
    const running = Object.values(turns).filter(
      (other) => other.round === round && other.stoppedAt === null,
    );
    return { ...fresh, since: Math.min(now, ...running.map(({ since }) => since)) };
  }
  if (turn?.round !== round || hasEndedTurn(after, step, seat, awaited)) return fresh;
  const hasMoved = step.accepted?.some((command) => command.seat === seat);
  return hasMoved && waitsForReady(after, turn) ? { ...turn, ready: true } : turn;
}

/** The state of `after`, with its clocks started, stopped or replaced as `step` requires. */
export function withTurns(after: Match, step: Step, now: number): MatchState {
  const { game, state } = after;
  const awaited = state.play && state.status !== "over" ? game.awaiting(state.play.state) : [];
  if (awaited.length === 0 && entries(state.turns).length === 0) return state;
  const turns = awaited.map((seat) => {
    const turn = turnAfter(after, step, seat, awaited, now);
    return [seat, stoppedIf(turn, state.status === "paused" || waitsForReady(after, turn), now)];
  });
  return { ...state, turns: Object.fromEntries(turns) };
}

export function withTurnChanged(
  state: MatchState,
  seat: number,
  change: Partial<Turn>,
): MatchState {
  return { ...state, turns: { ...state.turns, [seat]: { ...at(state.turns, seat), ...change } } };
}

/** The player has the shared device, so their clock may run. Only one player can have it at a time. */
export function ready(match: Match, seat: number): Step | null {
  const { state } = match;
  const isUnclaimed = Object.values(state.turns).every((turn) => waitsForReady(match, turn));
  if (!isUnclaimed || !peopleToMove(match).includes(seat)) return null;
  return { input: { type: "ready" }, state: withTurnChanged(state, seat, { ready: true }) };
}

/** Gives the running clocks back the time since `leftAt`, or since the latest step if that came later. */
export function returnTimeAway(match: Match, leftAt: number, now: number): Step | null {
  const seats = peopleOnClock(match).filter((seat) => alarmFor(match, seat) !== null);
  if (seats.length === 0) return null;
  const away = now - Math.max(leftAt, match.state.activeAt);
  let { state } = match;
  for (const seat of seats)
    state = withTurnChanged(state, seat, { since: at(state.turns, seat).since + away });
  return { input: { type: "returnTime", away }, state };
}

/** When the running turn of a seat is overdue. Without a clock, that is after a week. */
export function overdueAt({ header, state }: Match, seat: number): number {
  const { clock } = header.settings;
  return at(state.turns, seat).since + (clock ? clock.seconds * 1000 : TIMES.longestTurn);
}

function earliest(times: number[]): number | null {
  return times.length > 0 ? Math.min(...times) : null;
}

/** A viewer whose own time is running is told that deadline, and any other viewer the earliest. */
export function deadlineFor(match: Match, viewer: number | null): number | null {
  if (!match.header.settings.clock) return null;
  const seats = peopleOnClock(match);
  const shown = viewer !== null && seats.includes(viewer) ? [viewer] : seats;
  return earliest(shown.map((seat) => overdueAt(match, seat)));
}

/** Whose turns the viewer can skip first, and from when. Pages offer nothing if the clock ends turns by itself. */
export function nextSkip(
  match: Match,
  viewer: number | null,
): Pick<MatchReply, "skippableAt" | "skippable"> {
  const asks = (match.header.settings.clock?.onExpiry ?? "ask") === "ask";
  const others = asks ? peopleOnClock(match).filter((seat) => seat !== viewer) : [];
  const skippableAt = earliest(others.map((seat) => overdueAt(match, seat)));
  return {
    skippableAt,
    skippable: others.filter((seat) => overdueAt(match, seat) === skippableAt),
  };
}

/** When a seat's running clock next needs the alarm, for its reminder or because it runs out. */
export function alarmFor(match: Match, seat: number): number | null {
  const { since, stage } = at(match.state.turns, seat);
  if (!match.header.settings.clock || stage === "expired") return null;
  const due = overdueAt(match, seat);
  const reminds = stage === "running" && due - since >= SHORTEST_REMINDED;
  return reminds ? due - Math.min(EARLIEST_REMINDER, (due - since) / 4) : due;
}

export function clockDeadline(match: Match): number | null {
  return earliest(peopleOnClock(match).flatMap((seat) => alarmFor(match, seat) ?? []));
}

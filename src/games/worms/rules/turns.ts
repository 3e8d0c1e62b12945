import { ranksBy } from "../../../sdk/game/order.ts";
import type { ActionContext } from "./actions/effects.ts";
import { maxApOf } from "./figures.ts";
import type { State, Worm } from "./types.ts";
import { all } from "./world.ts";

export function hpByTeam(state: State): number[] {
  const worms = all(state, "worm");
  return state.teams.map((_, seat) =>
    worms.reduce((sum, worm) => sum + (worm.seat === seat ? worm.hp : 0), 0),
  );
}

export function standing(state: State): number[] {
  const hp = hpByTeam(state);
  return ranksBy(state.teams.map(({ out }, seat) => [hp[seat] ?? 0, out ?? 0]));
}

export function teamsLeft(state: State): number {
  return state.teams.filter(({ roster }) => roster !== null).length;
}

/** Returns the first worm of the next team that has not had a turn in this round. */
function nextWorm(state: State): Worm | undefined {
  const count = state.teams.length;
  const wait = ({ seat }: Worm): number => (seat - state.turn.seat - 1 + count) % count;
  const rested = all(state, "worm").filter(({ played }) => played < state.round);
  return rested.sort((a, b) => wait(a) - wait(b))[0];
}

export function nextTurn({ state, level, events }: ActionContext): void {
  if (!nextWorm(state)) {
    if (state.round >= state.rounds) {
      state.ended = "limit";
      return;
    }
    state.history[++state.round] = hpByTeam(state);
  }
  const worm = nextWorm(state);
  if (!worm) return;
  Object.assign(worm, {
    played: state.round,
    ap: maxApOf(level.figures, worm),
    hp: worm.hp + level.figures.heal,
  });
  state.turn = { seat: worm.seat, worm: worm.id, wizard: true };
  events.push({ type: "turn", worm: worm.id, round: state.round, hp: worm.hp });
}

/**
 * Call this after every action. It records eliminated teams, and ends the match or a turn that is
 * over.
 */
export function afterAction(
  context: ActionContext,
  turnIsOver: boolean,
  reason: State["ended"] = "lastTeam",
): void {
  const { state } = context;
  const earlier = state.teams.filter(({ out }) => out !== null).length;
  for (const team of state.teams) if (!team.roster) team.out ??= earlier;
  if (teamsLeft(state) < 2) state.ended = reason;
  else if (turnIsOver || !state.worms[state.turn.worm]?.ap) nextTurn(context);
}

import type { Context } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { ranksBy } from "../../../sdk/game/order.ts";
import type { Figures } from "./figures.ts";
import type { BeastsTypes, Event, State } from "./types.ts";
import { isAlive } from "./world.ts";

export function kill(state: State, seat: number, eatenBy: number | null): Event {
  const dead = { energy: 0, hiding: false, diedIn: state.played + 1, eatenBy };
  Object.assign(at(state.beasts, seat), dead);
  return { type: "fell", seat, by: eatenBy, live: true };
}

export function checkForEnd(figures: Figures, state: State): void {
  const alive = state.beasts.filter(isAlive).length;
  if (alive <= 1) state.ended = alive === 1 ? "survivor" : "extinct";
  else if (state.played >= figures.rounds) state.ended = "limit";
}

export function resign(state: State, seat: number, { level }: Context<BeastsTypes>): Event[] {
  const beast = at(state.beasts, seat);
  if (!isAlive(beast)) return [];
  beast.resigned = true;
  const fell = kill(state, seat, null);
  checkForEnd(level.figures, state);
  return [fell];
}

/** Ranks the survivors by energy, and then the dead, the latest first. */
export function standing({ beasts }: State): number[] {
  return ranksBy(
    beasts.map(({ energy, diedIn, resigned }) => [energy, diedIn ?? 0, Number(!resigned)]),
  );
}

// The rules with which `matchstick run` tries a program. Only the first worm plays, and it plays on when
// no rival is left.
import type { Game } from "../../../../sdk/game/contract.ts";
import type { Outcome } from "../../../../sdk/game/programs.ts";
import type { ActionContext } from "../actions/effects.ts";
import { sceneSeats } from "../scenes.ts";
import { nextTurn } from "../turns.ts";
import type { Options, WormsTypes } from "../types.ts";
import { environmentOf, programs } from "./environment.ts";

/** A scene says how many teams there are, and may have only one. A generated level has two. */
export function soloSeats({ scene }: Options): number {
  return scene ? new Set(sceneSeats(scene)).size : 2;
}

/** The match ends after `rounds`, or when the worm dies. `onRun` is told how each of its turns ended. */
export function soloWorms(
  worms: Game<WormsTypes>,
  rounds: number,
  onRun: (outcome: Outcome) => void,
): Game<WormsTypes> {
  return {
    ...worms,
    setup: (options, seats, random) => worms.setup({ ...options, rounds }, seats, random),
    programs: {
      ...programs,
      play(state, _seat, { level, random, meter, run }) {
        const context: ActionContext = { state, level, random, events: [] };
        const { worm } = state.turn;
        onRun(run(environmentOf(context, () => false, meter)));
        if (!state.worms[worm]) state.ended = "lastTeam";
        else {
          do nextTurn(context);
          while (!state.ended && state.turn.worm !== worm);
        }
        return context.events;
      },
    },
  };
}

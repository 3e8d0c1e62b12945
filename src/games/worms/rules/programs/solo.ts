// This module plays the turns of one worm alone, as `matchstick run` does. The other worms end
// their turns at once.
import type { Environment, Meter } from "../../../../sdk/game/programs.ts";
import { Random } from "../../../../sdk/game/random.ts";
import { sceneSeats } from "../scenes.ts";
import { setup } from "../setup.ts";
import { nextTurn } from "../turns.ts";
import type { Options } from "../types.ts";
import { environmentOf } from "./environment.ts";

/** A scene says how many teams there are, and may have only one. A generated level has two. */
export function soloSeats({ scene }: Options): number {
  return scene ? new Set(sceneSeats(scene)).size : 2;
}

/** Yields the words for each turn of the first worm, until the rounds run out or the worm dies. */
export function* soloTurns(options: Options, seed: string, meter: Meter): Generator<Environment> {
  const random = Random.seeded(seed);
  const seats = Array.from({ length: soloSeats(options) }, (_, team) => ({ team }));
  const { state, level } = setup(options, seats, random);
  const { worm } = state.turn;
  while (!state.ended && state.worms[worm]) {
    const context = { state, level, random, events: [] };
    if (state.turn.worm === worm) yield environmentOf(context, () => false, meter);
    nextTurn(context);
  }
}

// A trial plays commands out under the real rules, on a copy of the bot's view.
import { at } from "../../../sdk/game/json.ts";
import { act } from "../rules/actions.ts";
import { WEAPON_NAMES } from "../rules/figures.ts";
import { refusal } from "../rules/refusals.ts";
import type { Command, Level, World } from "../rules/types.ts";
import { areAllied, copyOf } from "../rules/world.ts";

/** A worm is worth `life` more than its HP, one's own side counts `own` times, and a spare weapon `stock`. */
const WORTH = { life: 30, own: 1.25, stock: 7 };

export interface Trial {
  /** These commands were accepted, and led to `world`. */
  commands: Command[];
  world: World;
  isOver: boolean;
}

export function trialFrom(world: World): Trial {
  return { commands: [], world, isOver: false };
}

/** Returns the trial after one more command, or null if that is refused. */
export function extended(trial: Trial, level: Level, command: Command): Trial | null {
  if (trial.isOver || refusal(trial.world, level, command)) return null;
  const world = copyOf(trial.world);
  const { endsTurn } = act(world, level, command);
  return { commands: [...trial.commands, command], world, isOver: endsTurn };
}

/** Says how good a world is for a seat, in HP. */
export function worthOf(world: World, seat: number): number {
  const { stock } = at(world.teams, seat);
  let worth = WEAPON_NAMES.reduce((sum, weapon) => sum + WORTH.stock * (stock[weapon] ?? 0), 0);
  for (const worm of Object.values(world.worms))
    worth += (worm.hp + WORTH.life) * (areAllied(world, seat, worm.seat) ? WORTH.own : -1);
  return worth;
}

// This module decides whether an action is refused, and why. It reads only what every seat can see.

import type { Rejection } from "../../../../sdk/game/contract.ts";
import { at } from "../../../../sdk/game/json.ts";
import { sin } from "../../../../sdk/game/math.ts";
import { EPSILON, TAU } from "../figures.ts";
import { jumpOf } from "../physics/ballistics.ts";
import { overlap, turnBetween, wrapped } from "../physics/geometry.ts";
import { strideOf, turnCost } from "../physics/motion.ts";
import type { Command, Food, Level, Projectile, Turn, World, Worm, WormsTypes } from "../types.ts";
import { all, everything } from "../world.ts";

export type Action = Extract<Command, { type: "turn" | "move" | "jump" | "eat" | "fire" }>;

export function foodAt(world: World, worm: Worm): Food[] {
  return all(world, "food").filter((portion) => overlap(portion, worm));
}

/** Returns the lying projectile that would go off if the worm fired. */
export function lyingProjectileAt(world: World, worm: Worm): Projectile | undefined {
  return all(world, "projectile").find((projectile) => overlap(projectile, worm));
}

/** Returns the worm as it is after turning the shorter way to `heading`. Its AP may be below 0. */
export function facing(worm: Worm, heading: number | undefined): Worm {
  if (heading === undefined) return worm;
  const ap = worm.ap - turnCost(turnBetween(worm.heading, heading));
  return { ...worm, heading: wrapped(heading), ap };
}

export function actionRefusal(
  world: World,
  level: Level,
  start: Worm,
  action: Action,
): Rejection<WormsTypes> | null {
  const worm = facing(start, "heading" in action ? action.heading : undefined);
  const needs = (cost: number): Rejection<WormsTypes> | null => {
    const params = { needed: cost + start.ap - worm.ap, ap: start.ap };
    return cost > worm.ap ? { refused: "needs_ap", params } : null;
  };
  switch (action.type) {
    case "turn":
      return Math.abs(action.angle) >= TAU
        ? { refused: "full_turn" }
        : needs(turnCost(action.angle));
    case "move": {
      const stride = strideOf(level, worm);
      return stride ? needs(stride.cost) : { refused: "blocked" };
    }
    case "jump":
      if (sin(worm.heading) < -EPSILON) return { refused: "downward" };
      return needs(1) ?? (jumpOf(level, worm) ? null : { refused: "no_room" });
    case "eat":
      return foodAt(world, worm).length > 0 ? needs(level.figures.eatCost) : null;
    case "fire":
      return needs(level.figures.apToFire);
  }
}

/**
 * Checks a command of the seat whose turn it is. The command `program` needs no turn, and is
 * checked elsewhere.
 */
export function refusal(
  world: World,
  level: Level,
  turn: Turn,
  command: Command,
): Rejection<WormsTypes> | null {
  if (command.type === "endTurn" || command.type === "program") return null;
  if (command.type !== "wizard")
    return actionRefusal(world, level, at(world.worms, turn.worm), command);
  if (!turn.wizard) return { refused: "wizard_rests" };
  return everything(world).length < 2 ? { refused: "too_few_objects" } : null;
}

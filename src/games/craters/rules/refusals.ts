// Decides whether a command of the active seat is refused, and why. The board asks this too.
import type { Rejection } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { WORM_RADIUS } from "./figures.ts";
import { distanceBetween, pointsAlong, sideOf } from "./physics/geometry.ts";
import { materialOf, piecesOf } from "./pieces.ts";
import { groundOf } from "./terrain/ground.ts";
import type { Command, CratersTypes, Fire, Level, Weapon, World } from "./types.ts";
import { SIDES, stepFrom } from "./walking.ts";
import { girderOf, inReachOfBat } from "./weapons/direct.ts";
import { type Aim, aimOf, HANDLING } from "./weapons/kinds.ts";
import { activeWorm, turnOf } from "./world.ts";

type Refusal = Rejection<CratersTypes> | null;

/** Says why the active worm cannot use a weapon now, however it is aimed. */
export function weaponRefusal(world: World, level: Level, weapon: Weapon): Refusal {
  const { seat, used, built } = turnOf(world);
  const { firstRound } = level.figures.airStrike;
  if (used && HANDLING[used].next === "retreat") return { refused: "retreating" };
  if (used) return weapon === used ? null : { refused: "second_shot" };
  if (at(world.teams, seat).stock[weapon] === 0) return { refused: "none_left" };
  if (weapon === "girder" && built) return { refused: "one_girder" };
  if (weapon !== "airStrike") return null;
  if (level.landscape === "cavern") return { refused: "no_sky" };
  return world.round < firstRound ? { refused: "too_early", params: { round: firstRound } } : null;
}

function girderRefusal(world: World, { figures }: Level, aim: Aim): Refusal {
  if (distanceBetween(activeWorm(world), aim) > figures.girder.reach) return { refused: "too_far" };
  const girder = girderOf(figures, aim);
  const points = pointsAlong(girder, girder.to, 2);
  const isInTheWay = piecesOf({ world }).some((piece) => {
    const room = materialOf(piece).radius + girder.radius + 2;
    return points.some((point) => distanceBetween(point, piece) < room);
  });
  return isInTheWay ? { refused: "not_free" } : null;
}

function aimRefusal(world: World, level: Level, command: Fire): Refusal {
  const worm = activeWorm(world);
  const aim = aimOf(worm, command);
  if (aim.weapon === "bat") {
    const targets = inReachOfBat(level.figures, world, { ...worm, facing: sideOf(aim.angle) });
    return targets.length > 0 ? null : { refused: "nobody_near" };
  }
  if (HANDLING[aim.weapon].aim !== "point") return null;
  if (command.x === undefined || (command.y === undefined && aim.weapon !== "airStrike"))
    return { refused: "needs_point" };
  if (aim.x > level.width) return { refused: "outside" };
  if (aim.weapon === "airStrike") return null;
  if (aim.y > world.water) return { refused: "outside" };
  if (aim.weapon === "girder") return girderRefusal(world, level, aim);
  return groundOf(level, world).blocks(aim.x, aim.y, WORM_RADIUS) ? { refused: "not_free" } : null;
}

export function refusal(world: World, level: Level, command: Command): Refusal {
  const { walk } = turnOf(world);
  switch (command.type) {
    case "walk": {
      if (walk === 0) return { refused: "tired" };
      const next = stepFrom(groundOf(level, world), activeWorm(world), SIDES[command.direction]);
      return next ? null : { refused: "too_steep" };
    }
    case "jump":
      return walk < level.figures.jump.cost ? { refused: "too_tired_to_jump" } : null;
    case "fire":
      return weaponRefusal(world, level, command.weapon) ?? aimRefusal(world, level, command);
    case "endTurn":
      return null;
  }
}

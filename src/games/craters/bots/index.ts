// All three bots plan in the same way. They differ in what they consider, and in how well they aim.

import type { Bot } from "../../../sdk/game/contract.ts";
import { clamp } from "../../../sdk/game/math.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { BASIC_WEAPONS, WEAPON_NAMES } from "../rules/figures.ts";
import { sideOf } from "../rules/physics/geometry.ts";
import type { Command, CratersTypes, Level, View } from "../rules/types.ts";
import { HANDLING } from "../rules/weapons/kinds.ts";
import { areAllied, turnOf } from "../rules/world.ts";
import { planTurn, type Repertoire } from "./plan.ts";
import { extended, trialFrom } from "./trial.ts";

/** These are standard deviations: in degrees, as a share of the power, and in cells. */
interface AimingError {
  angle: number;
  power: number;
  point: number;
}

/** A second shot at the same target has this share of the error. */
const SECOND_TRY = 0.7;

/** Returns a number that is spread roughly like a bell curve, with a standard deviation of 1. */
function deviation(random: Random): number {
  return 2 * (random.float() + random.float() + random.float() - 1.5);
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

/** Adds the aiming error to a shot. `draw` returns the multiple of each standard deviation. */
function misaimed(command: Command, level: Level, error: AimingError, draw: () => number): Command {
  if (command.type !== "fire" || HANDLING[command.weapon].aim === "drop") return command;
  const shot = { ...command };
  if (shot.angle !== undefined) {
    const angle = tenths(((shot.angle + error.angle * draw() + 540) % 360) - 180);
    // A bat reaches only the side that it is swung to.
    if (shot.weapon !== "bat" || sideOf(angle) === sideOf(shot.angle)) shot.angle = angle;
  }
  if (shot.power !== undefined)
    shot.power = tenths(clamp(shot.power * (1 + error.power * draw()), 1, 100));
  if (shot.weapon === "airStrike" && shot.x !== undefined)
    shot.x = Math.round(clamp(shot.x + error.point * draw(), 0, level.width));
  return shot;
}

/** A bot aims up to this many times, until its error no longer costs its own side a worm. */
const AIMS = 3;

function losesOwnWorm(view: View, level: Level, commands: Command[]): boolean {
  const { seat } = turnOf(view);
  const { world } = commands.reduce(
    (trial, command) => extended(trial, level, command) ?? trial,
    trialFrom(view),
  );
  return Object.values(view.worms).some(
    (worm) => areAllied(view, seat, worm.seat) && !(worm.id in world.worms),
  );
}

/** Its memory is the id of the worm that it last shot at. */
function bot(repertoire: Repertoire, error: AimingError): Bot<CratersTypes> {
  return {
    decide({ view, level, random, memory }) {
      // A stand-in may take over a turn that was begun with a weapon that it would not choose.
      const { used } = turnOf(view);
      const weapons = used ? [used] : repertoire.weapons;
      const { trial, target } = planTurn(view, level, { ...repertoire, weapons });
      const draw = (): number => deviation(random) * (target === memory ? SECOND_TRY : 1);
      const aim = (): Command[] =>
        trial.commands.map((command) => misaimed(command, level, error, draw));
      let commands = aim();
      for (let tries = 1; tries < AIMS && losesOwnWorm(view, level, commands); tries++)
        commands = aim();
      return { commands, memory: target };
    },
  };
}

export const bots = {
  easy: bot(
    { weapons: ["bazooka", "grenade"], targets: 1, roams: false },
    { angle: 9, power: 0.2, point: 60 },
  ),
  medium: bot(
    { weapons: [...BASIC_WEAPONS, "cluster", "airStrike", "matchbox"], targets: 2, roams: false },
    { angle: 5, power: 0.1, point: 30 },
  ),
  hard: bot(
    { weapons: WEAPON_NAMES, targets: 3, roams: true },
    { angle: 1, power: 0.018, point: 6 },
  ),
};

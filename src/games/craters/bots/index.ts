// All three bots plan in the same way. They differ in what they consider, and in how well they aim.
import type { Bot } from "../../../sdk/game/contract.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { BASIC_WEAPONS, WEAPON_NAMES } from "../rules/figures.ts";
import { sideOf } from "../rules/physics/geometry.ts";
import type { Command, CratersTypes, Level } from "../rules/types.ts";
import { HANDLING } from "../rules/weapons/kinds.ts";
import { turnOf } from "../rules/world.ts";
import { planTurn, type Repertoire } from "./plan.ts";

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

function within(least: number, most: number, value: number): number {
  return Math.max(least, Math.min(most, value));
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
    shot.power = tenths(within(1, 100, shot.power * (1 + error.power * draw())));
  if (shot.weapon === "airStrike" && shot.x !== undefined)
    shot.x = Math.round(within(0, level.width, shot.x + error.point * draw()));
  return shot;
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
      const commands = trial.commands.map((command) => misaimed(command, level, error, draw));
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

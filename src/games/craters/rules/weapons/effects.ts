import type { Simulation } from "../physics/simulation.ts";
import type { Weapon } from "../types.ts";
import {
  buildGirder,
  fireShotgun,
  placeDynamite,
  placeMine,
  swingBat,
  teleport,
} from "./direct.ts";
import type { Aim } from "./kinds.ts";
import { fireAirStrike, fireCluster, fireDrill, fireMatchbox, fireShell } from "./shells.ts";

/** Each function starts what the weapon does. The simulation then plays it out. */
export const EFFECTS: Record<Weapon, (sim: Simulation, aim: Aim) => void> = {
  bazooka: fireShell,
  grenade: fireShell,
  shotgun: fireShotgun,
  bat: swingBat,
  cluster: fireCluster,
  drill: fireDrill,
  mine: placeMine,
  dynamite: placeDynamite,
  airStrike: fireAirStrike,
  matchbox: fireMatchbox,
  girder: buildGirder,
  teleport,
};

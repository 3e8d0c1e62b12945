import type { Migration } from "../../../sdk/game/contract.ts";

/** Every match of state version 1 was played with these figures, so they must never change. */
const VERSION_1_FIGURES = {
  arms: {
    rock: { damage: 1, crew: 1 },
    stick: { damage: 3, crew: 1 },
    shield0: { damage: 0, crew: 1 },
    catapult: { damage: 2, crew: 1 },
    spear: { damage: 6, crew: 1 },
    shield1: { damage: 0, crew: 1 },
    pike: { damage: 4, crew: 1 },
    bow: { damage: 12, crew: 1 },
    shield2: { damage: 0, crew: 1 },
    longbow: { damage: 8, crew: 1 },
    cauldron: { damage: 24, crew: 1 },
    shield3: { damage: 0, crew: 1 },
    giantCatapult: { damage: 16, crew: 2 },
    crossbow: { damage: 48, crew: 2 },
    shield4: { damage: 0, crew: 1 },
    cannon: { damage: 32, crew: 3 },
    musket: { damage: 96, crew: 3 },
    shield5: { damage: 0, crew: 1 },
    biplane: { damage: 64, crew: 2 },
    machineGun: { damage: 192, crew: 2 },
    shield6: { damage: 0, crew: 1 },
    jet: { damage: 128, crew: 3 },
    bazooka: { damage: 384, crew: 2 },
    shield7: { damage: 0, crew: 1 },
    nuke: { damage: 0, crew: 1 },
    deterrent: { damage: 0, crew: 1 },
    shield8: { damage: 0, crew: 1 },
    saucer: { damage: 512, crew: 10 },
    laser: { damage: 1536, crew: 10 },
    shield9: { damage: 0, crew: 1 },
    unarmed: { damage: 0.5, crew: 1 },
  },
  buildings: {
    tower: { epoch: 0, manSteps: 1000, hp: 10_000, turrets: 4 },
    mine: { epoch: 3, manSteps: 500, hp: 5000, turrets: 2 },
    factory: { epoch: 4, manSteps: 500, hp: 5000, turrets: 3 },
    lab: { epoch: 5, manSteps: 500, hp: 5000, turrets: 1 },
  },
  steps: { choosing: 15, march: 10, missile: 5 },
  epochNeeds: { steps: 120, inventions: 2 },
  research: { manSteps: 100, perEpoch: 20, least: 30, most: 170 },
  shieldsPerTower: 10,
  factoryWorkers: 50,
};

/** State version 2 had one pace, and kept these figures in the code. */
const VERSION_2_FIGURES = {
  itemManSteps: { usual: 50, nuclear: 6000 },
  turretMen: 20,
  extraMen: 0,
};

export const migrations: Record<number, Migration> = {
  1: {
    level: (level) => ({ ...(level as object), figures: VERSION_1_FIGURES }),
  },
  2: {
    state(stored) {
      const state = stored as { options: object };
      return { ...state, options: { ...state.options, pace: "classic" } };
    },
    level(stored) {
      const level = stored as { figures: object };
      return { ...level, figures: { ...level.figures, ...VERSION_2_FIGURES } };
    },
  },
};

import type { Migration } from "../../../sdk/game/contract.ts";

/** Every match of state version 1 was played with these figures, so they must never change. */
const VERSION_1_FIGURES = {
  castles: {
    1: {
      name: "village",
      radius: 1,
      corners: true,
      income: 2,
      hp: 10,
      soldiers: 2,
      points: 0,
      stars: 15,
    },
    2: {
      name: "town",
      radius: 2,
      corners: false,
      income: 3,
      hp: 15,
      soldiers: 3,
      points: 4,
      stars: 4,
    },
    3: {
      name: "city",
      radius: 2,
      corners: true,
      income: 4,
      hp: 20,
      soldiers: 4,
      points: 8,
      stars: 8,
    },
    4: {
      name: "country",
      radius: 3,
      corners: true,
      income: 5,
      hp: 25,
      soldiers: 6,
      points: 14,
      stars: 14,
    },
  },
  units: {
    infantry: { hp: 10, attack: 5, defence: 1, move: 1, range: 1, stars: 2 },
    cavalry: {
      hp: 15,
      attack: 5,
      defence: 1,
      move: 4,
      range: 1,
      stars: 7,
      needs: "riding",
      charge: 3,
    },
    archer: { hp: 9, attack: 5, defence: 1, move: 1, range: 2, stars: 3, needs: "archery" },
    guard: { hp: 15, attack: 5, defence: 2, move: 1, range: 1, stars: 4, needs: "shields" },
    wolf: { hp: 6, attack: 3, defence: 0, move: 2, range: 1, stars: 2 },
    ogre: { hp: 22, attack: 6, defence: 2, move: 1, range: 1, stars: 6, siege: 2 },
    wyvern: { hp: 12, attack: 5, defence: 1, move: 3, range: 1, stars: 4, flies: true },
  },
  buildings: {
    port: { stars: 4, hp: 10, terrain: "~" },
    tower: { stars: 6, hp: 10, terrain: ".", needs: "archery", shoots: { range: 2, damage: 3 } },
  },
  resources: {
    fruit: { points: 1, terrain: "." },
    game: { points: 2, terrain: ".", needs: "hunting" },
    fish: { points: 2, terrain: "~", needs: "fishing" },
    ore: { points: 3, terrain: "^", needs: "mining" },
  },
  techs: {
    hunting: { stars: 3 },
    climbing: { stars: 4 },
    fishing: { stars: 4 },
    archery: { stars: 4 },
    shields: { stars: 3 },
    riding: { stars: 6 },
    mining: { stars: 4, after: "climbing" },
    navigation: { stars: 6, after: "fishing" },
  },
  fees: { attack: 1, capture: 1, collect: 1, repair: 1 },
  portIncome: 2,
  score: { castles: 100, soldiers: 20, collected: 5 },
};

export const migrations: Record<number, Migration> = {
  1: {
    state(stored) {
      const { turn, ...state } = stored as { turn: number; options: object; realms: unknown[] };
      const seats = [...state.realms.keys()];
      return {
        ...state,
        options: {
          ...state.options,
          edition: "classic",
          peoples: [],
          shape: "any",
          turns: "inOrder",
        },
        figures: VERSION_1_FIGURES,
        teams: seats,
        peoples: [],
        roads: {},
        ruins: {},
        groups: seats.map(() => 0),
        contacts: [],
        done: seats.filter((seat) => seat < turn),
      };
    },
  },
};

// This module builds a small, fully explored position in which a test tries one rule.

import { realms } from "../../../src/games/realms/index.ts";
import { FIGURES } from "../../../src/games/realms/rules/figures.ts";
import { updateTerritory } from "../../../src/games/realms/rules/map/territory.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { seated } from "../../../src/sdk/game/viewers.ts";

export const SIZE = 16;
export const cell = (x, y) => y * SIZE + x;
export const HOME = cell(3, 3);
export const RIVAL = cell(12, 12);

export function soldier(kind, owner = 0, more = {}) {
  return { kind, owner, hp: FIGURES.units[kind].hp, ready: true, ...more };
}

export function monster(kind, more = {}) {
  return { kind, owner: null, hp: FIGURES.units[kind].hp, prey: 0, ...more };
}

export function castle(owner, tier = 1, more = {}) {
  return {
    owner,
    level: tier,
    hp: FIGURES.castles[tier].hp,
    capital: false,
    points: 0,
    serial: 9,
    ...more,
  };
}

/**
 * Builds flat land with seat 0's capital at HOME and seat 1's at RIVAL. Nothing spawns unless
 * `random` is given.
 */
export function position({
  units = {},
  castles = {},
  terrain = {},
  techs = [],
  stars = 50,
  fog = false,
  options,
  random,
  teams = [0, 1],
  ...rest
} = {}) {
  const realm = () => ({
    stars,
    techs: [...techs],
    collected: 0,
    explored: (fog ? "0" : "1").repeat(SIZE ** 2),
    wave: null,
    fell: null,
  });
  const state = {
    options: realms.options.parse({ waves: "off", ...options }),
    figures: FIGURES,
    size: SIZE,
    terrain: Array.from({ length: SIZE ** 2 }, (_, index) => terrain[index] ?? ".").join(""),
    territory: "",
    units,
    castles: {
      [HOME]: castle(0, 1, { capital: true, serial: 1 }),
      [RIVAL]: castle(1, 1, { capital: true, serial: 2 }),
      ...castles,
    },
    buildings: {},
    resources: {},
    round: 1,
    turn: 0,
    teams,
    realms: teams.map(realm),
    serial: 10,
    history: {},
    ended: null,
    ...rest,
  };
  updateTerritory(state, []);
  const context = {
    level: null,
    random: random ?? Object.assign(Random.seeded("scene"), { float: () => 0.99 }),
  };
  const attempt = (command) => realms.apply(state, state.turn, command, context);
  const play = (command) => {
    const outcome = attempt(command);
    if (outcome.refused) throw new Error(`Refused: ${outcome.refused}`);
    return outcome.events;
  };
  return {
    state,
    me: state.realms[0],
    play,
    view: (seat = 0) => realms.view(state, seated(seat)),
    refusal: (command) => attempt(command).refused,
    endRound: () => [play({ type: "endTurn" }), play({ type: "endTurn" })].flat(),
    reach: (from) =>
      realms
        .legal(realms.view(state, seated(0)))
        .filter((command) => command.type === "move" && command.from === from)
        .map(({ to }) => to),
  };
}

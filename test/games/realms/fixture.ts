// This module builds a small, fully explored position in which a test tries one rule.

import { realms } from "../../../src/games/realms/index.ts";
import { FIGURES } from "../../../src/games/realms/rules/figures.ts";
import { updateTerritory } from "../../../src/games/realms/rules/map/territory.ts";
import { PEOPLES_FIGURES } from "../../../src/games/realms/rules/tables/peoples.ts";
import { findContacts, groupsFrom } from "../../../src/games/realms/rules/turns/contact.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { seated } from "../../../src/sdk/game/viewers.ts";

export const SIZE = 16;
export const cell = (x, y) => y * SIZE + x;
export const HOME = cell(3, 3);
export const RIVAL = cell(12, 12);

export function soldier(kind, owner = 0, more = {}) {
  return {
    kind,
    owner,
    hp: (FIGURES.units[kind] ?? PEOPLES_FIGURES.units[kind]).hp,
    ready: true,
    ...more,
  };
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
 * `random` is given. With `peoples`, it is a position of that edition.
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
  peoples = [],
  turn = 0,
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
  const figures = peoples.length > 0 ? PEOPLES_FIGURES : FIGURES;
  const capital = (owner) =>
    castle(owner, 1, { capital: true, serial: owner + 1, hp: figures.castles[1].hp });
  const state = {
    options: realms.options.parse({ waves: "off", ...options }),
    figures,
    peoples,
    size: SIZE,
    terrain: Array.from({ length: SIZE ** 2 }, (_, index) => terrain[index] ?? ".").join(""),
    territory: "",
    units,
    castles: {
      [HOME]: capital(0),
      [RIVAL]: capital(1),
      ...castles,
    },
    buildings: {},
    resources: {},
    round: 1,
    roads: {},
    ruins: {},
    groups: teams.map(() => 0),
    contacts: [],
    done: [...Array(turn).keys()],
    teams,
    realms: teams.map(realm),
    serial: 10,
    history: {},
    ended: null,
    ...rest,
  };
  updateTerritory(state, []);
  if (state.options.turns === "together") {
    state.contacts = findContacts(state);
    state.groups = groupsFrom(state.contacts, teams.length);
  }
  const context = {
    level: null,
    random: random ?? Object.assign(Random.seeded("scene"), { float: () => 0.99 }),
  };
  const attempt = (command, seat = realms.awaiting(state)[0]) =>
    realms.apply(state, seat, command, context);
  const play = (command, seat) => {
    const outcome = attempt(command, seat);
    if (outcome.refused) throw new Error(`Refused: ${outcome.refused}`);
    return outcome.events;
  };
  return {
    state,
    me: state.realms[0],
    play,
    view: (seat = 0) => realms.view(state, seated(seat)),
    attempt,
    refusal: (command, seat) => attempt(command, seat).refused,
    endRound: () => [play({ type: "endTurn" }), play({ type: "endTurn" })].flat(),
    reach: (from) =>
      realms
        .legal(realms.view(state, seated(0)))
        .filter((command) => command.type === "move" && command.from === from)
        .map(({ to }) => to),
  };
}

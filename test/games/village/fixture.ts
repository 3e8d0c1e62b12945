// This module builds a match on bare grass, with only the units and deposits that a test puts
// there.
import { expect } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { village } from "../../../src/games/village/index.ts";
import { addUnit } from "../../../src/games/village/rules/tick-context.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { seated } from "../../../src/sdk/game/viewers.ts";

const SIZE = 32;
export const cell = (x, y) => y * SIZE + x;

export function emptyMatch(economy, { seats = 1, teams = [], ...options } = {}) {
  const emptySeats = Array.from({ length: seats }, (_, seat) => ({ team: teams[seat] }));
  const match = new LocalMatch(village, { economy, size: SIZE, ...options }, emptySeats, "field");
  const { state, level } = match;
  const random = Random.seeded("units");
  const { kinds, resources } = level.economy;
  Object.assign(level, { terrain: ".".repeat(SIZE ** 2), deposits: {} });
  state.units = {};
  const kind = (name) => kinds.findIndex((one) => one.name === name);
  const resource = (name) => resources.findIndex((one) => one.name === name);
  const tryOrder = (command, seat = 0) => match.apply(seat, village.commands.parse(command));

  return {
    match,
    state,
    level,
    kind,
    tryOrder,
    order: (command, seat) => expect(tryOrder(command, seat)).toHaveProperty("events"),
    view: (seat = 0) => match.view(seated(seat)),
    stock: (name, seat = 0) => state.villages[seat].stock[resource(name)],
    balance: (name) => match.view(seated(0)).me.balance[resource(name)],
    all: (name) => Object.values(state.units).filter((unit) => unit.kind === kind(name)),
    run: (ticks) => Array.from({ length: ticks }, () => match.step()).flat(),

    setStock(amounts, seat = 0) {
      for (const [name, amount] of Object.entries(amounts))
        state.villages[seat].stock[resource(name)] = amount;
    },
    /** Returns the new unit's id. */
    put(name, at, owner = 0) {
      const unit = addUnit({ state, level, random }, { kind: kind(name), owner, at });
      return Number(Object.keys(state.units).find((id) => state.units[id] === unit));
    },
    deposit(name, at, left) {
      level.deposits[at] = resource(name);
      if (left !== undefined) state.deposits[at] = left;
      return at;
    },
    flood(cells) {
      level.terrain = [...level.terrain]
        .map((one, at) => (cells.includes(at) ? "~" : one))
        .join("");
    },
  };
}

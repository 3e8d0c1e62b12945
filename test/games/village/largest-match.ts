// The largest match has four seats, each with the cap of 100 busy units, on the largest map.
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { village } from "../../../src/games/village/index.ts";
import { SHIPPED } from "../../../src/games/village/rules/economy/shipped.ts";
import { MAP_SIZES, MOST_UNITS } from "../../../src/games/village/rules/figures.ts";
import { nearestDeposit } from "../../../src/games/village/rules/map/deposits.ts";
import { entries } from "../../../src/sdk/game/grid.ts";

/** Nobody starves or dies and no deposit runs out, so the load stays at its peak to the limit. */
export const LARGEST_OPTIONS = {
  size: MAP_SIZES.most,
  economy: `[resources] gold wood stone iron food.1000000
[deposits] gold.1000000 wood.1000000 stone.1000000 iron.1000000
[unit] name=castle behaviour=castle root collector health=1000000
[commands] produces=villager.48:1,archer.48:1 harvests=gold.5:5,wood.5:5,stone.4:4,iron.3:3
[unit] name=villager behaviour=worker upkeep=food.1 health=1000000
[commands] stop harvests=gold,wood,stone,iron
[unit] name=archer behaviour=soldier upkeep=food.1 health=1000000 attack=1 range=4
[commands] stop`,
};

/**
 * This is the same load in the economy `ages`. Each seat has all research, as few houses as hold
 * its people, and every kind of soldier. Only health and the size of deposits differ from the file.
 */
export const LARGEST_AGES_OPTIONS = {
  size: MAP_SIZES.most,
  economy: SHIPPED.ages
    .replace(/health=\d+/g, "health=1000000")
    .replace(/^\[deposits\].*/m, (line) => line.replace(/\d+/g, "1000000")),
  headStarts: Array(4).fill({
    house: 13,
    villager: 35,
    spearman: 12,
    archer: 12,
    rider: 12,
    catapult: 12,
    town_age: 1,
    castle_age: 1,
    sharp_axes: 1,
    pickaxes: 1,
    plough: 1,
    steel_blades: 1,
    longbows: 1,
    chain_mail: 1,
  }),
};

/**
 * Returns the commands that a seat sends on seeing `view`. With either set of options, on a server too,
 * they reach the cap in a few ticks, and then keep the workers harvesting and the soldiers fighting
 * in the middle.
 */
export function keepBusy(view, level) {
  const own = entries(view.units).filter(([, { owner }]) => owner === view.me.seat);
  const [[castle, { orders }]] = own.filter(([, { kind }]) => kind === 0);
  const idle = (behaviour) =>
    own
      .filter(
        ([, unit]) =>
          level.economy.kinds[unit.kind].behaviour === behaviour && unit.orders.length === 0,
      )
      .map(([id]) => id);
  const commands = [];
  if (own.length < MOST_UNITS && orders.length === 0)
    commands.push({ type: "produce", unit: castle, kind: own.length < 48 ? 1 : 2 });
  for (const resource of [0, 1, 2, 3]) {
    const units = idle("worker").filter((id) => id % 4 === resource);
    const at = nearestDeposit(level, view.deposits, resource, level.homes[view.me.seat]);
    if (units.length > 0) commands.push({ type: "harvest", units, at });
  }
  const middle = (level.size / 2) * (level.size + 1);
  const soldiers = idle("soldier");
  if (soldiers.length > 0) commands.push({ type: "attack", units: soldiers, at: middle });
  return commands;
}

/**
 * Returns a match with 400 units under orders. `step()` plays a tick, and the armies meet after
 * about 15.
 */
export function largestMatch(options = LARGEST_OPTIONS) {
  const bot = { decide: ({ view, level }) => ({ commands: keepBusy(view, level) }), every: 5 };
  const match = new LocalMatch(village, options, Array(4).fill({ bot }), "full");
  while (Object.keys(match.state.units).length < 4 * MOST_UNITS) match.step();
  for (let tick = 0; tick < bot.every; tick++) match.step();
  return match;
}

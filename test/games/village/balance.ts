// The benchmark and the tests of the economy `ages` both play their fights and matches with these functions.
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { village } from "../../../src/games/village/index.ts";
import { total } from "../../../src/games/village/rules/economy/tree.ts";
import { addUnit } from "../../../src/games/village/rules/tick-context.ts";
import { distance, within } from "../../../src/sdk/game/grid.ts";
import { isMet } from "../../../src/sdk/game/missions.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { seated } from "../../../src/sdk/game/viewers.ts";

/** These are the options of the set-up form and of "Play a bot". */
export const FORM_OPTIONS = village.options.parse(village.paces.now.options);
export const SOLDIERS = ["spearman", "rider", "archer", "catapult"];

/** Plays a match to its end, and notes when each seat reached each age and when the first blow fell. */
export function playMatch(bots, seed, options = FORM_OPTIONS, teams = []) {
  const seats = bots.map((bot, seat) => ({ bot, team: teams[seat] }));
  const match = new LocalMatch(village, options, seats, seed);
  const { kinds } = match.level.economy;
  const ages = bots.map(() => []);
  const made = bots.map(() => new Set());
  let firstFight = null;
  while (!match.result) {
    for (const { type, seat, owner, kind } of match.step()) {
      if (type === "attacked") firstFight ??= match.state.tick;
      if (type === "made" || type === "researched") made[seat ?? owner].add(kinds[kind].name);
      if (type === "researched" && kinds[kind].behaviour === "age")
        ages[seat].push(match.state.tick);
    }
  }
  return { match, ...match.result, ticks: match.state.tick, ages, made, firstFight };
}

/** Returns the stars that a bot earns in the player's seat. */
export function playMission({ options, bots, teams = [], bonuses }, bot, seed) {
  const all = [bot, ...bots.map((name) => village.bots[name])];
  const { match, ranks, ticks } = playMatch(all, seed, village.options.parse(options), teams);
  const isAlly = (seat) => match.level.teams[seat] === match.level.teams[0];
  const won = ranks[0] === 1 && ranks.every((rank, seat) => isAlly(seat) || rank > 1);
  const measures = village.campaign.measure(match.view(seated(0)), match.level);
  const met = bonuses.filter((target) => isMet(target, measures));
  return { stars: won ? 1 + met.length : 0, ticks };
}

/**
 * Splits a budget evenly among kinds. What is left over goes to the kind on which least was spent,
 * for as long as that brings the cost nearer to the budget.
 */
function armyOf(kinds, names, budget, random) {
  const parts = random.shuffled(names).map((name) => {
    const kind = kinds.findIndex((one) => one.name === name);
    return { kind, price: total(kinds[kind].price), spent: 0 };
  });
  const army = [];
  for (let left = budget; ; ) {
    const part = parts
      .filter(({ price }) => price / 2 < left)
      .sort((a, b) => a.spent + a.price / 2 - b.spent - b.price / 2)[0];
    if (!part) return army;
    army.push(part.kind);
    part.spent += part.price;
    left -= part.price;
  }
}

/**
 * Two armies of equal cost meet on a generated map, under the rules and with no orders but "attack
 * there". The budget, the map and the places are drawn from the seed. Returns the army that is left,
 * 0 or 1, or null if both died.
 */
export function fight(armies, seed, researched = []) {
  const random = Random.seeded(seed);
  const match = new LocalMatch(village, FORM_OPTIONS, [{}, {}], seed);
  const { state, level } = match;
  const { size, terrain, economy } = level;
  const isGrass = (cell) => terrain[cell] === ".";
  const land = [...terrain].map((_, cell) => cell).filter(isGrass);
  const first = random.pick(land);
  const second = random.pick(
    land.filter((cell) => Math.abs(distance(size, cell, first) - 12) <= 3),
  );
  const budget = random.int(800, 4000);
  state.units = {};
  for (const [owner, centre] of [first, second].entries()) {
    const cells = within(size, centre, random.int(1, 3)).filter(isGrass);
    for (const kind of armyOf(economy.kinds, armies[owner], budget, random))
      addUnit({ state, level, random }, { kind, owner, at: random.pick(cells) });
    state.villages[owner].researched = researched.map((name) =>
      economy.kinds.findIndex((one) => one.name === name),
    );
  }
  for (;;) {
    const sides = [0, 1].map((seat) =>
      Object.values(state.units).filter(({ owner }) => owner === seat),
    );
    if (sides.some(({ length }) => length === 0) || match.result)
      return sides[0].length === sides[1].length ? null : Number(sides[1].length > sides[0].length);
    for (const [seat, side] of sides.entries()) {
      for (const { orders } of side.filter((unit) => unit.orders.length === 0))
        orders.push({ type: "attack", at: random.pick(sides[1 - seat]).at, target: null });
    }
    match.step();
  }
}

/** Returns the share of fights that the first army wins. The armies change seats after each. */
export function winShare(first, second, fights, seed, researched) {
  let wins = 0;
  for (let index = 0; index < fights; index++) {
    const armies = index % 2 ? [second, first] : [first, second];
    if (fight(armies, `${seed} ${first} ${second} ${index}`, researched) === index % 2) wins++;
  }
  return wins / fights;
}

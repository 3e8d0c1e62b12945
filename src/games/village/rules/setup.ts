import type { Rejection } from "../../../sdk/game/contract.ts";
import { at, clone } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { explainFinding } from "../text/en.ts";
import { claimSpawnCell } from "./actions/walking.ts";
import { readEconomy } from "./economy/read.ts";
import { SHIPPED, textOf } from "./economy/shipped.ts";
import { isBuilding, isResearch, soldierKinds, startingKinds, walks } from "./economy/tree.ts";
import type { Economy, Kind } from "./economy/types.ts";
import { FIGURES } from "./figures.ts";
import { checkHoldings, holdingsOf } from "./holdings.ts";
import { makeMap } from "./map/generate.ts";
import { buildingCells, homeSite } from "./map/sites.ts";
import { statisticsOf } from "./outcome.ts";
import { rememberSeen } from "./tick.ts";
import { addUnit, tickContextOf } from "./tick-context.ts";
import type { Holdings, Level, Mode, Options, State, Village, VillageTypes } from "./types.ts";
import { addTo, kindOf } from "./units.ts";

/** Lists the modes that an economy and a number of seats allow, with the default first. */
function modesFor(economy: Economy, seats: number): Mode[] {
  if (soldierKinds(economy).length === 0) return ["prosperity"];
  return seats > 1 ? ["conquest", "defence", "prosperity"] : ["defence", "prosperity"];
}

export function checkSetup(options: Options, seats: number): Rejection<VillageTypes> | null {
  const { mode } = options;
  const text = textOf(options.economy);
  if (/^[\w .-]{0,40}$/.test(text))
    return { refused: "unknown_economy", params: { names: Object.keys(SHIPPED).join(", ") } };
  const { economy, errors } = readEconomy(text);
  if (!economy) {
    const error = at(errors, 0);
    return { refused: "bad_economy", params: { line: error.line, cause: explainFinding(error) } };
  }
  const modes = modesFor(economy, seats);
  if (mode === "auto" || modes.includes(mode)) return checkHoldings(economy, options);
  return { refused: modes.includes("defence") ? "needs_rivals" : "needs_soldiers" };
}

function newVillage({ resources }: Economy): Village {
  return {
    stock: resources.map(({ start }) => start),
    short: resources.map(() => false),
    gathered: 0,
    researched: [],
    deposits: {},
    landmarks: {},
    alarmed: null,
    fell: null,
    resigned: false,
  };
}

/** Gives each seat the usual start and its head start. The seats take turns, one unit at a time. */
function populate(state: State, level: Level, headStarts: Holdings[], random: Random): void {
  const { economy, homes, size } = level;
  const starts = state.villages.map((village, seat) => {
    const { stock = [], counts = [] } = headStarts[seat] ?? {};
    const extra = counts.flatMap((count, kind) => Array<number>(count).fill(kind));
    const those = (test: (kind: Kind) => boolean): number[] =>
      extra.filter((kind) => test(kindOf(level, { kind })));
    addTo(village.stock, stock);
    village.researched = those(isResearch);
    return [...startingKinds(economy), ...those(isBuilding), ...those(walks)];
  });
  let context = tickContextOf(state, { level, random });
  for (let index = 0; starts.some(({ length }) => index < length); index++) {
    for (const [owner, home] of homes.entries()) {
      const kind = at(starts, owner)[index];
      if (kind === undefined) continue;
      const isWalker = walks(kindOf(level, { kind }));
      const cell = isWalker
        ? claimSpawnCell(context, home)
        : homeSite(level, {}, buildingCells(level, context.units), home, size);
      addUnit(context, { kind, owner, at: cell ?? home });
      // Claiming a cell has already counted a walker there.
      if (!isWalker) context = tickContextOf(state, { level, random });
    }
  }
}

export function setup(
  options: Options,
  teams: number[],
  random: Random,
): { state: State; level: Level } {
  const { economy } = readEconomy(textOf(options.economy));
  if (!economy) throw new Error("The economy has errors");
  const { size, ticks: limit, goal = {}, headStarts = [], waves = FIGURES.waves } = options;
  const mode = options.mode === "auto" ? at(modesFor(economy, teams.length), 0) : options.mode;
  const level: Level = {
    figures: clone({ ...FIGURES, waves }),
    economy,
    mode,
    size,
    limit,
    teams,
    goal: Object.keys(goal).length > 0 ? holdingsOf(economy, goal) : null,
    ...makeMap(economy, size, teams, random),
  };
  const villages = level.homes.map(() => newVillage(economy));
  const state: State = { tick: 0, units: {}, deposits: {}, villages, history: {}, result: null };

  populate(
    state,
    level,
    headStarts.map((amounts) => holdingsOf(economy, amounts)),
    random,
  );
  rememberSeen({ state, level });
  state.history[0] = statisticsOf(state, level);
  return { state, level };
}

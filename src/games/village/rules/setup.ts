import type { Rejection } from "../../../sdk/game/contract.ts";
import { at, clone } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { explainFinding } from "../text/en.ts";
import { claimSpawnCell } from "./actions/walking.ts";
import { readEconomy } from "./economy/read.ts";
import { SHIPPED, textOf } from "./economy/shipped.ts";
import { soldierKinds, startingKinds, walks } from "./economy/tree.ts";
import type { Economy } from "./economy/types.ts";
import { FIGURES } from "./figures.ts";
import { makeMap } from "./map/generate.ts";
import { buildingCells, siteNear } from "./map/sites.ts";
import { statisticsOf } from "./outcome.ts";
import { rememberSeen } from "./tick.ts";
import { addUnit, tickContextOf } from "./tick-context.ts";
import type { Level, Mode, Options, State, Village, VillageTypes } from "./types.ts";
import { kindOf } from "./units.ts";

/** Lists the modes that an economy and a number of seats allow, with the default first. */
function modesFor(economy: Economy, seats: number): Mode[] {
  if (soldierKinds(economy).length === 0) return ["prosperity"];
  return seats > 1 ? ["conquest", "defence", "prosperity"] : ["defence", "prosperity"];
}

export function checkSetup(
  { economy: option, mode }: Options,
  seats: number,
): Rejection<VillageTypes> | null {
  const text = textOf(option);
  if (/^[\w .-]{0,40}$/.test(text))
    return { refused: "unknown_economy", params: { names: Object.keys(SHIPPED).join(", ") } };
  const { economy, errors } = readEconomy(text);
  if (!economy) {
    const error = at(errors, 0);
    return { refused: "bad_economy", params: { line: error.line, cause: explainFinding(error) } };
  }
  const modes = modesFor(economy, seats);
  if (mode === "auto" || modes.includes(mode)) return null;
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

export function setup(
  options: Options,
  teams: number[],
  random: Random,
): { state: State; level: Level } {
  const { economy } = readEconomy(textOf(options.economy));
  if (!economy) throw new Error("The economy has errors");
  const { size, ticks: limit } = options;
  const mode = options.mode === "auto" ? at(modesFor(economy, teams.length), 0) : options.mode;
  const level: Level = {
    figures: clone(FIGURES),
    economy,
    mode,
    size,
    limit,
    teams,
    ...makeMap(economy, size, teams, random),
  };
  const villages = level.homes.map(() => newVillage(economy));
  const state: State = { tick: 0, units: {}, deposits: {}, villages, history: {}, result: null };

  for (const kind of startingKinds(economy)) {
    for (const [owner, home] of level.homes.entries()) {
      const context = tickContextOf(state, { level, random });
      const cell = walks(kindOf(level, { kind }))
        ? claimSpawnCell(context, home)
        : siteNear(level, {}, buildingCells(level, context.units), home, size);
      addUnit(context, { kind, owner, at: cell ?? home });
    }
  }
  rememberSeen({ state, level });
  state.history[0] = statisticsOf(state, level);
  return { state, level };
}

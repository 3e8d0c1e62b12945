import { neighbours } from "../../../sdk/game/grid.ts";
import { at, clone } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { FIGURES, LAND, RESOURCE_CHANCE, RICH_START, STARTING_STARS } from "./figures.ts";
import { farthestFrom, generateMap, outlying } from "./map/generate.ts";
import { spawnResources } from "./map/resources.ts";
import { revealAround } from "./map/sight.ts";
import { updateTerritory } from "./map/territory.ts";
import { beginRound } from "./round.ts";
import type { Options, SoldierKind, State } from "./types.ts";

export function setup(options: Options, seats: number, random: Random): State {
  const { size } = options;
  const { terrain, castles } = generateMap(size, random);
  const state: State = {
    options,
    figures: clone(FIGURES),
    size,
    terrain,
    territory: "",
    units: {},
    castles: {},
    buildings: {},
    resources: {},
    round: 0,
    turn: 0,
    realms: [],
    serial: 0,
    history: {},
    ended: null,
  };
  for (const cell of castles) {
    state.castles[cell] = {
      owner: null,
      level: 1,
      hp: at(state.figures.castles, 1).hp,
      capital: false,
      points: 0,
    };
  }

  const capitals = [random.pick(seats > 1 ? outlying(size, castles) : castles)];
  while (capitals.length < seats) capitals.push(farthestFrom(size, capitals, castles));
  for (const capital of capitals) foundRealm(state, capital, random);

  spawnResources(state, RESOURCE_CHANCE.atStart, random);
  updateTerritory(state, []);
  beginRound(state, random, []);
  return state;
}

function foundRealm(state: State, capital: number, random: Random): void {
  const owner = state.realms.length;
  const rich = state.options.start === "rich";
  state.realms.push({
    stars: rich ? RICH_START.stars : STARTING_STARS,
    techs: rich ? [...RICH_START.techs] : [],
    collected: 0,
    explored: "0".repeat(state.terrain.length),
    wave: null,
    fell: null,
  });
  const tier = rich ? RICH_START.tier : 1;
  const { hp } = at(state.figures.castles, tier);
  state.castles[capital] = {
    owner,
    level: tier,
    hp,
    capital: true,
    points: 0,
    serial: ++state.serial,
  };

  const soldiers: readonly SoldierKind[] = rich ? RICH_START.soldiers : ["infantry"];
  for (const kind of soldiers) {
    const cell = random.pick(
      neighbours(state.size, capital).filter(
        (free) => state.terrain[free] === LAND && !state.units[free],
      ),
    );
    state.units[cell] = { kind, owner, hp: state.figures.units[kind].hp, home: capital };
    revealAround(state, owner, cell);
  }
}

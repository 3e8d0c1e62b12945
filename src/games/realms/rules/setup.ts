import { neighbours } from "../../../sdk/game/grid.ts";
import { at, clone } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { FIGURES, LAND, RESOURCE_CHANCE, RICH_START, STARTING_STARS } from "./figures.ts";
import { farthestFrom, generateMap, outlying } from "./map/generate.ts";
import { spawnResources } from "./map/resources.ts";
import { revealAround } from "./map/sight.ts";
import { updateTerritory } from "./map/territory.ts";
import { beginRound } from "./round.ts";
import { teamSeats } from "./teams.ts";
import type { Options, Realm, SoldierKind, State } from "./types.ts";

/** `teams` has the team of each seat. */
export function setup(options: Options, teams: number[], random: Random): State {
  const { size } = options;
  const { terrain, castles } = generateMap(size, random);
  const state: State = {
    options,
    figures: clone(FIGURES),
    teams,
    size,
    terrain,
    territory: "",
    units: {},
    castles: {},
    buildings: {},
    resources: {},
    round: 0,
    turn: 0,
    realms: teams.map(() => newRealm(options)),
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

  const sites = [random.pick(teams.length > 1 ? outlying(size, castles) : castles)];
  while (sites.length < teams.length) sites.push(farthestFrom(size, sites, castles));
  const order = placingOrder(state);
  for (const seat of teams.keys()) placeRealm(state, seat, at(sites, order.indexOf(seat)), random);

  spawnResources(state, RESOURCE_CHANCE.atStart, random);
  updateTerritory(state, []);
  beginRound(state, random, []);
  return state;
}

/**
 * Lists the first seat of every team, then the second ones, and so on. The first two sites are the farthest
 * apart, so in this order rivals start opposite each other and allies side by side.
 */
function placingOrder(state: State): number[] {
  const place = (seat: number): number => teamSeats(state, seat).indexOf(seat);
  return [...state.teams.keys()].sort((a, b) => place(a) - place(b));
}

function newRealm({ start, size }: Options): Realm {
  const rich = start === "rich";
  return {
    stars: rich ? RICH_START.stars : STARTING_STARS,
    techs: rich ? [...RICH_START.techs] : [],
    collected: 0,
    explored: "0".repeat(size * size),
    wave: null,
    fell: null,
  };
}

function placeRealm(state: State, owner: number, capital: number, random: Random): void {
  const rich = state.options.start === "rich";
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

import type { SeatSetup } from "../../../sdk/game/contract.ts";
import { neighbours } from "../../../sdk/game/grid.ts";
import { at, clone } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { evenOutStarts, spawnResources } from "./economy/resources.ts";
import { FIGURES, isLand, RESOURCE_CHANCE, RICH_START, STARTING_STARS } from "./figures.ts";
import { PEOPLES } from "./kinds.ts";
import { classicLayout } from "./map/classic-layout.ts";
import type { Layout, Plan } from "./map/layout.ts";
import { peoplesLayout } from "./map/peoples-layout.ts";
import { revealAround } from "./map/sight.ts";
import { updateTerritory } from "./map/territory.ts";
import { buildingFigures, castleFigures, unitFigures } from "./tables/lookup.ts";
import { PEOPLES_FIGURES } from "./tables/peoples.ts";
import { beginRound } from "./turns/round.ts";
import type { Castle, Figures, Options, People, Realm, SoldierKind, State } from "./types.ts";

interface Edition {
  figures: Figures;
  layOut(plan: Plan, random: Random): Layout;
  /** If this is given, every capital starts with resources of this many points around it. */
  startingPoints?: number;
}

const EDITIONS: Record<Options["edition"], Edition> = {
  classic: { figures: FIGURES, layOut: classicLayout },
  peoples: { figures: PEOPLES_FIGURES, layOut: peoplesLayout, startingPoints: 14 },
};

export function setup(options: Options, seats: SeatSetup[], random: Random): State {
  const edition = EDITIONS[options.edition];
  const figures = clone(edition.figures);
  const teams = seats.map(({ team }) => team);
  const peoples = figures.peoples ? choosePeoples(options, seats, random) : [];
  const plan = { options, figures, teams, peoples };
  const { terrain, castles, capitals, lairs, ruins } = edition.layOut(plan, random);
  const state: State = {
    ...plan,
    size: options.size,
    terrain,
    territory: "",
    units: {},
    castles: {},
    buildings: {},
    resources: {},
    roads: {},
    ruins,
    round: 0,
    groups: teams.map(() => 0),
    contacts: [],
    done: [],
    realms: teams.map((_, seat) => newRealm(plan, seat)),
    serial: 0,
    history: {},
    ended: null,
  };
  for (const cell of castles) state.castles[cell] = newCastle(state, null, 1);
  for (const cell of lairs) {
    const lair = { kind: "lair", owner: null } as const;
    state.buildings[cell] = { ...lair, hp: buildingFigures(state, lair).hp };
  }
  for (const [seat, capital] of capitals.entries()) placeRealm(state, seat, capital, random);

  spawnResources(state, RESOURCE_CHANCE.atStart, random);
  updateTerritory(state, []);
  beginRound(state, random, []);
  // The first round has added resources of its own, so the starts are evened out after it has begun.
  if (edition.startingPoints) evenOutStarts(state, edition.startingPoints, random);
  return state;
}

/** The options come first, and then each player's own choice. The other seats draw from the peoples that are left. */
function choosePeoples({ peoples }: Options, seats: SeatSetup[], random: Random): People[] {
  const chosen = seats.map(({ faction }, seat) =>
    [peoples[seat], faction].flatMap((name) => PEOPLES.filter((one) => one === name)).at(0),
  );
  const left = random.shuffled(PEOPLES).filter((people) => !chosen.includes(people));
  return chosen.map((people) => people ?? at(left.splice(0, 1), 0));
}

function newRealm({ options: { start, size }, figures, peoples }: Plan, seat: number): Realm {
  const rich = start === "rich";
  const people = peoples[seat];
  const own = people && figures.peoples?.[people];
  return {
    stars:
      (rich ? RICH_START.stars : STARTING_STARS) +
      (own?.stars ?? 0) +
      seat * (figures.laterSeatStars ?? 0),
    techs: [...new Set([...(own ? [own.tech] : []), ...(rich ? RICH_START.techs : [])])],
    collected: 0,
    explored: "0".repeat(size * size),
    wave: null,
    fell: null,
  };
}

function newCastle(state: State, owner: number | null, level: number): Castle {
  return { owner, level, hp: castleFigures(state, { owner, level }).hp, capital: false, points: 0 };
}

function placeRealm(state: State, owner: number, capital: number, random: Random): void {
  const rich = state.options.start === "rich";
  const castle = newCastle(state, owner, rich ? RICH_START.tier : 1);
  state.castles[capital] = { ...castle, capital: true, serial: ++state.serial };

  const soldiers: readonly SoldierKind[] = rich ? RICH_START.soldiers : ["infantry"];
  for (const kind of soldiers) {
    const cell = random.pick(
      neighbours(state.size, capital).filter(
        (free) => isLand(state.terrain[free]) && !state.units[free],
      ),
    );
    const soldier = { kind, owner, hp: unitFigures(state, { kind, owner }).hp, home: capital };
    state.units[cell] = soldier;
    revealAround(state, owner, soldier, cell);
  }
}

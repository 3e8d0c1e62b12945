import type { Rejection, SeatSetup } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { WORM_NAMES } from "../../../sdk/game/side-view/worm-names.ts";
import {
  BASIC_WEAPONS,
  CRATE_CHANCES,
  CRATE_CONTENTS,
  LANDSCAPES,
  WEAPON_NAMES,
  WIND_SPREADS,
  WORLD,
} from "./figures.ts";
import { Simulation } from "./physics/simulation.ts";
import { piecesOf } from "./pieces.ts";
import { placeHazard, placeWorms } from "./placement.ts";
import { hpBySeat } from "./standing.ts";
import { groundOf } from "./terrain/ground.ts";
import { generate, imageLevel } from "./terrain/landscapes.ts";
import { startingPlaces } from "./terrain/places.ts";
import { beginTurn } from "./turns.ts";
import type { CratersTypes, Level, Options, Point, State, Team, Weapon } from "./types.ts";

/** Returns the seat of each worm. */
function seatsOfWorms({ worms, handicaps }: Options, seats: number): number[] {
  return Array.from({ length: seats }, (_, seat) =>
    Array<number>(handicaps?.[seat]?.worms ?? worms).fill(seat),
  ).flat();
}

function placesIn(level: Level, enough?: number): Point[] {
  return startingPlaces(groundOf(level, { changes: {} }), level.width, WORLD.water, enough);
}

export function checkSetup(options: Options, seats: number): Rejection<CratersTypes> | null {
  if (options.handicaps?.[0]?.passive) return { refused: "first_passive" };
  const needed = seatsOfWorms(options, seats).length;
  const room = options.image ? placesIn(imageLevel(options.image), needed).length : Infinity;
  return room < needed ? { refused: "image_crowded", params: { room, needed } } : null;
}

function teamOf({ figures }: Level, options: Options, { team }: SeatSetup, seat: number): Team {
  const { stock, passive = false } = options.handicaps?.[seat] ?? {};
  const countOf = (weapon: Weapon): number | null => {
    if (stock) return stock[weapon] === undefined ? 0 : stock[weapon];
    if (options.weapons === "endless") return null;
    const isLeftOut = options.weapons === "basics" && !BASIC_WEAPONS.includes(weapon);
    return isLeftOut ? 0 : figures.weapons[weapon].stock;
  };
  const counts = WEAPON_NAMES.map((weapon) => [weapon, countOf(weapon)]);
  return {
    alliance: team,
    passive,
    stock: Object.fromEntries(counts),
    record: { turns: 0, walked: 0, damage: 0, knockouts: 0, drownings: 0, barrels: 0, crates: 0 },
  };
}

/** Alliances alternate as far as they can, so that no side has all its turns in a row. */
function turnOrder(seats: SeatSetup[]): number[] {
  const earlierAllies = (seat: number): number =>
    seats.slice(0, seat).filter(({ team }) => team === at(seats, seat).team).length;
  const firstAlly = (seat: number): number =>
    seats.findIndex(({ team }) => team === at(seats, seat).team);
  return [...seats.keys()].sort(
    (a, b) => earlierAllies(a) - earlierAllies(b) || firstAlly(a) - firstAlly(b),
  );
}

/** Extra HP make up for shooting later. */
function startingHp({ figures }: Level, order: number[], seat: number): number {
  const lateness = order.indexOf(seat) / (order.length - 1);
  return figures.hp + Math.round(figures.lastSeatBonus * lateness);
}

function populate(sim: Simulation, options: Options, order: number[], random: Random): void {
  const seats = seatsOfWorms(options, order.length);
  const { world, level, ground } = sim;
  const places = placesIn(level);
  const names = random.shuffled(WORM_NAMES);
  for (const [index, place] of placeWorms(places, seats, level.width, random).entries()) {
    const [id, seat] = [sim.newId(), at(seats, index)];
    const hp = options.handicaps?.[seat]?.hp ?? startingHp(level, order, seat);
    const facing = place.x < level.width / 2 ? 1 : -1;
    world.worms[id] = { id, seat, name: at(names, index), ...place, hp, facing };
  }
  for (let index = 0; index < options.barrels + options.mines; index++) {
    const kind = index < options.barrels ? "barrel" : "mine";
    const place = placeHazard(kind, ground, places, piecesOf(sim), random);
    if (!place) continue;
    const id = sim.newId();
    world.items[id] =
      kind === "mine" ? { id, kind, armed: true, ...place } : { id, kind, ...place };
  }
}

export function setup(
  options: Options,
  seats: SeatSetup[],
  random: Random,
): { state: State; level: Level } {
  const worms = seatsOfWorms(options, seats.length).length;
  const landscape = options.landscape === "any" ? random.pick(LANDSCAPES) : options.landscape;
  const level = options.image ? imageLevel(options.image) : generate(landscape, worms, random);
  const state: State = {
    worms: {},
    items: {},
    changes: {},
    water: WORLD.water,
    wind: 0,
    teams: seats.map((seat, index) => teamOf(level, options, seat, index)),
    round: 1,
    turn: null,
    clock: 0,
    nextId: 1,
    rounds: options.rounds,
    floodRound: options.floodRound,
    history: {},
    bestShot: null,
    seats: seats.map(() => ({ lastWorm: 0, lastShot: null, outAt: null, resigned: false })),
    order: turnOrder(seats),
    windSpread: WIND_SPREADS[options.wind],
    crateChance: CRATE_CHANCES[options.crates],
    crateContents: CRATE_CONTENTS.filter(
      (content) =>
        content === "health" ||
        (options.weapons === "standard" &&
          (content !== "airStrike" || level.landscape !== "cavern")),
    ),
    ended: null,
  };
  const sim = new Simulation(state, level);
  populate(sim, options, state.order, random);
  state.history[1] = hpBySeat(state);
  beginTurn(state, sim, 0, random);
  return { state, level };
}

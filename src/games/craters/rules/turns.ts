// What happens between two turns: the water rises, a crate drops and the wind changes.
import { at } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { MOST } from "./figures.ts";
import { MATERIALS } from "./physics/bodies.ts";
import { distanceBetween } from "./physics/geometry.ts";
import type { Simulation } from "./physics/simulation.ts";
import { piecesOf } from "./pieces.ts";
import { add, sink } from "./reactions.ts";
import { checkEnd, endMatch, hpBySeat } from "./standing.ts";
import { safePlaces } from "./terrain/places.ts";
import type { State } from "./types.ts";
import { isPlaying, turnOf, wormsOf } from "./world.ts";

/** This many columns are tried for a crate, which lands at least `clearance` from anything else. */
const CRATE_DROP = { tries: 6, clearance: 34 };

function flood(sim: Simulation): void {
  const { world } = sim;
  world.water -= sim.level.figures.flood;
  sim.emit({ type: "flooded", water: world.water });
  for (const piece of piecesOf(sim)) if (piece.y > world.water) sink(sim, piece);
}

function beginRound(state: State, sim: Simulation): void {
  state.round++;
  // The clock moves on, so that a team that drowns now has outlasted one that the last shot beat.
  state.clock++;
  if (state.round >= state.floodRound) flood(sim);
  state.history[state.round] = hpBySeat(state);
  checkEnd(state);
}

function dropCrate(state: State, sim: Simulation, random: Random): void {
  const crates = Object.values(state.items).filter(({ kind }) => kind === "crate");
  if (crates.length >= MOST.crates || !random.chance(state.crateChance)) return;
  const pieces = piecesOf(sim);
  for (let tried = 0; tried < CRATE_DROP.tries; tried++) {
    const x = random.int(0, sim.level.width);
    const [place] = safePlaces(sim.ground, x, MATERIALS.crate.radius, state.water);
    if (!place || pieces.some((one) => distanceBetween(one, place) < CRATE_DROP.clearance))
      continue;
    add(sim, { id: sim.newId(), kind: "crate", holds: random.pick(state.crateContents), ...place });
    return;
  }
}

/** Gives the turn to the seat's next worm. */
export function beginTurn(state: State, sim: Simulation, seat: number, random: Random): void {
  const own = at(state.seats, seat);
  const worms = wormsOf(state, seat);
  const worm = (worms.find(({ id }) => id > own.lastWorm) ?? at(worms, 0)).id;
  const spread = state.windSpread;
  own.lastWorm = worm;
  state.wind = random.int(0, 2 * spread) + random.int(0, 2 * spread) - 2 * spread;
  state.turn = { seat, worm, walk: sim.level.figures.walk, used: null, built: false };
  sim.emit({ type: "turn", seat, worm, round: state.round, wind: state.wind });
}

/** Goes on from a finished turn to the next one, or ends the match. `sim` runs on `state`. */
export function passTurn(state: State, sim: Simulation, random: Random): void {
  const playing = (seats: number[]): number | undefined =>
    seats.find((seat) => isPlaying(state, seat));
  let seat = playing(state.order.slice(state.order.indexOf(turnOf(state).seat) + 1));
  state.turn = null;
  checkEnd(state);
  if (seat === undefined && !state.ended) {
    if (state.round >= state.rounds) endMatch(state, "limit");
    else beginRound(state, sim);
    seat = playing(state.order);
  }
  if (seat === undefined || state.ended) return;
  dropCrate(state, sim, random);
  beginTurn(state, sim, seat, random);
}

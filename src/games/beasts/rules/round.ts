// In a round, all beasts look and answer at once, and then move one after another.
import type { Context } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { COOL_DOWN, FOOD_ENERGY, foodFor, MARK } from "./figures.ts";
import { cellSeen, moveFor } from "./moves.ts";
import { checkForEnd, kill } from "./outcome.ts";
import type { BeastsTypes, Event, State } from "./types.ts";
import { arenaOf, isAlive, seatOn, setFood, sightOf } from "./world.ts";

interface Round extends Context<BeastsTypes> {
  state: State;
  events: Event[];
}

function recordSight({ state, level }: Round): void {
  for (const [seat, beast] of state.beasts.entries()) {
    if (!isAlive(beast)) continue;
    const sight = sightOf(state, seat, level.size);
    const { energy, answer } = beast;
    beast.last = { round: state.played + 1, energy, sight, answer, action: null, fault: null };
  }
}

function feed({ state, events }: Round, seat: number): void {
  at(state.beasts, seat).energy += FOOD_ENERGY;
  events.push({ type: "fed", seat, gain: FOOD_ENERGY });
}

function fight({ state, events }: Round, attacker: number, defender: number): void {
  const wins = at(state.beasts, attacker).energy >= at(state.beasts, defender).energy;
  const [winner, loser] = wins ? [attacker, defender] : [defender, attacker];
  const gain = at(state.beasts, loser).energy;
  at(state.beasts, winner).energy += gain;
  events.push({ type: "bit", seat: winner, gain }, { type: "eaten", seat: loser });
  events.push(kill(state, loser, winner));
}

/** Carries out the beast's answer. */
export function move(round: Round, seat: number): void {
  const { state, level, events } = round;
  const beast = at(state.beasts, seat);
  if (!isAlive(beast)) return;
  const { action, to, cost, fault } = moveFor(level.figures, beast.answer, beast.coolDown);
  if (beast.last) Object.assign(beast.last, { action, fault });
  beast.hiding = action === "hide";
  beast.coolDown = action === "sprint" ? COOL_DOWN : Math.max(0, beast.coolDown - 1);

  const cell = cellSeen(level.size, beast.cell, to);
  const occupant = seatOn(state, cell);
  beast.cell = cell;
  if (state.food[cell] === MARK.food) {
    setFood(state, cell, MARK.empty);
    feed(round, seat);
  }
  if (occupant >= 0 && occupant !== seat) fight(round, seat, occupant);
  if (!isAlive(beast)) return;
  beast.energy -= cost;
  if (beast.energy <= 0) events.push({ type: "starved", seat }, kill(state, seat, null));
}

function moveAll(round: Round): void {
  const { beasts } = round.state;
  for (const seat of round.random.shuffled([...beasts.keys()])) move(round, seat);
  for (const beast of beasts) beast.answer = null;
}

function dropFood(round: Round): void {
  const { state, random } = round;
  for (let left = foodFor(state.beasts.length).round; left > 0; left--) {
    const cell = random.int(0, state.food.length - 1);
    const seat = seatOn(state, cell);
    if (seat >= 0) feed(round, seat);
    else setFood(state, cell, MARK.food);
  }
}

/**
 * Stores the world as it is now, and publishes the older one that the next round's beasts are
 * shown.
 */
function recordArena({ state, level, events }: Round): void {
  state.played++;
  state.arenas[state.played] = arenaOf(state);
  delete state.arenas[state.played - level.figures.delay];
  const shown = state.arenas[state.played + 1 - level.figures.delay];
  if (!shown) return;
  state.chart[shown.round] = shown.energies.join();
  for (const [seat, diedIn] of shown.diedIn.entries()) {
    if (diedIn === shown.round)
      events.push({ type: "fell", seat, by: shown.eatenBy[seat] ?? null, live: false });
  }
}

export function tick(state: State, { level, random }: Context<BeastsTypes>): Event[] {
  if (++state.ticks < state.ticksPerRound) return [];
  state.ticks = 0;
  const round: Round = { state, level, random, events: [] };
  for (const stage of [recordSight, moveAll, dropFood, recordArena]) stage(round);
  checkForEnd(level.figures, state);
  return round.events;
}

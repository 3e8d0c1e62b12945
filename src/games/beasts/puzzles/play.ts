// Plays a puzzle's world with the arena's own rules for looking, moving, eating and fighting.
import { allCells } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { type Environment, NO_PROGRAMS } from "../../../sdk/game/programs.ts";
import { type Play, type Sentence, sentence } from "../../../sdk/game/puzzles.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { FIGURES, HERE, MARK } from "../rules/figures.ts";
import { cellSeen, indexSeen, moveFor, reachable } from "../rules/moves.ts";
import { environmentOf } from "../rules/programs/environment.ts";
import { move } from "../rules/round.ts";
import { newBeast } from "../rules/setup.ts";
import type { Beast, Level, State, View } from "../rules/types.ts";
import { view } from "../rules/view.ts";
import { isAlive, seatOn } from "../rules/world.ts";
import { type BeastPuzzleTypes, type Frame, PAINT, type Rival, type World } from "./world.ts";

/** The rules know only square worlds that wrap. A wall as thick as a beast can see closes one off. */
const BORDER = 2;

export class BeastPlay implements Play<BeastPuzzleTypes> {
  readonly level: Level;
  readonly environment: Environment;
  readonly #world: World;
  readonly #random: Random;
  readonly #state: State;
  readonly #beast: Beast;
  #round: Environment;
  #bumped: number | null = null;
  #mistake: Sentence | null = null;

  constructor(world: World, random: Random) {
    const { width, height, wraps } = world;
    const size = Math.max(width, height) + (wraps ? 0 : BORDER);
    this.level = { figures: FIGURES, size };
    this.#world = world;
    this.#random = random;
    const marks = allCells(size).map((cell): string =>
      cell % size < width && cell < size * height ? MARK.empty : PAINT.wall,
    );
    for (const cell of world.walls) marks[this.#inArena(cell)] = PAINT.wall;
    for (const cell of world.food) marks[this.#inArena(cell)] = MARK.food;
    const beasts = [{ cell: world.start, energy: world.energy }, ...world.rivals].map(
      ({ cell, energy }) => ({ ...newBeast(FIGURES, this.#inArena(cell)), energy }),
    );
    this.#state = {
      played: 0,
      ticksPerRound: 1,
      ticks: 0,
      food: marks.join(""),
      beasts,
      programRandom: [],
      arenas: {},
      chart: {},
      ended: null,
    };
    this.#beast = at(beasts, 0);
    this.#round = environmentOf(this.#state, 0, this.level, random);
    this.environment = {
      ...this.#round,
      ask: (word, operand) => this.#round.ask(word, operand),
    };
  }

  endRound(): void {
    const [state, beast] = [this.#state, this.#beast];
    const { to, fault } = moveFor(FIGURES, beast.answer, beast.coolDown);
    if (fault === "no_move" || fault === "tired")
      this.#mistake = sentence(`failure.${fault}`, { index: beast.answer ?? HERE });
    else if (state.food[cellSeen(this.level.size, beast.cell, to)] === PAINT.wall) {
      this.#bumped = to;
      this.#mistake = sentence("failure.wall");
    } else {
      this.#move(0);
      for (const [index, rival] of this.#world.rivals.entries()) this.#moveRival(index + 1, rival);
    }
    state.played++;
    this.#round = environmentOf(state, 0, this.level, this.#random);
  }

  frame(): Frame {
    const { played, beasts } = this.#state;
    const { size } = this.level;
    const inWorld = (cell: number): number =>
      Math.floor(cell / size) * this.#world.width + (cell % size);
    return {
      round: played,
      food: this.#foodLeft(),
      beasts: beasts.flatMap((beast, seat) =>
        isAlive(beast)
          ? { seat, cell: inWorld(beast.cell), energy: beast.energy, hiding: beast.hiding }
          : [],
      ),
      eatenBy: beasts.map(({ eatenBy }) => eatenBy),
      bumped: this.#bumped,
    };
  }

  ending(): "solved" | Sentence | null {
    if (this.#mistake) return this.#mistake;
    if (!isAlive(this.#beast))
      return sentence(this.#beast.eatenBy === null ? "failure.starved" : "failure.eaten");
    return this.#lack() ? null : "solved";
  }

  shortfall(): Sentence {
    return this.#lack() ?? sentence("failure.flag");
  }

  measures(): Record<string, number> {
    const { played } = this.#state;
    return { moves: played, energy: this.#beast.energy };
  }

  view(): View {
    return view(
      this.#state,
      { seat: 0, omniscient: false, owner: true, programs: NO_PROGRAMS },
      this.level,
    );
  }

  #lack(): Sentence | null {
    const { goal, flag } = this.#world;
    const { energy, cell } = this.#beast;
    if ("rounds" in goal)
      return this.#state.played < goal.rounds ? sentence("failure.rounds") : null;
    if ("energy" in goal)
      return energy < goal.energy
        ? sentence("failure.energy", { energy, count: goal.energy })
        : null;
    const count = goal.food ? this.#mealsLeft() : 0;
    if (count > 0) return sentence("failure.food", { count });
    return goal.flag && cell !== this.#inArena(flag ?? 0) ? sentence("failure.flag") : null;
  }

  #foodLeft(): number[] {
    return this.#world.food.filter((cell) => this.#state.food[this.#inArena(cell)] === MARK.food);
  }

  #mealsLeft(): number {
    const prey = this.#world.rivals.filter(
      ({ isPrey }, index) => isPrey && isAlive(at(this.#state.beasts, index + 1)),
    );
    return this.#foodLeft().length + prey.length;
  }

  #inArena(cell: number): number {
    const { width } = this.#world;
    return Math.floor(cell / width) * this.level.size + (cell % width);
  }

  #move(seat: number): void {
    move({ state: this.#state, level: this.level, random: this.#random, events: [] }, seat);
    at(this.#state.beasts, seat).answer = null;
  }

  #moveRival(seat: number, { moves, energy }: Rival): void {
    const [state, { size }] = [this.#state, this.level];
    const rival = at(state.beasts, seat);
    if (!isAlive(rival) || !isAlive(this.#beast)) return;
    const to =
      moves === "pounce"
        ? indexSeen(size, rival.cell, this.#beast.cell)
        : at(moves, state.played % moves.length);
    if (
      to === HERE ||
      !reachable(1).includes(to) ||
      seatOn(state, cellSeen(size, rival.cell, to)) > 0
    )
      return;
    // The move is paid for in advance, so that it cannot starve the rival.
    rival.energy += moveFor(FIGURES, to, 0).cost;
    rival.answer = to;
    this.#move(seat);
    if (isAlive(rival) && isAlive(this.#beast)) rival.energy = energy;
  }
}

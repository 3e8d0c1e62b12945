// A simulation plays one command out in fixed steps, and records what happens as events.
import { STEPS_PER_POINT } from "../figures.ts";
import { type Ground, groundOf } from "../terrain/ground.ts";
import type { Event, EventOf, Level, Point, World } from "../types.ts";
import { type Body, type Surroundings, surroundingsOf } from "./bodies.ts";
import { cellOf } from "./geometry.ts";

type Untimed<Timed> = Timed extends Event ? Omit<Timed, "at"> : never;

export interface Mover {
  id: number;
  how: EventOf<"moved">["how"];
  /** The path records this point, which `step` moves. */
  place: Point;
  /** A mover in free flight has a body, whose speed a blast adds to. */
  body?: Body;
  /** Moves by one step. Once the motion is over, it returns what happens then. */
  step(): (() => void) | null;
}

export class Simulation {
  readonly world: World;
  readonly level: Level;
  readonly ground: Ground;
  readonly events: Event[] = [];
  /** This is the damage that has not been taken off the worms' HP yet, by worm. */
  readonly damage = new Map<number, number>();
  /** These are the ids of the explosives that are about to go off. */
  readonly triggered = new Set<number>();
  readonly #moving = new Map<number, { mover: Mover; event: EventOf<"moved"> }>();
  #timers: { due: number; run(): void }[] = [];

  /** The simulation changes `world`. */
  constructor(world: World, level: Level) {
    this.world = world;
    this.level = level;
    this.ground = groundOf(level, world);
  }

  get surroundings(): Surroundings {
    return surroundingsOf(this.level, this.world, this.ground);
  }

  emit(event: Untimed<Event>): void {
    this.events.push({ ...event, at: this.world.clock });
  }

  newId(): number {
    return this.world.nextId++;
  }

  after(steps: number, run: () => void): void {
    this.#timers.push({ due: this.world.clock + steps, run });
  }

  moverOf(id: number): Mover | undefined {
    return this.#moving.get(id)?.mover;
  }

  /** Starts a motion, which replaces any other of the same thing. */
  start(mover: Mover): void {
    const { id, how } = mover;
    this.stop(id);
    const { x, y } = cellOf(mover.place);
    const at = this.world.clock;
    const event: EventOf<"moved"> = { type: "moved", id, how, steps: 0, path: [x, y], at };
    this.events.push(event);
    this.#moving.set(id, { mover, event });
  }

  stop(id: number): void {
    const moving = this.#moving.get(id);
    if (!moving) return;
    this.#moving.delete(id);
    if (moving.event.steps % STEPS_PER_POINT !== 0) record(moving.event, moving.mover.place);
  }

  /** Runs until nothing moves and no timer is left. */
  run(): void {
    while (this.#moving.size > 0 || this.#timers.length > 0) this.#step();
  }

  #step(): void {
    const clock = ++this.world.clock;
    const endings: (() => void)[] = [];
    // Everything moves before anything explodes, so that each path is in step with the clock.
    for (const { mover, event } of [...this.#moving.values()]) {
      if (this.moverOf(mover.id) !== mover) continue;
      const ending = mover.step();
      if (++event.steps % STEPS_PER_POINT === 0) record(event, mover.place);
      if (!ending) continue;
      this.stop(mover.id);
      endings.push(ending);
    }
    const due = this.#timers.filter((timer) => timer.due <= clock);
    if (due.length > 0) this.#timers = this.#timers.filter((timer) => timer.due > clock);
    for (const ending of endings) ending();
    for (const timer of due) timer.run();
  }
}

function record({ path }: EventOf<"moved">, place: Point): void {
  const { x, y } = cellOf(place);
  path.push(x, y);
}

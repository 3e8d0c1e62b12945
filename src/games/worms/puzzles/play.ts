// Plays a puzzle's world with the game's own rules. Only the pupil's worm has turns.
import { at, clone } from "../../../sdk/game/json.ts";
import type { Environment, Meter } from "../../../sdk/game/programs.ts";
import { type Play, type Sentence, sentence } from "../../../sdk/game/puzzles.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { WORM_NAMES } from "../../../sdk/game/side-view/worm-names.ts";
import type { ActionContext } from "../rules/actions/effects.ts";
import { environmentOf } from "../rules/programs/environment.ts";
import type { Level, State, View, Worm } from "../rules/types.ts";
import { view } from "../rules/view.ts";
import { add, all, has } from "../rules/world.ts";
import type { Frame, World, WormPuzzleTypes } from "./world.ts";

/** A turn starts with this many AP. They give the bazooka a range of about 11 m, and a jump one of 5 m. */
const AP = 555;
const HP = 100;

function stateOf({ level, start, friends, targets, food }: World): State {
  const state: State = {
    worms: {},
    food: {},
    projectiles: {},
    nextId: 1,
    teams: [0, 1].map(() => ({ roster: null, out: null })),
    round: 1,
    rounds: 1,
    turn: { seat: 0, worm: 1, wizard: false },
    ended: null,
    history: {},
  };
  for (const [index, disc] of [start, ...friends, ...targets].entries()) {
    const seat = Number(index > friends.length);
    const heading = disc.x > start.x ? Math.PI : 0;
    const [id, name, hp] = [state.nextId++, at(WORM_NAMES, index), index === 0 ? HP : 1];
    add(state, level, { kind: "worm", id, name, seat, ...disc, heading, hp, ap: AP, played: 1 });
  }
  for (const disc of food)
    add(state, level, { kind: "food", id: state.nextId++, ...disc, poisoned: false });
  return state;
}

export class WormPlay implements Play<WormPuzzleTypes> {
  readonly level: Level;
  readonly environment: Environment;
  readonly #world: World;
  readonly #context: ActionContext;
  readonly #worm: Worm;
  #actions = 0;
  /** The events from this index on have not been in a frame yet. */
  #unseen = 0;

  constructor(world: World, random: Random, meter: Meter) {
    const state = stateOf(world);
    const worm = at(state.worms, 1);
    this.level = world.level;
    this.#world = world;
    this.#worm = worm;
    this.#context = { state, level: world.level, random, events: [], weapons: [world.weapon] };
    const environment = environmentOf(this.#context, () => false, meter);
    this.environment = {
      ...environment,
      act: (word, argument) => {
        this.#actions++;
        return environment.act(word, argument);
      },
      perform: (command) => {
        this.#actions++;
        return environment.perform(command);
      },
    };
  }

  endRound(): void {
    if (has(this.#context.state, this.#worm)) this.#worm.ap = AP;
  }

  frame(): Frame {
    const { events } = this.#context;
    const frame = clone({
      view: this.view(),
      events: events.slice(this.#unseen),
      shotsLeft: this.#shotsLeft(),
    });
    // The rules add a step to the previous event if that is a walk, which would hide it from the next frame.
    if (events.at(-1)?.type === "walked") events.pop();
    this.#unseen = events.length;
    return frame;
  }

  ending(): "solved" | Sentence | null {
    const { state } = this.#context;
    const { friends, goal } = this.#world;
    if (!has(state, this.#worm)) return sentence("failure.lost");
    if (all(state, "worm").filter(({ seat }) => seat === 0).length <= friends.length)
      return sentence("failure.friend");
    const count = this.#left();
    if (count === 0) return "solved";
    return goal === "targets" && this.#shotsLeft() === 0
      ? sentence("failure.shots", { count })
      : null;
  }

  shortfall(): Sentence {
    return sentence(`failure.${this.#world.goal}`, { count: this.#left() });
  }

  measures(): Record<string, number> {
    const misses = this.#world.shots - this.#shotsLeft() - this.#world.targets.length;
    return { actions: this.#actions, misses };
  }

  view(): View {
    return view(this.#context.state, { seat: 0, omniscient: false, owner: true });
  }

  #left(): number {
    const { state } = this.#context;
    if (this.#world.goal === "food") return all(state, "food").length;
    return all(state, "worm").filter(({ seat }) => seat === 1).length;
  }

  #shotsLeft(): number {
    return this.#world.shots - this.#context.events.filter(({ type }) => type === "fired").length;
  }
}

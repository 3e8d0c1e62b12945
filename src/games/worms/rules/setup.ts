import type { Rejection, SeatSetup } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { WORM_NAMES } from "../../../sdk/game/side-view/worm-names.ts";
import { FOOD, LANDSCAPES, maxApOf, START, WORM } from "./figures.ts";
import { wrapped } from "./physics/geometry.ts";
import { sceneLevel, sceneRefusal, sceneSeats } from "./scenes.ts";
import type { Scene } from "./schemas.ts";
import { dropped, levelOf } from "./terrain/collision.ts";
import { generate } from "./terrain/landscapes.ts";
import { ledgesOf } from "./terrain/ledges.ts";
import { hpByTeam } from "./turns.ts";
import type { Level, Options, State, WormsTypes } from "./types.ts";
import { add } from "./world.ts";

type Placements = Pick<Scene, "worms" | "food"> & { seats: number[] };

function imageLevel({ columns, height, edges }: NonNullable<Options["image"]>): Level {
  return levelOf("custom", columns, height / edges.length, edges);
}

export function checkSetup(
  { scene, image, worms }: Options,
  seats: number,
): Rejection<WormsTypes> | null {
  if (scene && image) return { refused: "scene_and_image" };
  if (scene) {
    const teams = new Set(sceneSeats(scene)).size;
    return teams === seats
      ? sceneRefusal(scene)
      : { refused: "scene_seats", params: { teams, seats } };
  }
  const room = image ? ledgesOf(imageLevel(image)).length : Infinity;
  const needed = worms * seats;
  return room < needed ? { refused: "image_crowded", params: { room, needed } } : null;
}

function levelFor(options: Options, teams: number, random: Random): Level {
  if (options.scene) return sceneLevel(options.scene);
  if (options.image) return imageLevel(options.image);
  const landscape = options.landscape === "any" ? random.pick(LANDSCAPES) : options.landscape;
  return generate(landscape, teams * options.worms, random);
}

/**
 * Spreads the worms evenly from left to right with the teams mixed, and puts food on the ledges
 * between them.
 */
function scatter(level: Level, teams: number, each: number, random: Random): Placements {
  const ledges = ledgesOf(level);
  const count = teams * each;
  const share = ledges.length / count;
  const taken = Array.from({ length: count }, (_, place) =>
    at(ledges, Math.floor(share * (place + 0.5)) + (share >= 4 ? random.int(-1, 1) : 0)),
  );
  const worms = random.shuffled(taken).map((ledge) => {
    const radius = WORM.smallest + (WORM.largestAtStart - WORM.smallest) * random.float();
    const heading = ledge.x < level.width / 2 ? 0 : Math.PI;
    return { ...dropped(level, { ...ledge, radius }), heading };
  });
  const free = random.shuffled(ledges.filter((ledge) => !taken.includes(ledge)));
  const food = free
    .slice(0, count + 2)
    .map((ledge) => dropped(level, { ...ledge, radius: FOOD.radius }));
  return { worms, food, seats: worms.map((_, index) => index % teams) };
}

export function setup(
  options: Options,
  seats: SeatSetup[],
  random: Random,
): { state: State; level: Level } {
  const { scene } = options;
  const level = levelFor(options, seats.length, random);
  const placements: Placements = scene
    ? { ...scene, seats: sceneSeats(scene) }
    : scatter(level, seats.length, options.worms, random);
  const start = START[options.startHp];
  const state: State = {
    worms: {},
    food: {},
    projectiles: {},
    nextId: 1,
    teams: seats.map(() => ({ roster: null, out: null })),
    round: 1,
    rounds: options.rounds ?? start.rounds,
    turn: { seat: 0, worm: 1, wizard: true },
    ended: null,
    history: {},
  };
  const names = random.shuffled(
    WORM_NAMES.filter((name) => !placements.worms.some((worm) => worm.name === name)),
  );
  for (const [index, worm] of placements.worms.entries()) {
    const { x, y, radius } = worm;
    const seat = at(placements.seats, index);
    add(state, level, {
      kind: "worm",
      id: state.nextId++,
      name: worm.name ?? names.pop() ?? "",
      seat,
      x,
      y,
      radius,
      heading: wrapped(worm.heading),
      // The first worm's turn has begun, so it heals. In a scene, its HP already include that.
      hp:
        worm.hp ??
        random.int(start.least, start.most) + (index === 0 && !scene ? level.figures.heal : 0),
      ap: worm.ap ?? maxApOf(level.figures, worm),
      played: index === 0 ? 1 : 0,
    });
  }
  for (const { x, y, poisoned = false } of placements.food)
    add(state, level, { kind: "food", id: state.nextId++, x, y, radius: FOOD.radius, poisoned });
  state.history[1] = hpByTeam(state);
  return { state, level };
}

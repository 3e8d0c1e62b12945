import { expect } from "vitest";
import { craters } from "../../../src/games/craters/index.ts";
import { WORLD, WORM_RADIUS } from "../../../src/games/craters/rules/figures.ts";
import { groundOf } from "../../../src/games/craters/rules/terrain/ground.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { edgesOf } from "../../../src/sdk/game/side-view/edges.ts";

/** The floor's surface is at this y, and a worm on it is at `STANDING`. */
export const FLOOR = 560;
export const STANDING = FLOOR - WORM_RADIUS - 1;
const WIDTH = 1000;

/**
 * Starts a match without wind in which every weapon is endless. `worms` holds [seat, x, hp?] for each
 * worm, whose ids count from 1. `boxes` lists the ground as [left, top, right, bottom].
 */
export function matchWith(
  worms,
  { boxes = [[0, FLOOR, WIDTH, WORLD.height]], items = [], teams, ...more } = {},
) {
  const random = Random.seeded("fixture");
  const seats = [...new Set(worms.map(([seat]) => seat))].map((seat) => ({
    team: teams?.[seat] ?? seat,
  }));
  const quiet = {
    landscape: "hills",
    weapons: "endless",
    wind: "off",
    crates: "none",
    mines: 0,
    barrels: 0,
  };
  const { state, level: generated } = craters.setup(
    craters.options.parse({ ...quiet, ...more }),
    seats,
    random,
  );
  const edges = Array.from({ length: WORLD.height }, (_, y) => {
    const crossed = boxes.filter(([, top, , bottom]) => y >= top && y < bottom);
    return crossed.length
      ? edgesOf(WIDTH, (x) => crossed.some(([left, , right]) => x >= left && x < right))
      : [];
  });
  const level = { ...generated, width: WIDTH, edges };
  const ground = () => groundOf(level, state);
  const restingY = (x, radius) => {
    let y = WORLD.roof + 20;
    while (!ground().supports({ x, y }, radius)) y++;
    return y;
  };
  state.worms = Object.fromEntries(
    worms.map(([seat, x, hp = 100], index) => {
      const id = index + 1;
      return [id, { id, seat, name: `Worm ${id}`, x, y: restingY(x, WORM_RADIUS), hp, facing: 1 }];
    }),
  );
  for (const item of items) {
    const id = state.nextId++;
    state.items[id] = { id, y: restingY(item.x, item.kind === "mine" ? 4 : 8), ...item };
  }

  const attempt = (command) =>
    craters.apply(state, state.turn.seat, craters.commands.parse(command), { level, random });
  const play = (command) => {
    const outcome = attempt(command);
    expect(outcome).toHaveProperty("events");
    return outcome.events;
  };
  return {
    state,
    level,
    ground,
    attempt,
    play,
    fire: (weapon, aim) => play({ type: "fire", weapon, ...aim }),
    walk: (direction, steps) => play({ type: "walk", direction, steps }),
    pass: () => play({ type: "endTurn" }),
    resign: (seat) => craters.resign(state, seat, { level, random }),
    hp: (id) => state.worms[id]?.hp ?? 0,
  };
}

export function only(events, type) {
  return events.filter((event) => event.type === type);
}

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { routeOf } from "../../../src/games/worms/board/forecast.ts";
import { checkScene, readScene } from "../../../src/games/worms/board/options/scene-faults.ts";
import { duration, frameAt, viewAt } from "../../../src/games/worms/board/timeline.ts";
import { eatingWarning, walkingWarning } from "../../../src/games/worms/board/warnings.ts";
import { worms } from "../../../src/games/worms/index.ts";
import { FIGURES } from "../../../src/games/worms/rules/figures.ts";
import { sceneRefusal } from "../../../src/games/worms/rules/scenes.ts";
import { scene as sceneSchema } from "../../../src/games/worms/rules/schemas.ts";
import { outlineOf } from "../../../src/sdk/board/side-view/landscape/outline.ts";
import { edgesOf } from "../../../src/sdk/game/side-view/edges.ts";
import { SPECTATOR } from "../../../src/sdk/game/viewers.ts";

test("the drawn outline encloses as much ground as there is", async () => {
  const grids = fc.array(fc.array(fc.boolean(), { minLength: 6, maxLength: 6 }), { maxLength: 6 });
  const property = fc.property(grids, (grid) => {
    const loops = outlineOf(grid.map((row) => edgesOf(6, (column) => row[column])));
    const strips = loops.flatMap((loop) => loop.map(({ x, y }, i) => x * (y - loop.at(i - 1).y)));
    expect(strips.reduce((sum, strip) => sum + strip, 0)).toBe(grid.flat().filter(Boolean).length);
  });
  await fc.assert(property, { seed: 4 });
});

test("animated events leave every worm where the next view has it", () => {
  const seats = [{ bot: worms.bots.hard }, { bot: worms.bots.easy }];
  const match = new LocalMatch(worms, { landscape: "islands" }, seats, "animation");
  const measurements = (world) =>
    Object.values(world.worms).flatMap(({ x, y, radius, hp }) => [x, y, radius, hp]);
  while (!match.result) {
    const before = structuredClone(match.view(SPECTATOR));
    const events = match.step();
    const expected = measurements(match.state).map((value) => expect.closeTo(value, 2));
    expect(measurements(frameAt(FIGURES, before, events, duration(events) + 1))).toEqual(expected);
  }
});

test("the panels show a hit only once the shot has landed", () => {
  const seats = [{ bot: worms.bots.hard }, { bot: worms.bots.hard }];
  const match = new LocalMatch(worms, { landscape: "hills" }, seats, "panels");
  let before;
  let events = [];
  while (
    !events.some(({ type }) => type === "fired") ||
    !events.some(({ type }) => type === "hp")
  ) {
    before = structuredClone(match.view(SPECTATOR));
    events = match.step();
  }
  const view = match.view(SPECTATOR);
  const teamsAt = (time) => viewAt(before, view, frameAt(FIGURES, before, events, time)).teams;
  expect(view.teams).not.toEqual(before.teams);
  expect(teamsAt(0)).toEqual(before.teams);
  expect(teamsAt(duration(events))).toEqual(view.teams);
});

function sceneMatch(map, ann, food = []) {
  const at = (name, x, more) => ({ name, x, y: 1.31, radius: 0.3, heading: 0, ...more });
  const scene = { map, worms: [at("Ann", ann.x, ann), at("Foe", 5.5)], food };
  const match = new LocalMatch(worms, { scene }, [{}, {}], "warnings");
  return [match.view(SPECTATOR), match.level, match.state.worms[1]];
}

test("the board warns before a worm eats where it has no room to grow", () => {
  const warningAt = (y, map) =>
    eatingWarning(...sceneMatch(map, { x: 1.5, y, radius: 0.48 }, [{ x: 1.5, y: 1.21 }]));
  expect(warningAt(1.5, ["......", "###...", "......", "######"])).toBe("warning.burst");
  expect(warningAt(1.5, ["......", "......", "......", "######"])).toBeNull();
});

test("the board warns before a fall that could kill, and not before one that only hurts", () => {
  const map = ["......", "#.....", "......", "......", "......", "######"];
  const warningWith = (hp) => {
    const [view, level, worm] = sceneMatch(map, { x: 1.05, y: 5.31, hp });
    return walkingWarning(routeOf(view, level, worm, 0.3));
  };
  expect([warningWith(9), warningWith(50)]).toEqual(["warning.fall", null]);
});

test("the set-up form accepts exactly the scenes that the server does", () => {
  const worm = { x: 1.5, y: 1.31, radius: 0.3, heading: 0, name: "Ann", team: 1, hp: 9, ap: 9 };
  const food = { x: 2.5, y: 1.21, poisoned: true };
  const sound = { map: ["....", "....", "####"], cellSize: 1, worms: [worm], food: [food] };
  const numbers = [-7, -1, 0, 0.005, 0.24, 0.3, 1, 1.5, 7, 11, 1e9, 1e9 + 1];
  const texts = ["", "ann", "Bob", "B".repeat(41)];
  const values = [undefined, null, true, {}, [], [3], ["..", "#"], ["x"], ...numbers, ...texts];
  const variantsOf = (entry) =>
    [...Object.keys(entry), "colour"].flatMap((key) =>
      values.map((value) => ({ ...entry, [key]: value })),
    );
  const scenes = [
    ...variantsOf(sound),
    ...variantsOf(worm).map((one) => ({ ...sound, worms: [one] })),
    ...variantsOf(food).map((one) => ({ ...sound, food: [one] })),
  ];
  for (const scene of JSON.parse(JSON.stringify(scenes))) {
    const { data } = sceneSchema.safeParse(scene);
    const expected = data && !sceneRefusal(data) ? data : expect.any(String);
    expect(
      checkScene(scene, (key) => key),
      JSON.stringify(scene),
    ).toEqual(expected);
  }
});

test("a scene's file is refused at its line, and an uneven map at its row", () => {
  const say = (key, params) => `${key} ${JSON.stringify(params)}`;
  expect(readScene('{\n  "map": [x]\n}', say)).toBe('setup.scene.broken {"line":2,"column":11}');
  const uneven = { map: ["..", "..", "###"], worms: [{ x: 1, y: 1, radius: 1, heading: 0 }] };
  expect(readScene(JSON.stringify(uneven), say)).toBe('setup.scene.uneven {"number":3,"width":2}');
  expect(sceneSchema.safeParse(uneven).error.issues[0].path).toEqual(["map", 2]);
});

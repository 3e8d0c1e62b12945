import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { IsoGrid } from "../../src/sdk/board/isometric/iso-grid.ts";
import { infantryman } from "../../src/sdk/board/models/soldiers.ts";
import { render } from "../../src/sdk/board/renderer/render.ts";
import { covers } from "../../src/sdk/board/renderer/silhouette.ts";
import { FLAT, meshOf, SCENERY, UNIT } from "../../src/sdk/board/solids/model.ts";
import { project } from "../../src/sdk/board/solids/projection.ts";
import { box } from "../../src/sdk/board/solids/shapes.ts";
import { colourOf, symbolOf } from "../../src/sdk/board/teams.ts";

const rendered = (parts, style = FLAT, scale = 1) =>
  render(meshOf({ style, parts: () => parts }), scale);

/** Returns the RGBA values of the pixel that shows a point of the model. */
function pixelAt({ left, top, width, pixels }, point) {
  const [x, y] = project(point);
  const index = 4 * ((Math.floor(y) - top) * width + Math.floor(x) - left);
  return [...pixels.slice(index, index + 4)];
}

const cube = box("#808080", [0, 0, 0], [40, 40, 40]);

test("the sun stands at the upper left, and shade is violet", () => {
  const image = rendered(cube);
  const [top, left, right] = [
    [0, 0, 40],
    [0, 20, 20],
    [20, 0, 20],
  ].map((point) => pixelAt(image, point));
  expect(top[0]).toBeGreaterThan(left[0]);
  expect(left[0]).toBeGreaterThan(right[0]);
  expect(right[2]).toBeGreaterThan(right[0]);
  expect([top[3], left[3], right[3]]).toEqual([255, 255, 255]);
});

test("the nearer solid is seen, in whichever order they are listed", () => {
  const near = box("#ff0000", [25, 25, 0], [30, 30, 60]);
  const [one, other] = [rendered([cube, near]), rendered([near, cube])];
  expect(one.pixels).toEqual(other.pixels);
  expect(pixelAt(one, [25, 25, 60])[1]).toBe(0);
});

test("a solid casts a shadow on another, and a soft one on the ground to its right", () => {
  const floor = box("#808080", [0, 0, -2], [200, 200, 2]);
  const image = rendered([cube, floor]);
  expect(pixelAt(image, [12, -45, 0])[0]).toBeLessThan(pixelAt(image, [12, 60, 0])[0] - 15);
  const [, , , opacity] = pixelAt(rendered(cube, SCENERY), [26, -24, 0]);
  expect(opacity).toBeGreaterThan(20);
  expect(opacity).toBeLessThan(100);
});

test("only a unit has an outline", () => {
  const hasInk = ({ pixels }) =>
    pixels.some((_, at) => at % 4 === 0 && pixels.slice(at, at + 4).join() === "45,36,64,255");
  expect([UNIT, SCENERY].map((style) => hasInk(rendered(cube, style)))).toEqual([true, false]);
});

test.each([0.3, 1.2])("at scale %d, a silhouette covers the body and not the shadow", (scale) => {
  const { silhouette } = rendered(cube, SCENERY, scale);
  expect(covers(silhouette, 0, -20)).toBe(true);
  expect(covers(silhouette, 36, 0)).toBe(false);
  expect(covers(silhouette, 0, -60)).toBe(false);
});

test("seats differ by their symbol as well as their colour", () => {
  const seats = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  const whiteParts = (seat) =>
    JSON.stringify(
      meshOf(infantryman, seat).solids.filter(({ rgb }) => rgb.join() === "255,255,255"),
    );
  for (const look of [whiteParts, symbolOf, colourOf])
    expect(new Set(seats.map(look)).size).toBe(seats.length);
});

function modelsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return typeof value.parts === "function" ? [value] : Object.values(value).flatMap(modelsIn);
}

test("every model has a name of its own, and renders", async () => {
  const files = readdirSync("src", { recursive: true }).filter((path) =>
    /board.models.*\.ts$/.test(path),
  );
  const modules = await Promise.all(files.map((path) => import(resolve("src", path))));
  const models = [...new Set(modules.flatMap(modelsIn))];
  expect(models.length).toBeGreaterThan(30);
  expect(new Set(models.map(({ name }) => name)).size).toBe(models.length);
  for (const model of models) {
    const { pixels } = render(meshOf(model, 1, "left"), 0.3);
    expect(
      pixels.some((value, at) => at % 4 === 3 && value === 255),
      model.name,
    ).toBe(true);
  }
});

test("a point anywhere on a tile picks that tile, and a small area around it lists the tile", () => {
  const grid = new IsoGrid(16);
  const [index, offset] = [fc.integer({ min: -3, max: 18 }), fc.integer({ min: -49, max: 49 })];
  fc.assert(
    fc.property(index, index, offset, offset, fc.constantFrom(0, -28), (x, y, dx, dy, height) => {
      const point = grid.pointOf({ x: x + dx / 100, y: y + dy / 100 }, height);
      const picked = grid.tileUnder(point, height);
      expect([picked.x + 0, picked.y + 0]).toEqual([x, y]);
      const area = { left: point.x, top: point.y, right: point.x + 1, bottom: point.y + 1 };
      expect(grid.tilesIn(area, 50).some((tile) => tile.x === x && tile.y === y)).toBe(true);
    }),
    { seed: 1 },
  );
});

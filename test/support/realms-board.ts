import { SEA_LEVEL } from "../../src/sdk/board/isometric/ground.ts";
import { IsoGrid } from "../../src/sdk/board/isometric/iso-grid.ts";
import { tapWorld } from "./browser.ts";

/** Returns the point of the world in the middle of a cell's surface. */
export function pointOfCell({ size, terrain }, cell) {
  const grid = new IsoGrid(size);
  return grid.pointOf(grid.tileOf(cell), terrain[cell] === "~" ? SEA_LEVEL : 0);
}

/** Taps a cell once its art is there. `up` is how many units above the ground the finger lands. */
export async function tapCell(page, view, cell, up = 0) {
  const { x, y } = pointOfCell(view, cell);
  await page.locator(".viewport > canvas[data-art=all]").waitFor();
  await tapWorld(page, x, y - up);
}

/** Returns an API client for the seat that a page has. */
export async function seatOf(site, page) {
  const id = page.url().split("/").pop();
  const keys = await page.evaluate(
    (name) => JSON.parse(localStorage.getItem(name)),
    `matchstick:match:${id}`,
  );
  return site.viewer(id, keys.token);
}

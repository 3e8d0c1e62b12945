import { expect } from "vitest";
import { SEA_LEVEL } from "../../src/sdk/board/isometric/ground.ts";
import { IsoGrid } from "../../src/sdk/board/isometric/iso-grid.ts";
import { button, tapWorld } from "./browser.ts";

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

export async function followHints(page, until) {
  const [hint, follow] = [button(page, "Hint"), button(page, "Do it")];
  while (!(await until.isVisible())) {
    const toast = await page.evaluate(() => {
      const buttons = [...document.querySelectorAll('.dock button:not([aria-disabled="true"])')];
      const named = (name) => buttons.find(({ textContent }) => textContent === name);
      (named("Do it") ?? named("Hint"))?.click();
      return document.querySelector(".toasts").textContent;
    });
    expect(toast, "no hint is refused").toMatch(/^$|chose the seed/);
    await until.or(follow).or(hint).first().waitFor();
  }
}

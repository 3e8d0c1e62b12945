// Helps tests and benchmarks to reach a late moment of an Epochs match, and to touch its map.
import { setTimeout as sleep } from "node:timers/promises";
import { Island } from "../../src/games/epochs/board/layout.ts";
import { onScreen } from "./browser.ts";

/** Lets a bot play the first seat in a hurry until about `step`, and then hands the seat back. */
export async function playUntil(match, step) {
  const [player] = match.players;
  await player.post("stand-in", { on: true });
  await match.host.post("hurry");
  while ((await match.spectator.read()).view.step < step) await sleep(5);
  await player.post("stand-in", { on: false });
}

/** Returns where a place of a sector is on the page. */
export function pointOf(page, level, sector, spot = "tower") {
  const { x, y } = new Island(level).placeOf(sector, spot);
  return onScreen(page, x, y - 20);
}

/** Drags a finger between two points of the page. `beforeLifting` runs while it rests on the second. */
export async function dragFinger(page, from, to, beforeLifting) {
  const tools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    tools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: from.x, y: from.y });
  for (const part of [0.25, 0.5, 1])
    await touch("touchMove", {
      x: from.x + (to.x - from.x) * part,
      y: from.y + (to.y - from.y) * part,
    });
  await beforeLifting?.();
  await touch("touchEnd");
  await tools.detach();
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

// Plays Craters' board by touch, as a player would.
import { handleOf } from "../../src/games/craters/board/controls/aim.ts";
import { chestOf } from "../../src/games/craters/rules/physics/geometry.ts";
import { afterDoubleTap, button, onScreen } from "./browser.ts";

/** Resolves once it is the player's turn, and the board has shown all that came before. */
export function untilReady(page) {
  return page.locator(".side-dock[aria-busy=false]").waitFor({ timeout: 90_000 });
}

/** Puts a finger down, moves it through the further points, and lifts it once `whileDown` is done. */
export async function touch(page, [first, ...rest], whileDown) {
  const tools = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    tools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(({ x, y }) => ({ x, y })),
    });
  await afterDoubleTap(page, first);
  await send("touchStart", first);
  for (const point of rest) await send("touchMove", point);
  await whileDown?.();
  await send("touchEnd");
  await tools.detach();
}

export async function hold(page, name, whileDown) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  await touch(page, [{ x: x + width / 2, y: y + height / 2 }], whileDown);
}

/** Drags from the worm to where the handle belongs for a shot. */
export async function dragAim(page, worm, shot) {
  const from = await onScreen(page, chestOf(worm).x, chestOf(worm).y);
  const zoom = Number(
    (await page.getByRole("application").getAttribute("data-camera")).split(" ")[2],
  );
  const handle = handleOf(worm, shot, 1 / zoom);
  const to = await onScreen(page, handle.x, handle.y);
  await touch(page, [from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to]);
}

export async function chooseWeapon(page, name) {
  await page.locator(".side-dock > .dock-row > button").first().tap();
  await button(page.getByRole("dialog"), new RegExp(`^${name}`)).tap();
}

// What a test does with a page, built on the few things that both drivers can do.
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Key } from "selenium-webdriver";
import { vi } from "vitest";
import { afterDoubleTap } from "../support/browser.ts";

/** Resolves with the first truthy result of `read`. */
export function until(read, description = String(read)) {
  const check = async () => (await read()) || Promise.reject(new Error(`Never: ${description}`));
  return vi.waitFor(check, { timeout: 60_000, interval: 50 });
}

/**
 * This runs in the page. It returns the middle of the first visible element that fits. With `toTap`,
 * the element must also be enabled, at rest and uncovered.
 */
async function locate(selector, pattern, toTap) {
  const textOf = (one) => (one.getAttribute("aria-label") ?? one.textContent).trim();
  const found = [...document.querySelectorAll(selector)].filter(
    (one) => one.getClientRects().length > 0 && new RegExp(pattern).test(textOf(one)),
  );
  const middleOf = (one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  if (!toTap) return found[0] && middleOf(found[0]);
  for (const one of found) {
    const isHit = ({ x, y }) => one.contains(document.elementFromPoint(x, y));
    if (!isHit(middleOf(one))) one.scrollIntoView({ block: "center", inline: "center" });
    const before = middleOf(one);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const { x, y } = middleOf(one);
    const isEnabled = !one.matches(":disabled, [aria-disabled=true]");
    if (isEnabled && x === before.x && y === before.y && isHit(before)) return before;
  }
}

/** This runs in the page. It returns where a point of the world is, if the camera is at rest. */
async function worldToPage(x, y) {
  const canvas = document.querySelector(".viewport > canvas[data-camera]");
  const { camera } = canvas.dataset;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  if (camera !== canvas.dataset.camera) return;
  const [left, top, zoom] = camera.split(" ").map(Number);
  const box = canvas.getBoundingClientRect();
  return { x: box.x + (x - left) * zoom, y: box.y + (y - top) * zoom };
}

const patternOf = (text) => text.source ?? `^${text.replace(/[^\w ]/g, "\\$&")}$`;

export function pageOf(driver, name, origin) {
  const pointer = (actions) =>
    driver.act({
      type: "pointer",
      id: "finger",
      parameters: { pointerType: driver.pointerType },
      actions,
    });
  const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const find = (selector, text, toTap) =>
    until(() => page.evaluate(locate, selector, patternOf(text), toTap), `${selector} ${text}`);

  /** A driver may return before the new page has run the script that the fixture adds. */
  async function load(navigate) {
    await page.evaluate(() => void Object.assign(window, { isWatched: false }));
    await navigate();
    await page.waitForFunction(
      () => window.isWatched && Boolean(document.querySelector("main, dialog")),
    );
  }

  const page = {
    /** The arguments and the result travel as JSON. */
    async evaluate(script, ...args) {
      const call = `(async () => JSON.stringify([await (${script})(...${JSON.stringify(args)})]))()`;
      return JSON.parse(await driver.run(call))[0];
    },
    waitForFunction: (script, ...args) =>
      until(() => page.evaluate(script, ...args), String(script)),
    goto: (path) => load(() => driver.goto(origin + path)),
    reload: () => load(driver.reload),
    /** A text is a whole label or a regular expression. */
    see: (selector, text = /(?:)/) => find(selector, text, false),
    tap: async (selector, text = /(?:)/) => page.touch(await find(selector, text, true)),
    press: (text) => page.tap("button, a", text),
    pointOf: (x, y) => until(() => page.evaluate(worldToPage, x, y), "a camera at rest"),

    /** Puts a finger down, moves it through any further points, and lifts it. */
    async touch(first, ...rest) {
      await afterDoubleTap(page, first);
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      await pointer([moveTo(first), down, ...rest.map(moveTo), up]);
    },
    /** Types over all that a field holds. */
    async fill(selector, text) {
      await page.tap(selector);
      const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
      const [hold, release] = stroke(Key.CONTROL);
      const keys = [Key.DELETE, ...text.replaceAll("\n", Key.RETURN)];
      for (const actions of [[hold, ...stroke("a"), release], keys.flatMap(stroke)])
        await driver.act({ type: "key", id: "keyboard", actions });
    },
    async shot(title) {
      if (!process.env.SCREENSHOTS) return;
      await sleep(500);
      mkdirSync("screenshots", { recursive: true });
      writeFileSync(`screenshots/${name}-${title}.png`, await driver.screenshot(), "base64");
    },
  };
  return page;
}

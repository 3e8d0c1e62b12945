// Runs tests in a real Chromium. With SCREENSHOTS=1, `shot` saves pictures into screenshots/.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { DOUBLE_TAP } from "../../src/sdk/board/ui/double-tap.ts";
import { watchOfflineWorker } from "./offline.ts";
import { startSite } from "./site.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** A name for loopback that, like a laptop's address on a school network, is no secure context. */
export const PLAIN_HOST = "classroom.test";

export function launchBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  const quiet = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", ...quiet, `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
  });
}

/** Runs in the page. */
export function noteTaps() {
  const note = ({ clientX: x, clientY: y }) => {
    window.lastTap = { x, y, time: performance.now() };
  };
  addEventListener("pointerup", note, { capture: true });
  // On a busy machine, the click's handlers run much later.
  addEventListener("click", (event) => event.detail > 0 && note(event));
}

/** Pages ignore the second half of a double tap, so a test waits before it taps the same spot again. */
export function afterDoubleTap(page, { x, y, width = 0, height = 0 }) {
  return page.evaluate(
    ([left, top, right, bottom, wait]) => {
      const { x, y, time } = window.lastTap ?? {};
      const near = x > left - 40 && x < right + 40 && y > top - 40 && y < bottom + 40;
      return new Promise((resolve) =>
        setTimeout(resolve, near ? time + wait - performance.now() : 0),
      );
    },
    [x, y, x + width, y + height, DOUBLE_TAP + 50],
  );
}

function paceTaps(page) {
  const prototype = Object.getPrototypeOf(page.locator("body"));
  if (prototype.isPaced) return;
  prototype.isPaced = true;
  const { click } = prototype;
  for (const name of ["click", "tap", "check", "uncheck"]) {
    const act = prototype[name];
    prototype[name] = async function (options) {
      // A trial scrolls to the control, and waits until it has come to rest.
      await click.call(this, { ...options, trial: true });
      await afterDoubleTap(this.page(), await this.boundingBox());
      return act.call(this, options);
    };
  }
}

/** A match whose test names no seed gets this one, so that no test passes on some maps and fails on others. */
const SEED = "browser tests";

/** This runs in the page. It adds the seed to the matches that a set-up form asks the server for. */
function seedMatches(seed) {
  const { fetch } = window;
  window.fetch = (url, init) =>
    init?.method === "POST" && String(url).endsWith("/api/matches")
      ? fetch(url, { ...init, body: JSON.stringify({ seed, ...JSON.parse(init.body) }) })
      : fetch(url, init);
}

/** Gives a test file a server and a browser. A page's uncaught error or CSP violation fails its test. */
export function useBrowser(siteOptions) {
  const errors = [];
  const world = {
    site: null,
    browser: null,

    /** A page on a device of its own, with empty storage. */
    async device(kind = PHONE, more = {}) {
      const context = await world.browser.newContext({
        ...kind,
        baseURL: world.site.url,
        locale: "en-GB",
        ...more,
      });
      context.setDefaultTimeout(30_000);
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on(
        "console",
        (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()),
      );
      await context.addInitScript(noteTaps);
      await context.addInitScript(watchOfflineWorker);
      await context.addInitScript(seedMatches, SEED);
      const page = await context.newPage();
      paceTaps(page);
      return page;
    },

    /** Opens a match on a device that has these keys of it stored. */
    async openWithKeys(match, keys, kind) {
      const page = await world.device(kind);
      await page.goto("/credits");
      await page.evaluate(
        ([id, stored]) => localStorage.setItem(`matchstick:match:${id}`, JSON.stringify(stored)),
        [match.id, keys],
      );
      await page.goto(`/m/${match.id}`);
      return page;
    },

    /** Opens a match that was made through the API, in a player's seat. */
    async seated(match, player, kind, more) {
      const page = await world.device(kind, more);
      await page.goto(`/m/${match.id}#seat=${player.token}`);
      return page;
    },
  };
  beforeAll(async () => {
    [world.site, world.browser] = await Promise.all([startSite(siteOptions), launchBrowser()]);
    const { createMatch } = world.site;
    world.site.createMatch = (game, seats, more) =>
      createMatch(game, seats, { seed: SEED, ...more });
  });
  afterEach(async ({ task }) => {
    const pages = world.browser.contexts().flatMap((context) => context.pages());
    if (task.result?.state === "fail")
      for (const [index, page] of pages.entries())
        await shot(page, `failed-${task.name.slice(0, 20)}-${index}`);
    await Promise.all(world.browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([world.browser?.close(), world.site?.stop()]));
  return world;
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}

export function heading(page, name) {
  return page.getByRole("heading", { name, exact: true }).waitFor();
}

export async function shot(page, name) {
  if (!process.env.SCREENSHOTS) return;
  await page.waitForTimeout(500);
  await page.screenshot({ path: `screenshots/${name}.png` });
}

/** Where a point of the stage's world is on the page, once the camera has come to rest. */
export async function onScreen(page, x, y) {
  const canvas = page.locator(".viewport > canvas[data-camera]");
  const read = () =>
    canvas.evaluate(async ({ dataset }) => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return dataset.camera;
    });
  let camera = await read();
  for (let last; camera !== last; camera = await read()) last = camera;
  const [left, top, zoom] = camera.split(" ").map(Number);
  const box = await canvas.boundingBox();
  return { x: box.x + (x - left) * zoom, y: box.y + (y - top) * zoom, box };
}

/** Taps a point of the world, first dragging the map if the point is near or past its edge. */
export async function tapWorld(page, x, y) {
  let point = await onScreen(page, x, y);
  const { box } = point;
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  if (
    Math.abs(point.x - middle.x) > box.width * 0.4 ||
    Math.abs(point.y - middle.y) > box.height * 0.28
  ) {
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.down();
    await page.mouse.move(2 * middle.x - point.x, 2 * middle.y - point.y, { steps: 2 });
    await page.mouse.up();
    point = await onScreen(page, x, y);
  }
  await afterDoubleTap(page, point);
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (touch ? page.touchscreen.tap(point.x, point.y) : page.mouse.click(point.x, point.y));
}

/** This runs in the page. It waits for the animations that end, and then notes whether another one starts. */
async function settleAnimations() {
  window.hasAnimated = false;
  const note = () => Object.assign(window, { hasAnimated: true });
  for (const type of ["animationstart", "transitionrun"])
    addEventListener(type, note, { once: true });
  const ending = document
    .getAnimations()
    .filter(({ effect }) => effect.getTiming().iterations !== Infinity);
  await Promise.allSettled(ending.map(({ finished }) => finished));
}

/** Contrast is measured on what is painted, so a page that began to fade something in meanwhile is checked again. */
async function violationsOf(page, tries = 4) {
  await page.evaluate(settleAnimations);
  const { violations } = await new AxeBuilder({ page }).analyze();
  const isUnsettled = violations.length > 0 && (await page.evaluate("hasAnimated"));
  return isUnsettled && tries > 1 ? violationsOf(page, tries - 1) : violations;
}

export async function expectAccessible(page) {
  const violations = await violationsOf(page);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" | ")}`),
  ).toEqual([]);
}

/** Resolves once the match knows the page's profile. */
export const following = (page) =>
  page.waitForResponse((response) => response.url().endsWith("/follow"));

import { expect, test } from "vitest";
import { castleName } from "../../../src/games/realms/board/explain/castle-names.ts";
import { playRounds } from "../../games/realms/play-rounds.ts";
import {
  afterDoubleTap,
  button,
  expectAccessible,
  heading,
  LAPTOP,
  onScreen,
  PHONE,
  SIDEWAYS,
  SMALL_PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { pointOfCell, tapCell } from "../../support/realms-board.ts";

const fixture = useBrowser();
const ownCastles = (view) =>
  Object.keys(view.castles)
    .map(Number)
    .filter((cell) => view.castles[cell].owner === 0);
const artIsThere = (page) => page.locator("canvas[data-art=all]").waitFor();

async function matchInRound(round, options = {}, seed = "board") {
  const match = await fixture.site.createMatch("realms", ["human", "easy"], { seed, options });
  const [me] = match.players;
  return { match, me, view: await playRounds(me, round) };
}

/** This runs in the page. It returns the share of the screen that controls cover. */
function coveredShare() {
  const controls =
    ".status-bar :is(.icon, .status-card), .corner-card, .minimap, .zoom .icon, .warning-chip, .dock :is(button, .dock-tip)";
  const boxes = [...document.querySelectorAll(controls)].map((one) => one.getBoundingClientRect());
  let covered = 0;
  for (let y = 1; y < innerHeight; y += 2) {
    for (let x = 1; x < innerWidth; x += 2)
      if (
        boxes.some(({ left, top, right, bottom }) => x > left && x < right && y > top && y < bottom)
      )
        covered += 4;
  }
  return covered / (innerWidth * innerHeight);
}

test.each([
  ["phone", PHONE],
  ["sideways phone", SIDEWAYS],
  ["laptop", LAPTOP],
])(
  "on a %s the map fills the screen, and controls cover at most a fifth of it",
  async (name, device) => {
    const { match, me, view } = await matchInRound(6);
    const page = await fixture.seated(match, me, device);
    await artIsThere(page);
    expect(await page.getByRole("application").boundingBox()).toEqual({
      x: 0,
      y: 0,
      ...device.viewport,
    });
    expect(await page.evaluate(coveredShare)).toBeLessThan(0.2);

    await tapCell(page, view, ownCastles(view)[0]);
    await button(page, /^Infantry \d+ ?stars/).waitFor();
    await shot(page, `realms-castle-${name}`);
    // On a sideways phone, a command appears under the finger. It must not be pressed, nor hide the castle.
    const { x, y } = pointOfCell(view, ownCastles(view)[0]);
    const spot = await onScreen(page, x, y);
    expect(await page.locator(".toasts").textContent()).not.toContain("Needs");
    expect(await page.evaluate((at) => document.elementFromPoint(at.x, at.y).tagName, spot)).toBe(
      "CANVAS",
    );
    expect(await page.evaluate(coveredShare)).toBeLessThan(0.2);
    await expectAccessible(page);
    const sizes = await page
      .locator(":is(.status-bar, .dock) button:visible")
      .evaluateAll((all) => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
  },
);

test("a tap on a soldier's head selects the soldier, and a tap on a counter behind it moves there", async () => {
  const { match, me, view } = await matchInRound(1, { start: "rich" });
  const behind = (await me.legal()).find(
    ({ type, from, to }) => type === "move" && to === from - view.size - 1 && !view.castles[from],
  );
  const page = await fixture.seated(match, me, PHONE);
  // At this height the finger is over the cell behind the soldier.
  await tapCell(page, view, behind.from, 52);
  await page
    .locator(".realms-selection")
    .getByText(/^(Infantry|Cavalry)/)
    .waitFor();
  await tapCell(page, view, behind.to);
  await expect
    .poll(async () => (await me.read()).view.units[behind.to]?.owner, { timeout: 20_000 })
    .toBe(0);
});

test("a castle's plate follows the map, and its row of actions shows that it scrolls", async () => {
  const { match, me, view } = await matchInRound(1);
  const [capital] = ownCastles(view);
  // With no soldier in front of the castle, its plate is shown whole.
  const behind = (await me.legal())
    .filter(({ type }) => type === "move")
    .sort((a, b) => a.to - b.to);
  await me.send(behind[0]);
  const page = await fixture.seated(match, me, SMALL_PHONE);
  await artIsThere(page);
  await page.mouse.move(180, 300);
  await page.mouse.down();
  await page.mouse.move(220, 340, { steps: 3 });
  await page.mouse.up();
  const { x, y } = pointOfCell(view, capital);
  const centre = await onScreen(page, x, y);
  const plate = await page.locator(".plate", { hasText: castleName(capital) }).boundingBox();
  expect(Math.abs(plate.x + plate.width / 2 - centre.x)).toBeLessThan(2);

  await afterDoubleTap(page, plate);
  await page.touchscreen.tap(plate.x + 10, plate.y + plate.height / 2);
  await page.locator(".more.after").tap();
  await page.locator(".more.before").waitFor();
  await button(page, "How to play").tap();
  await heading(page, "Keys");
});

/** This runs in the page. On a first visit it keeps the sprites' store busy until some have been rendered. */
function delayStore() {
  const request = indexedDB.open("matchstick-sprites");
  request.onupgradeneeded = () => {
    request.result.createObjectStore("sprites");
    request.onsuccess = () => {
      const store = request.result.transaction("sprites", "readwrite").objectStore("sprites");
      const hold = () => window.answered < 4 && store.count().addEventListener("success", hold);
      hold();
    };
  };
}

/** This runs in the page. It counts the sprites that workers are asked to render, and the paints of canvases. */
function countWork() {
  Object.assign(window, { asked: 0, answered: 0, paints: 0 });
  const { postMessage } = Worker.prototype;
  const count = ({ data }) => (window.answered += Number(data.type === "render"));
  Worker.prototype.postMessage = function (message) {
    window.asked += Number(message.type === "render");
    this.addEventListener("message", count);
    postMessage.call(this, message);
  };
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    window.paints++;
    clearRect.apply(this, area);
  };
}

/** Waits until the board paints no more, and returns how many sprites the page has rendered. */
async function renderedAtRest(page) {
  const isAtRest = async () => {
    const before = await page.evaluate("paints");
    await page.waitForTimeout(1500);
    return page.evaluate((count) => paints === count && asked === answered, before);
  };
  await artIsThere(page);
  await expect.poll(isAtRest, { timeout: 60_000 }).toBe(true);
  return page.evaluate("asked");
}

test("a second visit draws stored sprites, though the store opened late, and a board at rest paints nothing", async () => {
  const { match, me } = await matchInRound(1);
  const page = await fixture.device(PHONE, { serviceWorkers: "block" });
  await page.addInitScript(delayStore);
  await page.addInitScript(countWork);
  await page.goto(`/m/${match.id}#seat=${me.token}`);
  expect(await renderedAtRest(page)).toBeGreaterThan(5);
  await page.reload();
  expect(await renderedAtRest(page)).toBe(0);
});

/** This runs in the page. Its clock moves only when it is read, by `step` milliseconds, so the test sets how slow frames seem. */
function stepClock() {
  let now = 0;
  window.step = 0.001;
  performance.now = () => (now += window.step);
}

test("a slow device's map gets half the pixels, and keeps its sprites", async () => {
  const { match, me } = await matchInRound(1);
  const more = { deviceScaleFactor: 2, reducedMotion: "reduce", serviceWorkers: "block" };
  const page = await fixture.device(PHONE, more);
  await page.addInitScript(countWork);
  await page.addInitScript(stepClock);
  await page.goto(`/m/${match.id}#seat=${me.token}`);
  await renderedAtRest(page);
  const canvas = page.locator(".viewport > canvas");
  for (const key of "----") await canvas.press(key);
  const before = await renderedAtRest(page);
  const pixelRatio = () => canvas.evaluate(({ width, clientWidth }) => width / clientWidth);
  expect(await pixelRatio()).toBe(2);

  await page.evaluate("step = 30");
  for (let turn = 0; (await pixelRatio()) === 2; turn++)
    await canvas.press(turn % 2 === 0 ? "ArrowLeft" : "ArrowRight");
  expect(await pixelRatio()).toBeCloseTo(Math.SQRT2, 1);
  expect(await renderedAtRest(page)).toBe(before);
});

test("a board gets its art although another page locks the sprites' store", async () => {
  const { match, me } = await matchInRound(1);
  const page = await fixture.seated(match, me, LAPTOP, { reducedMotion: "reduce" });
  await artIsThere(page);
  await page.evaluate(async () => {
    const request = indexedDB.open("matchstick-sprites");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const store = request.result.transaction("sprites", "readwrite").objectStore("sprites");
    const hold = () => store.count().addEventListener("success", hold);
    hold();
    const canvas = document.querySelector("canvas[data-art]");
    new MutationObserver(() => (window.lackedArt ||= canvas.dataset.art !== "all")).observe(
      canvas,
      {
        attributeFilter: ["data-art"],
      },
    );
  });
  for (const key of "+++") await page.locator("canvas[data-art]").press(key);
  await page.waitForFunction(() => window.lackedArt);
  await artIsThere(page);
});

test("a port that would destroy fish says so before it is built", async () => {
  for (let attempt = 0; ; attempt++) {
    const { match, me, view } = await matchInRound(1, { start: "rich" }, `fish ${attempt}`);
    const port = (await me.legal()).find(({ kind, at }) => kind === "port" && view.resources[at]);
    if (!port) continue;
    const page = await fixture.seated(match, me, LAPTOP);
    await tapCell(page, view, port.at);
    expect(await button(page, /^Port/).textContent()).toContain("Destroys what is here: Fish");
    return;
  }
});

test("on a phone, every technology fits the dialog, and a tap beside it closes it", async () => {
  const { match, me } = await matchInRound(1);
  const page = await fixture.seated(match, me, PHONE);
  await button(page, "Research").tap();
  await shot(page, "realms-research-phone");
  const rightEdges = await page
    .locator("dialog .action")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().right));
  expect(rightEdges).toHaveLength(8);
  expect(Math.max(...rightEdges)).toBeLessThan(PHONE.viewport.width);
  await page.touchscreen.tap(195, 20);
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

test("Next keeps its place when it selects, and a cross brings Research back", async () => {
  const { match, me } = await matchInRound(1);
  const page = await fixture.seated(match, me, PHONE);
  const next = button(page, /^Next/);
  await page.evaluate(() => document.fonts.ready);
  const before = await next.boundingBox();
  await next.tap();
  await button(page, "Deselect").waitFor();
  expect(Math.abs((await next.boundingBox()).x - before.x)).toBeLessThan(8);
  await button(page, "Deselect").tap();
  await button(page, "Research").waitFor();
});

test("a plate selects its castle, and not the soldier on it", async () => {
  const { match, me, view } = await matchInRound(1);
  const [capital] = ownCastles(view);
  await me.send({ type: "recruit", at: capital, kind: "infantry" });
  await me.send({ type: "endTurn" });
  await expect.poll(async () => (await me.read()).view.round, { timeout: 20_000 }).toBe(2);
  // Soldiers in front of the castle would leave no room for its plate.
  for (const from of [1, view.size, view.size + 1].map((step) => capital + step)) {
    const away = (await me.legal()).filter((one) => one.type === "move" && one.from === from);
    if (away.length > 0) await me.send(away.sort((a, b) => a.to - b.to)[0]);
  }
  const page = await fixture.seated(match, me, PHONE, { reducedMotion: "reduce" });
  await artIsThere(page);
  const { x, y } = pointOfCell(view, capital);
  await onScreen(page, x, y);
  const plate = await page
    .locator(".plate:not(.small)", { hasText: castleName(capital) })
    .boundingBox();
  await page.touchscreen.tap(plate.x + plate.width / 2, plate.y + plate.height / 2);
  await page.locator(".realms-selection", { hasText: castleName(capital) }).waitFor();
});

test("after Play now by keyboard, Enter acts on the map", async () => {
  const page = await fixture.device(LAPTOP);
  await page.goto("/");
  await button(page, "Play now").press("Enter");
  await artIsThere(page);
  await page.keyboard.press("Enter");
  await page.locator(".realms-selection", { hasText: "Capital" }).waitFor();
});

// Frames a second while the largest map of each game is dragged or replayed, and paints while nothing changes.
// GAMES=worms,craters measures only those games.
import { setTimeout as sleep } from "node:timers/promises";
import { playRounds } from "../games/realms/play-rounds.ts";
import { keepBusy, LARGEST_AGES_OPTIONS } from "../games/village/largest-match.ts";
import { LAPTOP, launchBrowser, PHONE } from "../support/browser.ts";
import { playUntil } from "../support/epochs-board.ts";
import { startSite } from "../support/site.ts";
import { table } from "./support/report.ts";

const SECONDS = 3;
const SHARP_PHONE = { ...PHONE, deviceScaleFactor: 2 };
const bots = (count) => ["human", ...Array(count).fill("easy")];
const MATCHES = {
  realms: [["human", "hard", "hard", "hard"], { edition: "peoples", size: 24, start: "rich" }],
  worms: [bots(9), { worms: 4 }],
  epochs: [["human", "hard", "hard", "hard"], { pace: "brisk", island: "large" }],
  village: [Array(4).fill("human"), LARGEST_AGES_OPTIONS],
  beasts: [bots(51), {}],
  craters: [bots(5), { worms: 4 }],
};

/** This runs in the page. Every paint of a canvas starts by clearing it. */
function countPaints() {
  const { prototype } = CanvasRenderingContext2D;
  const { clearRect } = prototype;
  window.paints = 0;
  prototype.clearRect = function (...area) {
    if (this.canvas.matches(".viewport > canvas")) window.paints++;
    clearRect.apply(this, area);
  };
}

/** This runs in the page. It moves the pointer that is held down round a circle, once a frame. */
async function circle(canvas, seconds) {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const [start, before] = [performance.now(), window.paints];
  while (performance.now() - start < seconds * 1000) {
    const angle = (await new Promise(requestAnimationFrame)) / 300;
    const clientX = x + width * (0.5 + Math.cos(angle) / 3);
    const clientY = y + height * (0.5 + Math.sin(angle) / 3);
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
  }
  return Math.round(((window.paints - before) * 1000) / (performance.now() - start));
}

/** This runs in the page. It counts only the frames in which the board was painted, and the time that they took. */
async function countFrames(seconds) {
  const start = performance.now();
  let [frames, busy] = [0, 0];
  await new Promise(requestAnimationFrame);
  while (performance.now() - start < seconds * 1000) {
    const [from, before] = [performance.now(), window.paints];
    await new Promise(requestAnimationFrame);
    if (window.paints > before) [frames, busy] = [frames + 1, busy + performance.now() - from];
  }
  return Math.round((frames * 1000) / busy);
}

/** An ended match has its fog lifted, so the whole map is drawn, and nothing in it changes. */
function dragging(zoomKeys) {
  return async (page, url, slowDown) => {
    await page.goto(url);
    await page.getByRole("button", { name: "See the board" }).click();
    const canvas = page.locator(".viewport > canvas");
    for (const key of zoomKeys) await canvas.press(key);
    await page.waitForTimeout(3000);
    const before = await page.evaluate("paints");
    await page.waitForTimeout(1500);
    const idlePaints = (await page.evaluate("paints")) - before;

    const { x, y, width, height } = await canvas.boundingBox();
    await page.mouse.move(x + width / 2, y + height * 0.6);
    await page.mouse.down();
    await slowDown();
    return { framesPerSecond: await canvas.evaluate(circle, SECONDS), idlePaints };
  };
}

/** Plays the end of the match from the first seat's side, with the camera following the fighting. */
async function replaying(page, url, slowDown) {
  await page.goto(url.replace(/#.*/, "/replay"));
  await page.getByLabel("Whose eyes").selectOption({ index: 1 });
  await page.waitForTimeout(3000);
  const slider = page.getByRole("slider");
  await slider.fill(String(Math.floor(0.8 * Number(await slider.getAttribute("max")))));
  await page.waitForTimeout(2000);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await slowDown();
  return { framesPerSecond: await page.evaluate(countFrames, 2 * SECONDS) };
}

/** Watches a running match from the first seat, with its army selected and in view. */
async function fighting(page, url, slowDown) {
  await page.goto(url);
  await page.locator("canvas[data-art=all]").waitFor();
  for (const key of "aa") await page.locator(".viewport > canvas").press(key);
  await page.waitForTimeout(3000);
  await slowDown();
  return { framesPerSecond: await page.evaluate(countFrames, 2 * SECONDS) };
}

/** Watches a running match from the first seat's tower. */
async function watchingIsland(page, url, slowDown) {
  await page.goto(url);
  await page.locator("canvas[data-art=all]").waitFor();
  await page.waitForTimeout(3000);
  await slowDown();
  return { framesPerSecond: await page.evaluate(countFrames, 2 * SECONDS) };
}

/** Watches a replay from its first round, when all beasts are alive. */
async function watchingArena(page, url, slowDown) {
  await page.goto(`${url}/replay`);
  await page.getByRole("slider").fill("2");
  await page.locator("canvas[data-art=all]").waitFor();
  await page.waitForTimeout(2000);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await slowDown();
  return { framesPerSecond: await page.evaluate(countFrames, 2 * SECONDS) };
}

async function startBattle({ players }) {
  for (const player of players) {
    const { view, level } = await player.read();
    for (const command of keepBusy(view, level)) await player.send(command);
  }
  await sleep(25_000);
}

async function measure(browser, url, run, device, rate = 1) {
  const context = await browser.newContext(device);
  await context.addInitScript(countPaints);
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  const result = await run(page, url, () => tools.send("Emulation.setCPUThrottlingRate", { rate }));
  await context.close();
  return result;
}

/** A map that fits the screen cannot be dragged, so most are zoomed in by one step. */
const RUNS = {
  realms: {
    "": dragging([]),
    ", zoomed out": dragging(["-", "-", "-", "-"]),
    ", in a replay": replaying,
  },
  epochs: {
    ", late, in play": watchingIsland,
    ", late": dragging(["+"]),
    ", late, zoomed out": dragging([]),
  },
  village: {
    ", 400 units, in the battle": fighting,
    ", 400 units": dragging(["+", "+", "+", "+"]),
    ", 400 units, zoomed out": dragging([]),
  },
  beasts: { ", 52 moving": watchingArena, "": dragging(["+"]) },
};
const PREPARATIONS = {
  realms: (match) => playRounds(match.players[0], 18),
  epochs: (match) => playUntil(match, 330),
  village: startBattle,
  beasts: () => sleep(12_000),
};

const [site, browser] = await Promise.all([startSite(), launchBrowser()]);
const rows = [];
try {
  for (const [game, [seats, options]] of Object.entries(MATCHES)) {
    if (process.env.GAMES && !process.env.GAMES.split(",").includes(game)) continue;
    const match = await site.createMatch(game, seats, { options, seed: "frames" });
    await PREPARATIONS[game]?.(match);
    for (const [name, run] of Object.entries(RUNS[game] ?? { "": dragging(["+"]) })) {
      const isLive = run === fighting || run === watchingIsland;
      if (!isLive && (await match.host.read()).status !== "over") await match.host.post("end");
      const seat = game === "realms" || isLive ? `#seat=${match.players[0].token}` : "";
      const url = `${site.url}/m/${match.id}${seat}`;
      const phone = await measure(browser, url, run, SHARP_PHONE);
      const slowed = await measure(browser, url, run, SHARP_PHONE, 4);
      const laptop = await measure(browser, url, run, LAPTOP);
      rows.push({
        Game: game + name,
        Phone: phone.framesPerSecond,
        "Phone, slowed 4 ×": slowed.framesPerSecond,
        Laptop: laptop.framesPerSecond,
        "Paints while idle": "idlePaints" in phone ? phone.idlePaints + laptop.idlePaints : "",
      });
    }
  }
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
table("Frames a second", rows);

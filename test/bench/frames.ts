// Frames a second while the largest map of each game is dragged, and paints while nothing changes.
import { LAPTOP, launchBrowser, PHONE } from "../support/browser.ts";
import { startSite } from "../support/site.ts";
import { table } from "./support/report.ts";

const SECONDS = 3;
const bots = (count) => ["human", ...Array(count).fill("easy")];
const MATCHES = {
  realms: [bots(3), { size: 24 }],
  worms: [bots(9), { worms: 4 }],
  epochs: [bots(3), { island: "large" }],
  village: [bots(3), { size: 48 }],
  beasts: [bots(51), {}],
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

/** An ended match has its fog lifted, so the whole map is drawn, and nothing in it changes. */
async function measure(browser, url, device) {
  const context = await browser.newContext(device);
  await context.addInitScript(countPaints);
  const page = await context.newPage();
  await page.goto(url);
  await page.getByRole("button", { name: "See the board" }).click();
  const canvas = page.locator(".viewport > canvas");
  await page.waitForTimeout(1500);
  const before = await page.evaluate("paints");
  await page.waitForTimeout(1500);
  const idlePaints = (await page.evaluate("paints")) - before;

  // A map that fits the screen cannot be dragged.
  await canvas.press("+");
  const { x, y, width, height } = await canvas.boundingBox();
  await page.mouse.move(x + width / 2, y + height * 0.7);
  await page.mouse.down();
  const framesPerSecond = await canvas.evaluate(circle, SECONDS);
  await context.close();
  return { framesPerSecond, idlePaints };
}

const [site, browser] = await Promise.all([startSite(), launchBrowser()]);
const rows = [];
try {
  for (const [game, [seats, options]] of Object.entries(MATCHES)) {
    const match = await site.createMatch(game, seats, { options, seed: "frames" });
    await match.host.post("end");
    const url = `${site.url}/m/${match.id}`;
    const phone = await measure(browser, url, { ...PHONE, deviceScaleFactor: 2 });
    const laptop = await measure(browser, url, LAPTOP);
    rows.push({
      Game: game,
      "Frames a second, phone": phone.framesPerSecond,
      "Frames a second, laptop": laptop.framesPerSecond,
      "Paints while idle": phone.idlePaints + laptop.idlePaints,
    });
  }
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
table("Frames", rows);

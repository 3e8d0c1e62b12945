// What a phone downloads, and how long it waits for a board.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { withImports } from "../../src/build/offline-files.ts";
import { games } from "../../src/games/index.ts";
import { playRounds } from "../games/realms/play-rounds.ts";
import { launchBrowser, PHONE } from "../support/browser.ts";
import { median, sum, table } from "./support/report.ts";
import { withSite } from "./support/site.ts";

/** Lighthouse's slow 4G, and its slowed processor. */
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const SLOWDOWN = 4;
/** Realms is opened in the middle of a match, where it needs the most sprites. */
const OPTIONS = { realms: { edition: "peoples", start: "rich" } };
const PREPARATIONS = { realms: (match) => playRounds(match.players[0], 12) };

const built = JSON.parse(readFileSync("dist/client-meta.json", "utf8"));
const filesOf = (entry) => [
  ...withImports(
    built,
    Object.keys(built.outputs).find((file) => built.outputs[file].entryPoint === entry),
  ),
];
const kilobytes = (files) => sum(files.map((file) => gzipSync(readFileSync(file)).length)) / 1000;
const shell = [
  "public/index.html",
  "public/assets/main.css",
  ...filesOf("src/client/app/main.tsx"),
];
const pictures = shell.filter((file) => /\.(svg|webp|woff2)$/.test(file));
const beyondShell = (entry) => kilobytes(filesOf(entry).filter((file) => !shell.includes(file)));

/** This runs in the page. A board with sprites says how much of its art is there, and any other has it all. */
function noteProgress() {
  const reached = {};
  const look = () => {
    // Beast Arena shows a player a grid of buttons, and no map.
    const { camera = document.querySelector(".sight-grid"), art = "all" } =
      document.querySelector(".viewport > canvas")?.dataset ?? {};
    // A canvas is drawn within a frame, and other elements before one. A timer runs once that frame is painted.
    const afterPaint = (note) =>
      camera?.nodeType ? requestAnimationFrame(() => setTimeout(note)) : setTimeout(note);
    afterPaint(() => {
      if (camera && art !== "land") reached.units ??= performance.now();
      if (!camera || art !== "all") return;
      observer.disconnect();
      console.info(JSON.stringify({ ...reached, all: performance.now() }));
    });
  };
  const observer = new MutationObserver(look);
  observer.observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-camera", "data-art"],
  });
}

/** This runs in a web worker. Chromium slows only the page's own thread, so each message is stretched here. */
function slowDownWorker(rate) {
  const { onmessage, postMessage } = self;
  let [queue, pause] = [Promise.resolve(), Promise.resolve()];
  self.onmessage = (message) => {
    queue = queue.then(() => {
      const start = performance.now();
      onmessage(message);
      pause = new Promise((resolve) =>
        setTimeout(resolve, (rate - 1) * (performance.now() - start)),
      );
      return pause;
    });
  };
  self.postMessage = (...reply) => pause.then(() => postMessage(...reply));
}

async function timeVisit(context, url, staysFor) {
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send("Network.emulateNetworkConditions", NETWORK);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  page.on("worker", async (worker) => {
    while (!(await worker.evaluate(() => Boolean(self.onmessage))));
    await worker.evaluate(slowDownWorker, SLOWDOWN);
  });
  const reached = page.waitForEvent("console", (message) => message.type() === "info");
  await page.goto(url, { waitUntil: "commit" });
  const { units, all } = JSON.parse((await reached).text());
  await page.waitForTimeout(staysFor);
  await page.close();
  return { units: units / 1000, all: all / 1000 };
}

/** Times a fixed piece of work. Shared cores change their speed, and the slowed page multiplies that change. */
function referenceMs() {
  const [start, kept] = [performance.now(), []];
  for (let count = 0; count < 3e6; count++) kept[count % 5000] = { count, name: `k${count}` };
  return performance.now() - start;
}

async function timeTwoVisits(browser, site, game) {
  const seats = ["human", ...Array(Math.max(1, game.seats.min - 1)).fill("easy")];
  const match = await site.createMatch(game.id, seats, { options: OPTIONS[game.id] });
  await PREPARATIONS[game.id]?.(match);
  const url = `${site.url}/m/${match.id}#seat=${match.players[0].token}`;
  const context = await browser.newContext({
    ...PHONE,
    deviceScaleFactor: 2,
    serviceWorkers: "block",
  });
  await context.addInitScript(noteProgress);
  // The first visit lasts until the player has been shown the turn that they missed.
  const visits = {
    reference: referenceMs(),
    first: await timeVisit(context, url, 6000),
    second: await timeVisit(context, url, 0),
  };
  await Promise.all([context.close(), match.host.post("end")]);
  return visits;
}

const row = (Part, size, visits = []) => {
  const middle = (pick) => (visits.length > 0 ? median(visits.map(pick)) : "");
  return {
    Part,
    "KB gzipped": size,
    "Seconds to land and units": middle(({ first }) => first.units),
    "Seconds to all art": middle(({ first }) => first.all),
    "Seconds on a second visit": middle(({ second }) => second.units),
    "Reference ms": middle(({ reference }) => reference),
  };
};

const rows = [
  row("Shell", kilobytes(shell.filter((file) => !pictures.includes(file)))),
  row("The home page's pictures", kilobytes(pictures)),
];
const browser = await launchBrowser();
await withSite({ cli: "dist/cli.js" }, async (site) => {
  for (const game of games) {
    const visits = [];
    while (visits.length < 5) visits.push(await timeTwoVisits(browser, site, game));
    const size = beyondShell(`src/games/${game.id}/board/index.ts`);
    rows.push(row(`${game.messages.title} board`, size, visits));
  }
});
await browser.close();
rows.push(row("Editor, when opened", beyondShell("src/client/features/editor/WorkshopPage.tsx")));
table("Download", rows);

// What a phone downloads, and how long it waits for a board.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { withImports } from "../../scripts/service-worker.ts";
import { games } from "../../src/games/index.ts";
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
const pictures = shell.filter((file) => file.endsWith(".svg"));
const beyondShell = (entry) => kilobytes(filesOf(entry).filter((file) => !shell.includes(file)));

async function timeToBoard(browser, site, game) {
  const seats = ["human", ...Array(Math.max(1, game.seats.min - 1)).fill("easy")];
  const match = await site.createMatch(game.id, seats);
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send("Network.emulateNetworkConditions", NETWORK);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(`${site.url}/m/${match.id}#seat=${match.players[0].token}`, {
    waitUntil: "commit",
  });
  const drawn = await page.waitForFunction(
    () => document.querySelector(".viewport > canvas")?.width > 0 && performance.now(),
  );
  const time = await drawn.jsonValue();
  await context.close();
  return time / 1000;
}

const rows = [
  {
    Part: "Shell",
    "KB gzipped": kilobytes(shell.filter((file) => !pictures.includes(file))),
    "Seconds to the board": "",
  },
  {
    Part: "The home page's pictures",
    "KB gzipped": kilobytes(pictures),
    "Seconds to the board": "",
  },
];
const browser = await launchBrowser();
await withSite({ cli: "dist/cli.js" }, async (site) => {
  for (const game of games) {
    const times = [];
    while (times.length < 3) times.push(await timeToBoard(browser, site, game));
    rows.push({
      Part: `${game.messages.title} board`,
      "KB gzipped": beyondShell(`src/games/${game.id}/board/index.ts`),
      "Seconds to the board": median(times),
    });
  }
});
await browser.close();
rows.push({
  Part: "Editor, when opened",
  "KB gzipped": beyondShell("src/client/features/editor/WorkshopPage.tsx"),
  "Seconds to the board": "",
});
table("Download", rows);

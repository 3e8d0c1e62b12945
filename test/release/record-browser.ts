// Records what a release keeps in a browser: an offline match of each game, begun from the home page.
import { Random } from "../../src/sdk/game/random.ts";
import { button, LAPTOP, launchBrowser } from "../support/browser.ts";
import { matchOn, watchOfflineWorker } from "../support/offline.ts";
import { replayOf } from "../support/replay.ts";
import { playOne } from "./play.ts";

export async function recordBrowser(site) {
  const browser = await launchBrowser();
  try {
    const context = await browser.newContext({ ...LAPTOP, serviceWorkers: "block" });
    await context.addInitScript(watchOfflineWorker);
    const page = await context.newPage();
    const matches = [];
    for (const { id: game, title } of await site.ok("/api/games")) {
      await page.goto(site.url);
      await button(page.getByRole("article", { name: title, exact: true }), "Play a bot").click();
      const player = await matchOn(site, page);
      const random = Random.seeded(game);
      for (const name of ["a", "b", "c"]) await playOne([player], random, name);
      await player.post("pause");
      const replay = await replayOf(player, "after=0");
      matches.push({ game, id: replay[0].id, replay });
    }
    await page.goto(`${site.url}/credits`);
    const [{ localStorage, indexedDB }] = (await context.storageState({ indexedDB: true })).origins;
    // Sprites are rendered again by each release.
    const kept = indexedDB.filter(({ name }) => name !== "matchstick-sprites");
    return {
      files: {},
      answers: { time: Date.now(), matches, storage: { localStorage, indexedDB: kept } },
    };
  } finally {
    await browser.close();
  }
}

// The offline matches that any release kept in a browser open, whole, and play on.
import { expect, test } from "vitest";
import { Random } from "../../../src/sdk/game/random.ts";
import { playOne } from "../../release/play.ts";
import { browserSets, readSet } from "../../release/sets.ts";
import { LAPTOP, useBrowser } from "../../support/browser.ts";
import { matchOn } from "../../support/offline.ts";
import { replayOf } from "../../support/replay.ts";

const fixture = useBrowser();

/** The clocks of the page and of its worker are set back, because old matches are deleted. */
async function setClockTo(context, time) {
  const script = `{ const { now } = Date; Date.now = () => now() - ${Date.now() - time}; }`;
  await context.addInitScript(script);
  await context.route("**/assets/programs/offline-*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: script + (await response.text()) });
  });
}

test.each(browserSets())("the matches of %s are listed, replay and play on", async (name) => {
  const { time, matches, storage } = readSet(name).answers;
  const page = await fixture.device(LAPTOP, {
    serviceWorkers: "block",
    storageState: { cookies: [], origins: [{ origin: fixture.site.url, ...storage }] },
  });
  await setClockTo(page.context(), time);
  await page.goto("/");
  for (const { id } of matches)
    await page.locator(`a[href="/m/${id}"]`).waitFor({ state: "attached" });
  for (const { game, id, replay } of matches) {
    await page.goto(`/m/${id}`);
    const player = await matchOn(fixture.site, page);
    expect((await replayOf(player, "after=0")).slice(0, replay.length)).toMatchObject(replay);
    await player.post("resume");
    await playOne([player], Random.seeded(game), "later");
  }
});

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import {
  button,
  expectAccessible,
  heading,
  LAPTOP,
  PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { matchOn, offlineSite } from "../../support/offline.ts";
import { followHints } from "../../support/realms-board.ts";
import { expectSameEnd, SEEDED_MATCHES } from "../../support/same-end.ts";
import { copySite } from "../../support/site.ts";

/** The site is served from a copy, which a test can turn into another release. */
const copy = copySite();
afterAll(() => rmSync(copy, { recursive: true }));

const fixture = useBrowser({ args: ["--site", copy] });
const SLOW = { timeout: 60_000 };
const card = (page, name) => page.getByRole("article", { name, exact: true });
const isStored = (page, group) =>
  page.evaluate(async (path) => Boolean(await caches.match(path)), `/stored-group/${group}`);

/** Neither the page nor its service worker can reach the server during `work`. */
async function withoutNetwork(page, work) {
  await fixture.site.kill();
  await page.context().setOffline(true);
  try {
    await work();
  } finally {
    await fixture.site.revive();
    await page.context().setOffline(false);
  }
}

test("a mission is won with the network off, across a reload, and reaches the profile later", async () => {
  const page = await fixture.device(PHONE, { reducedMotion: "reduce" });
  await page.addInitScript(() => Object.assign(window, { offlineSeed: "campaign" }));
  await page.goto("/");
  await button(card(page, "Realms"), "Play a bot").tap();
  await expect.poll(() => isStored(page, "game:realms"), SLOW).toBe(true);

  await withoutNetwork(page, async () => {
    await page.goto("/");
    await page.getByRole("link", { name: /Your turn.*On this device/ }).waitFor();
    await page.getByRole("link", { name: "Daily challenge Needs a connection" }).waitFor();
    await shot(page, "offline-home");
    await card(page, "Realms").getByRole("link", { name: "Campaign" }).tap();
    await button(page, "Play level 1").tap();
    await button(page, "Begin").tap();
    await followHints(page, page.getByText("Round 4/9"));
    await page.reload();
    await page.getByText("Round 4/9").waitFor();
    await followHints(page, page.getByRole("dialog"));
    await heading(page, "You win!");
    await page.getByRole("link", { name: "Replay" }).tap();
    await page.getByRole("slider").waitFor();
  });

  const stored = async () => {
    const [token] = await page.evaluate(() =>
      JSON.parse(localStorage["matchstick:profiles"] ?? "[]"),
    );
    return token ? Object.keys((await fixture.site.ok("/api/profile", { token })).entries) : [];
  };
  await expect.poll(stored, SLOW).toContain("campaign:realms:won:1");
  expect((await stored()).filter((name) => name.includes("offline-"))).toEqual([]);
});

test("one button downloads every game and the puzzles, and they outlast an update of the site", async () => {
  const page = await fixture.device(LAPTOP, { reducedMotion: "reduce" });
  await page.goto("/");
  await button(page, "Download all games for offline play").click();
  await page.getByText("All games work offline on this device.").waitFor();
  await expectAccessible(page);
  await button(card(page, "Epochs"), "Play a bot").click();
  const match = await matchOn(fixture.site, page);
  await expect.poll(async () => (await match.read()).tick, SLOW).toBeGreaterThan(1);
  const [address, { tick }] = [page.url(), await match.read()];
  await page.goto("/credits");

  // Another release differs in the name of its cache.
  const [release] = (await page.evaluate(() => caches.keys())).filter((name) => name !== "asked");
  const script = join(copy, "public", "sw.js");
  writeFileSync(
    script,
    readFileSync(script, "utf8").replaceAll(release, "next".padEnd(release.length, "0")),
  );
  await fixture.site.restart();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(() => caches.keys()), SLOW).not.toContain(release);

  await withoutNetwork(page, async () => {
    await page.goto(address);
    await page.locator("canvas[data-art=all]").waitFor();
    await expect.poll(async () => (await match.read()).tick, SLOW).toBeGreaterThan(tick + 1);
    for (const game of ["Craters", "Worms", "Village", "Beast Arena"]) {
      await page.goto("/");
      await button(card(page, game), "Play a bot").click();
      await button(page, "Menu").click();
      await page.getByText("This match runs on this device").waitFor();
    }
    await page.goto("/puzzles");
    await page.locator("a[href^='/puzzles/']").first().click();
    await page.locator(".blocklySvg").first().waitFor();
    await button(page, "Run").click();
    await page
      .getByRole("alert")
      .or(page.getByRole("status"))
      .getByText(/flag|apple|stopped/i)
      .first()
      .waitFor();
  });
});

test("the set-up form plays on the device unless the server is chosen, and a rematch stays there", async () => {
  const page = await fixture.device(PHONE);
  const create = async (choose) => {
    await page.goto("/g/craters");
    await page.getByLabel("Your name").fill("Ada");
    await page.getByLabel("We all play on this device").check();
    await page.getByLabel("Name of player 2").fill("Bo");
    await choose?.();
    await shot(page, "offline-setup");
    await button(page, "Create match").tap();
    return matchOn(fixture.site, page);
  };
  const onServer = await create(() => page.getByLabel(/Keep the match on the server/).check());
  expect((await onServer.read()).id).toMatch(/^[0-9a-f]{32}$/);

  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const first = await create();
  await first.post("resign");
  const address = page.url();
  await button(page, "Rematch").tap();
  await page.waitForURL((url) => url.href !== address);
  expect(await (await matchOn(fixture.site, page)).read()).toMatchObject({
    id: expect.stringMatching(/^offline-/),
    status: "playing",
    seats: [{ name: "Ada" }, { name: "Bo" }],
  });
  expect(requests.filter((url) => url.includes("/api/matches"))).toEqual([]);

  const elsewhere = await fixture.device(PHONE);
  await elsewhere.goto(address);
  await elsewhere.getByText("stored only on the device where it was started").waitFor();
});

test("the turn clock of an offline match waits while no page shows it", async () => {
  const page = await fixture.device(LAPTOP);
  await page.goto("/");
  await button(card(page, "Realms"), "Play a bot").click();
  await heading(page, "Your turn");
  const clock = { seconds: 600 };
  const match = await offlineSite(page).createMatch("realms", ["human", "easy"], { clock });
  const [player] = match.players;
  const { deadline } = await player.read();
  const leftAt = Date.now();
  await page.goto("/credits");
  const backAt = Date.now();
  await page.goto(`/m/${match.id}#seat=${player.token}`);
  await heading(page, "Your turn");
  await expect
    .poll(async () => (await player.read()).deadline, SLOW)
    .toBeGreaterThan(deadline + backAt - leftAt);
});

test("two tabs play one offline match without losing a step", async () => {
  const page = await fixture.device(LAPTOP, { reducedMotion: "reduce" });
  await page.goto("/");
  await button(card(page, "Realms"), "Play a bot").click();
  await page.getByText(/Round 1\//).waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByText(/Round 1\//).waitFor();
  await button(page, "End turn").click();
  await page.getByText(/Round 2\//).waitFor();
  // This tab's command is based on the first round, so it must not end the second.
  await button(other, "End turn").click();
  await other.getByText(/Round 2\//).waitFor();
  expect((await (await matchOn(fixture.site, other)).read()).view.round).toBe(2);
});

test.each(SEEDED_MATCHES)(
  "the same seed and commands end %s in the same state on the server and in the browser",
  async (...match) => {
    const page = await fixture.device(LAPTOP, { serviceWorkers: "block" });
    await page.goto("/credits");
    await expectSameEnd(fixture.site, page, ...match);
  },
);

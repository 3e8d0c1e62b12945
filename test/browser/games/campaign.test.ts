import { expect, test } from "vitest";
import { planFromView } from "../../../src/games/realms/bots/hard.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import {
  button,
  expectAccessible,
  heading,
  LAPTOP,
  PHONE,
  SIDEWAYS,
  SMALL_PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { followHints } from "../../support/realms-board.ts";

const fixture = useBrowser();

/** Fixes the seed, so that a win is certain. Normally a mission's map is new each time. */
async function fixSeed(page) {
  await page.addInitScript(() => Object.assign(window, { offlineSeed: "campaign" }));
}

async function campaignOn(kind, more) {
  const page = await fixture.device(kind, {
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...more,
  });
  await fixSeed(page);
  await page.goto("/");
  await page
    .getByRole("article", { name: "Realms" })
    .getByRole("link", { name: "Campaign" })
    .click();
  await heading(page, "Level 1: First steps");
  return page;
}

/** Wins the first mission through the API, by the moves that the hints would give. */
async function winFirstMission() {
  const body = { name: "Robin", seed: "campaign" };
  const { id, token } = await fixture.site.ok("/api/games/realms/missions/1", { body });
  const me = fixture.site.viewer(id, token);
  for (;;) {
    const { view, mission } = await me.read();
    if (mission.outcome) return { id, token, ...mission.outcome };
    await me.send(
      planFromView(view, 0, Random.seeded("hint", view.round))[0] ?? { type: "endTurn" },
    );
  }
}

/** Opens the campaign on a device that has these entries stored. */
async function campaignWith(entries) {
  const page = await fixture.device(PHONE, { serviceWorkers: "block" });
  await fixSeed(page);
  await page.goto("/credits");
  await page.evaluate((stored) => {
    for (const [name, value] of Object.entries(stored))
      localStorage[`matchstick:${name}`] = JSON.stringify(value);
    localStorage["matchstick:unsent"] = JSON.stringify(Object.keys(stored));
  }, entries);
  await page.goto("/g/realms/campaign");
  return page;
}

test("mission 1 is won by its hints, and mission 2 is open after a reload, for that profile alone", async () => {
  const page = await campaignOn(SMALL_PHONE);
  expect(await button(page, /^Level 2/).textContent()).toContain("Win level 1 first.");
  expect(await page.getByText("Monsters are coming").count()).toBe(0);
  await shot(page, "campaign-phone");
  await expectAccessible(page);
  await button(page, "Play level 1").tap();
  await page.getByText("Monsters are coming").waitFor();
  await shot(page, "campaign-briefing-phone");
  await button(page, "Begin").tap();
  await shot(page, "campaign-first-step-phone");
  const guide = await page.locator(".dock-tip").textContent();
  expect(await button(page, "Do it").count()).toBe(0);
  await button(page, "Hint").tap();
  await button(page, "Do it").waitFor();
  expect(await page.locator(".dock-tip").textContent()).toBe(`${guide}Do it`);
  await shot(page, "campaign-hint-phone");
  await expectAccessible(page);

  await followHints(page, page.getByText("Round 7/9"));
  await shot(page, "campaign-wave-phone");
  await followHints(page, page.getByRole("dialog"));
  await heading(page, "You win!");
  await page.getByText("Score = castles × 100").waitFor();
  await page.getByRole("img", { name: /^Score by round/ }).waitFor();
  await page.getByRole("link", { name: "Credits" }).waitFor();
  await button(page, "Next level").waitFor();
  expect(
    await page.getByRole("listitem").filter({ hasText: "Keep your capital" }).textContent(),
  ).toContain("Star earned.");
  const stars = await page.getByText("Star earned.").count();
  await expectAccessible(page);
  await shot(page, "campaign-won-phone");
  await page.getByRole("link", { name: "All levels" }).tap();
  await button(page, /Playing now · Level 2/).waitFor();

  // With the browser's storage gone, only the server knows of the win.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await heading(page, "Level 2: Harvest");
  expect(await button(page, /^Level 1:/).textContent()).toContain("Won");
  await button(page, /^Level 1:/)
    .getByRole("img", { name: `${stars} of 3 stars` })
    .waitFor();

  await page.getByLabel("New profile's name").fill("Sister");
  await button(page, "Add").tap();
  await heading(page, "Level 1: First steps");
  await button(page, /^Sister.*Level 1/).waitFor();
  await button(page, /^Player.*Level 2/).tap();
  await button(page, "Play level 2").tap();
  await page.getByRole("dialog", { name: "Level 2: Harvest" }).waitFor();
});

test("a mission can be left and continued, and a loss offers it again", async () => {
  const page = await campaignOn(LAPTOP, { colorScheme: "dark" });
  await shot(page, "campaign-laptop");
  await button(page, "Play level 1").click();
  await button(page, "Begin").click();
  await button(page, "End turn").click();
  await page.getByText("Round 2/9").waitFor();
  const first = page.url();
  await page.goto("/");
  await page.getByRole("link", { name: /Realms · Campaign level 1/ }).waitFor();
  await page.goto("/g/realms/campaign");
  await page.getByRole("link", { name: "Continue level 1" }).click();
  await page.getByText("Round 2/9").waitFor();
  await button(page, "Hint").click({ trial: true });
  await page.getByRole("application").press("h");
  await button(page, "Do it").waitFor();
  await shot(page, "campaign-hint-laptop");
  await page.setViewportSize(SIDEWAYS.viewport);
  await shot(page, "campaign-hint-sideways");
  await page.setViewportSize(PHONE.viewport);

  await button(page, "Menu").click();
  await button(page, "Resign").waitFor();
  expect(await button(page, "End the match now").count()).toBe(0);
  await button(page, "Resign").click();
  await button(page, "Resign").click();
  await heading(page, "You lose");
  await button(page, "Try again").click();
  await page.getByRole("dialog", { name: "Level 1: First steps" }).waitFor();
  const second = page.url();
  expect(second).not.toBe(first);

  // From the old end screen, another try leads to the one that is running.
  await page.goto(first);
  await button(page, "Try again").click();
  await page.waitForURL(second);
  await page.goto("/g/realms/campaign");
  await button(page, "Start it on a new map").click();
  await button(page, "Begin").waitFor();
  expect(page.url()).not.toBe(second);
  await page.goto("/");
  await page
    .getByRole("link", { name: /Your turn.*Campaign level 1/ })
    .first()
    .waitFor();
  expect(await page.getByRole("link", { name: /Your turn/ }).count()).toBe(1);
});

test("a mission that was won without its end screen counts, with its stars", async () => {
  const { id, token, stars, score } = await winFirstMission();
  // Release 0.1.0 kept a final summary that does not name the mission.
  const { matches } = await fixture.site.ok("/api/summaries", {
    body: { matches: [{ id, token }] },
  });
  const over = { summary: { ...matches[0], mission: undefined }, at: Date.now() - 30 * 86_400_000 };
  const page = await campaignWith({ [`match:${id}`]: { token, over } });
  await button(page, "Play level 2").waitFor();
  const tile = button(page, /^Level 1:/);
  expect(await tile.textContent()).toContain(`best score ${score}`);
  await tile.getByRole("img", { name: `${stars} of 3 stars` }).waitFor();
});

test("a weaker win takes away neither stars nor a best score", async () => {
  const { id, token } = await winFirstMission();
  const page = await campaignWith({
    [`match:${id}`]: { token },
    "campaign:realms:won:1": 9999,
    "campaign:realms:stars:1:3": true,
  });
  const tile = button(page, /^Level 1:/);
  await tile.getByRole("img", { name: "3 of 3 stars" }).waitFor();
  expect(await tile.textContent()).toContain("best score 9999");
});

test("wins that release 0.1.0 stored have one star each, and the next mission's guide follows the player", async () => {
  const page = await campaignWith({ "campaign:realms:won:1": 410, "campaign:realms:won:2": 655 });
  await button(page, /^Level 2/)
    .getByRole("img", { name: "1 of 3 stars" })
    .waitFor();
  await shot(page, "campaign-stars-phone");
  await button(page, "Play level 3").tap();
  await page.getByText("End with 2 watchtowers or more.").waitFor();
  await button(page, "Begin").tap();
  const step = page.locator(".guide-step");
  await step.getByText("Research Archery.").waitFor();
  await button(page, "Research").tap();
  await button(page, /^Archery/).tap();
  await step.getByText("recruit an archer").waitFor();
  await page.locator(".plate").first().press("Enter");
  await page.locator(".realms-selection").getByText("10/10 HP").waitFor();
  await shot(page, "campaign-guide-phone");
  await expectAccessible(page);

  // Neither the briefing nor a step that was closed comes back, but the help repeats the briefing.
  await step.getByRole("button", { name: "Close" }).tap();
  await page.reload();
  await step.getByText("build a watchtower").waitFor();
  await step.getByRole("button", { name: "Close" }).tap();
  await button(page, "How to play").tap();
  await page.getByText("End with 2 watchtowers or more.").waitFor();
  await page.getByRole("dialog").getByText("build a watchtower").waitFor();
  await shot(page, "campaign-help-phone");
  expect(await step.count()).toBe(0);
  expect(await button(page, "Begin").count()).toBe(0);
});

test("a win that is still being fetched when the profile changes does not go to the new profile", async () => {
  const { id, token } = await winFirstMission();
  const page = await campaignWith({ name: "Robin" });
  await button(page, "Play level 1").waitFor();
  const held = Promise.withResolvers();
  await page.route("**/api/summaries", (route) => held.resolve(route), { times: 1 });
  await page.evaluate(
    ([name, keys]) => localStorage.setItem(name, keys),
    [`matchstick:match:${id}`, JSON.stringify({ token })],
  );
  await page.getByRole("link", { name: "Home" }).tap();
  const route = await held.promise;
  await page.getByRole("link", { name: "My profile" }).tap();
  await page.getByLabel("New profile's name").fill("Sister");
  await button(page, "Add").tap();
  await button(page, /^Sister.*Playing now/).waitFor();
  const answered = page.waitForEvent("requestfinished", (request) => request === route.request());
  await route.continue();
  await answered;
  await page.getByRole("link", { name: "Home" }).tap();
  await page.getByRole("article", { name: "Realms" }).getByRole("link", { name: "Campaign" }).tap();
  await button(page, /^Level 1:.*Open/).waitFor();
});

test("a won level stays listed and open although one before it is not won", async () => {
  const page = await campaignWith({ "campaign:realms:won:20": 3000 });
  await button(page, /^Level 26:.*Won/).waitFor();
  await button(page, /^Level 27:.*Open/).waitFor();
  await button(page, "Play level 1").waitFor();
});

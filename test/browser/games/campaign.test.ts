import { expect, test } from "vitest";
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

const fixture = useBrowser();

/** Opens the campaign with a fixed seed, so that a win is certain. Normally its maps are new each time. */
async function campaignOn(kind, more) {
  const page = await fixture.device(kind, {
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...more,
  });
  await page.route("**/api/matches", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), seed: "campaign" } }),
  );
  await page.goto("/");
  await page.getByRole("link", { name: "Campaign" }).click();
  await heading(page, "Level 1: First steps");
  return page;
}

async function followHints(page, until) {
  const [hint, follow] = [button(page, "Hint"), button(page, "Do it")];
  while (!(await until.isVisible())) {
    const toast = await page.evaluate(() => {
      const buttons = [...document.querySelectorAll('.dock button:not([aria-disabled="true"])')];
      const named = (name) => buttons.find(({ textContent }) => textContent === name);
      (named("Do it") ?? named("Hint"))?.click();
      return document.querySelector(".toasts").textContent;
    });
    expect(toast, "no hint is refused").toMatch(/^$|chose the seed/);
    await until.or(follow).or(hint).first().waitFor();
  }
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
  await shot(page, "campaign-won-phone");
  await page.getByRole("link", { name: "All levels" }).tap();
  await button(page, /Playing now · Level 2/).waitFor();

  // With the browser's storage gone, only the server knows of the win.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await heading(page, "Level 2: Harvest");
  expect(await button(page, /^Level 1/).textContent()).toContain("Won");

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
  await page.getByRole("application").press("h");
  await button(page, "Do it").waitFor();
  await shot(page, "campaign-hint-laptop");
  await page.setViewportSize(SIDEWAYS.viewport);
  await shot(page, "campaign-hint-sideways");
  await page.setViewportSize(PHONE.viewport);

  await button(page, "Menu").click();
  await button(page, "Resign").click();
  await button(page, "Resign").click();
  await heading(page, "You lose");
  await button(page, "Try again").click();
  await page.getByRole("dialog", { name: "Level 1: First steps" }).waitFor();
  expect(page.url()).not.toBe(first);
});

import { expect, test } from "vitest";
import { button, expectAccessible, PHONE, shot, useBrowser } from "../../support/browser.ts";

const fixture = useBrowser();

test("the set-up form makes two teams, and a player sees their ally's land from the start", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/g/realms");
  await page.getByLabel("Your name").fill("Robin");
  await page.getByRole("spinbutton", { name: "Friends" }).waitFor();
  expect(await page.getByRole("group", { name: "Teams" }).count()).toBe(0);
  await page.getByRole("spinbutton", { name: "Bots" }).fill("3");
  await page.keyboard.press("Tab");
  await page.getByRole("radio", { name: "Two teams" }).tap();
  await shot(page, "setup-teams-phone");
  await expectAccessible(page);
  await page.locator("button[type=submit]").tap();

  await page.locator(".plate", { hasText: "(ally)" }).waitFor({ state: "attached" });
  await page.getByText(/On your side: .* bot/).waitFor();
  await page.getByTitle("Scores").tap();
  const rows = page.getByRole("dialog").getByRole("rowheader");
  expect((await rows.allTextContents()).map((text) => text.match(/Team \d/)[0])).toEqual([
    "Team 1",
    "Team 2",
    "Team 1",
    "Team 2",
  ]);
  await shot(page, "realms-teams-scores-phone");
  await button(page, "Close").tap();
  await button(page, "Menu").tap();
  await button(page, "End the match now").tap();
  await button(page, "End the match now").tap();
  await page.locator("dialog.result").waitFor();
  await shot(page, "realms-teams-result-phone");
});

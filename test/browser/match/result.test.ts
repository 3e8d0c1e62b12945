// Tests how the end of a match is shown.
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  heading,
  PHONE,
  SIDEWAYS,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { expectTidy } from "../../support/look.ts";

const fixture = useBrowser();

/** Opens a duel in a seat, and lets the second player resign. */
async function finishDuel(seat, kind, more) {
  const match = await fixture.site.createMatch("realms", ["human", "human"]);
  const page = await fixture.seated(match, match.players[seat], kind, more);
  await button(page, "Menu").waitFor();
  await page.evaluate(() => {
    window.animations = [];
    addEventListener("animationstart", ({ animationName }) => animations.push(animationName));
  });
  await match.players[1].post("resign");
  return page;
}

const animationsOf = (page) => page.evaluate(() => [...new Set(window.animations)]);
const podiumOf = (page) => page.locator(".podium li").allTextContents();

test("a winner stands lit on the podium under confetti", async () => {
  const page = await finishDuel(0, PHONE);
  await heading(page, "You win!");
  expect(await podiumOf(page)).toEqual(["1Player 1", "2Player 2"]);
  expect(await page.locator(".podium li:has(.flame)").allTextContents()).toEqual(["1Player 1"]);
  await expect.poll(() => animationsOf(page), { timeout: 30_000 }).toContain("fall");
  await shot(page, "result-win");
  await expectAccessible(page);
  await expectTidy(page);
});

test("after two resignations, the result names both and lists the realms by rank", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "human", "human"]);
  const [first, , third] = match.players;
  const page = await fixture.seated(match, first, PHONE);
  await button(page, "Menu").click();
  await button(page, "Resign").click();
  await button(page, "Resign").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await heading(page, /Player 2 is playing/);
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Replay" }).waitFor();
  expect(await page.getByText(/Tell Player|turn alerts/i).count()).toBe(0);

  await third.post("resign");
  await page.getByText("Player 1 and Player 3 resigned.").waitFor();
  await expect.poll(() => page.locator("dialog").count()).toBe(1);
  const rows = await page.locator("dialog .seat-table tr").allTextContents();
  expect(rows.map((row) => row.trim())).toEqual([
    expect.stringMatching(/^Player 2.*= \d+$/),
    "Player 3 Resigned",
    "Player 1 Resigned",
  ]);
  await shot(page, "result-resigned");
  const { y, height } = await page.getByRole("link", { name: "Replay" }).boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height);
});

test("with reduced motion, a win only fades in", async () => {
  const page = await finishDuel(0, PHONE, { reducedMotion: "reduce" });
  await heading(page, "You win!");
  await expectAccessible(page);
  await expect.poll(() => animationsOf(page), { timeout: 30_000 }).toEqual(["appear"]);
});

test("a loser gets no confetti, and on a phone held sideways sees Rematch without scrolling", async () => {
  const page = await finishDuel(1, SIDEWAYS, { colorScheme: "dark" });
  await heading(page, "You lose");
  await shot(page, "result-loss");
  await expectAccessible(page);
  await expectTidy(page);
  expect(await animationsOf(page)).not.toContain("fall");
  const { y, height } = await button(page, "Rematch").boundingBox();
  expect(y + height).toBeLessThan(SIDEWAYS.viewport.height);
});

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

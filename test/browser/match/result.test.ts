// Tests how the end of a match is shown.
import sharp from "sharp";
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

test("a result is shared as a picture and as a moment of the replay, and counts once in the record", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "human"], { seed: "shared" });
  const page = await fixture.seated(match, match.players[0], PHONE, { reducedMotion: "reduce" });
  for (let turn = 0; turn < 6; turn++) await match.players[turn % 2].send({ type: "endTurn" });
  await page.locator("canvas[data-art=all]").waitFor();
  await match.players[1].post("resign");
  await button(page, "Share").tap();
  const picture = page.getByRole("img", { name: "Player 1 wins" });
  await picture.evaluate((image) => image.decode());
  await shot(page, "result-share");
  await expectAccessible(page);
  const saving = page.waitForEvent("download");
  await button(page, "Save the picture").tap();
  const saved = sharp(await (await saving).path());
  expect(await saved.metadata()).toMatchObject({ format: "jpeg", width: 1080, height: 1080 });
  const board = await saved.extract({ left: 0, top: 0, width: 1080, height: 800 }).toBuffer();
  expect((await sharp(board).stats()).entropy, "the board is in the picture").toBeGreaterThan(4);

  await page.goto(await page.getByRole("textbox", { name: "Replay" }).inputValue());
  await page.getByRole("slider").fill("4");
  await page.getByText(/Round 3\//).waitFor();
  await button(page, "Link to this moment").tap();
  await shot(page, "replay-moment");
  const friend = await fixture.device(PHONE);
  await friend.goto(await page.getByRole("textbox", { name: "Link to this moment" }).inputValue());
  await friend.getByText(/Round 3\//).waitFor();
  await button(friend, "Play").waitFor();

  for (let visit = 0; visit < 2; visit++) {
    await page.goto("/");
    await page.getByText("Finished (1)").waitFor();
    await page.getByRole("link", { name: "My profile" }).tap();
    const row = page.getByRole("row", { name: /Realms against people/ });
    await row.waitFor();
    expect(await row.getByRole("cell").allTextContents()).toEqual(["1", "0", "0"]);
  }
  await shot(page, "profile-record");
  await expectAccessible(page);
});

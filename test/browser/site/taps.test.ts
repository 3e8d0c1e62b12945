// Tests that a tap or a key does what the user meant, and nothing more.
import { expect, test } from "vitest";
import { button, heading, LAPTOP, PHONE, useBrowser } from "../../support/browser.ts";

const fixture = useBrowser();
const LONG_TIMEOUT = { timeout: 30_000 };

/** Opens a match with one player, so that their next turn follows at once. */
async function alone(kind) {
  const match = await fixture.site.createMatch("realms", ["human"], {
    options: { start: "rich", waves: "off" },
  });
  const [me] = match.players;
  const page = await fixture.seated(match, me, kind);
  await heading(page, "Your turn");
  return { page, me, round: async () => (await me.read()).view.round };
}

/** Both taps get their time from the test, so that a busy machine cannot pull them apart. */
async function doubleTap(page, control, between) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.2]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await input.send("Input.dispatchMouseEvent", {
        type,
        x: x + width / 2,
        y: y + height / 2,
        button: "left",
        clickCount: 1,
        timestamp,
      });
    if (timestamp === start) await between?.();
  }
}

test("a double tap on End turn ends one turn, before and after the next has begun", async () => {
  const { page, round } = await alone(LAPTOP);
  await button(page, "End turn").evaluate(async (end) => {
    end.click();
    await Promise.resolve();
    end.click();
  });
  await page.getByText(/^Round 2\//).waitFor();
  await page.waitForTimeout(600);
  // The page's clock stands still, so the taps are one double tap however slow the server is.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await doubleTap(page, button(page, "End turn"), async () => {
    await page.getByText(/^Round 3\//).waitFor();
    await button(page, "End turn").click({ trial: true });
  });
  await page.waitForTimeout(600);
  expect(await round()).toBe(3);
});

test("a held key on End turn ends one turn", async () => {
  const { page, round } = await alone(LAPTOP);
  await button(page, "End turn").focus();
  await page.keyboard.down("Enter");
  await expect.poll(round, LONG_TIMEOUT).toBe(2);
  for (let repeat = 0; repeat < 3; repeat++) {
    await page.waitForTimeout(600);
    await page.keyboard.down("Enter");
  }
  await page.keyboard.up("Enter");
  await button(page, "Menu").click();
  expect(await round()).toBe(2);
});

test("the second tap of two does not reach what the first one uncovered", async () => {
  const { page, me, round } = await alone(PHONE);
  await button(page, "Research").click();
  const before = (await me.read()).view.me.techs.length;
  await page.evaluate(() => {
    window.clicks = 0;
    document.addEventListener("click", () => window.clicks++);
  });
  await doubleTap(page, button(page, /^Climbing/), () => button(page, "Undo").waitFor());
  expect(await page.evaluate(() => window.clicks)).toBe(1);
  expect([(await me.read()).view.me.techs.length, await round()]).toEqual([before + 1, 1]);
});

test("a control that stays the same takes quick taps", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/g/beasts");
  const friends = page.getByRole("spinbutton", { name: "Friends" });
  const before = Number(await friends.inputValue());
  await doubleTap(page, button(page, "Friends +"));
  await expect.poll(() => friends.inputValue(), LONG_TIMEOUT).toBe(String(before + 2));
});

test("Back closes a dialog, and then leaves the page, however often one was opened", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/");
  await button(page.getByRole("article", { name: "Realms" }), "Play a bot").click();
  await button(page, "Menu").click();
  await page.getByRole("dialog").waitFor();
  await page.evaluate(() => history.back());
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(page.url()).toContain("/m/");
  await button(page, "How to play").click();
  await button(page, "Close").click();
  await page.evaluate(() => history.back());
  await heading(page, "Matchstick");
});

test("the focus returns to the board after an action, and the board's keys work from a button", async () => {
  const { page, round } = await alone(LAPTOP);
  await button(page, "Research").click();
  await button(page, /^Climbing/).click();
  await page.keyboard.press("Escape");
  await button(page, "Undo").press("Enter");
  await button(page, "Undo").waitFor({ state: "detached" });
  expect(await page.evaluate(() => document.activeElement.role)).toBe("application");
  await button(page, "Menu").focus();
  await page.keyboard.press("e");
  await expect.poll(round, LONG_TIMEOUT).toBe(2);
});

test("choosing the pace Over days keeps a clock that the host has chosen", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/g/realms");
  await page.getByText("Options").click();
  await page.getByLabel("Time for a turn").selectOption("1 day");
  await page.getByLabel(/Over days/).check();
  expect(await page.getByLabel("Time for a turn").inputValue()).toBe("1 day");
});

import { expect, test } from "vitest";
import { sectorName } from "../../../src/games/epochs/board/describe.ts";
import {
  button,
  expectAccessible,
  LAPTOP,
  PHONE,
  SIDEWAYS,
  SMALL_PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { dragFinger, middleOf, pointOf } from "../../support/epochs-board.ts";

const fixture = useBrowser();
const SLOW = { timeout: 30_000 };
const toast = (page, text) => page.getByRole("alert").getByText(text).waitFor();
const job = (page, name) => page.locator(`.epochs-job[value=${name}]`);

async function tapSector(page, level, sector) {
  const { x, y } = await pointOf(page, level, sector);
  await page.touchscreen.tap(x, y);
}

/** Returns the share of the screen that controls cover, and the labels of those that are too small to touch. */
function measureControls(page) {
  const controls = page.locator(
    ".dock button:not(.more), .corner-card, .minimap, .status-card, .status-bar .icon",
  );
  return controls.evaluateAll((all) => {
    const shown = all.filter((one) => one.checkVisibility());
    const area = (one) => {
      const [box, row] = [one, one.closest(".actions") ?? one].map((part) =>
        part.getBoundingClientRect(),
      );
      return Math.max(0, Math.min(box.right, row.right) - box.left) * box.height;
    };
    return {
      covered: shown.reduce((sum, one) => sum + area(one), 0) / (innerWidth * innerHeight),
      small: shown
        .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
        .map((one) => one.outerHTML),
    };
  });
}

test("two players on phones choose sectors, move men, send armies and fight", async () => {
  const match = await fixture.site.createMatch("epochs", ["human", "human"], {
    seed: "browser",
    options: { pace: "brisk", island: "small", epoch: 1 },
  });
  const [first, second] = match.players;
  // The time to choose must not run out while a busy machine opens the pages.
  await match.host.post("pause");
  const [attacker, defender] = await Promise.all([
    fixture.seated(match, first, PHONE),
    fixture.seated(match, second, SMALL_PHONE, { colorScheme: "dark", reducedMotion: "reduce" }),
  ]);
  const { level } = await first.read();
  const home = level.sectors.findIndex(({ neighbours }) => neighbours.length < 3);
  const [target] = level.sectors[home].neighbours;
  const [homeName, targetName] = [home, target].map((id) => sectorName(level, id));
  const towerOf = async (player, sector) => (await player.read()).view.sectors[sector].tower;
  for (const page of [attacker, defender]) await page.getByText(/Tap a flag to start/).waitFor();
  await match.host.post("resume");

  await attacker.getByText("Paused").waitFor({ state: "hidden" });
  await tapSector(attacker, level, home);
  await button(defender, new RegExp(`Start in ${targetName}`)).tap();
  for (const page of [attacker, defender]) await page.getByText("Tap Invent to get").waitFor();
  expect((await first.read()).view.seats.map(({ start }) => start)).toEqual([home, target]);
  await shot(attacker, "epochs-start");
  const { covered, small } = await measureControls(attacker);
  expect([small, (await measureControls(defender)).small]).toEqual([[], []]);
  expect(covered).toBeLessThan(0.22);

  await button(attacker, "Invent Catapult").tap();
  await button(defender, "Invent Spear (Turrets)").tap();
  await dragFinger(
    attacker,
    await middleOf(job(attacker, "idle")),
    await middleOf(job(attacker, "mine")),
  );
  await expect.poll(async () => (await towerOf(first, home)).inside.miners, SLOW).not.toEqual({});
  await dragFinger(
    attacker,
    await pointOf(attacker, level, home, "mine"),
    await pointOf(attacker, level, home),
  );
  await expect.poll(async () => (await towerOf(first, home)).inside.miners, SLOW).toEqual({});
  await expectAccessible(attacker);
  await expect
    .poll(async () => (await towerOf(first, home)).inside.known, SLOW)
    .toHaveProperty("catapult");

  const dragArmy = async (beforeLifting) =>
    dragFinger(
      attacker,
      await pointOf(attacker, level, home),
      await pointOf(attacker, level, target),
      beforeLifting,
    );
  await dragArmy(async () => {
    await attacker
      .getByText(/men go\. Strength \d+ against 0\. .*the tower falls.*Empty turrets/)
      .waitFor();
    await shot(attacker, "epochs-aim");
  });
  await button(
    defender,
    new RegExp(`Army nearing ${targetName}!|${targetName} attacked!`),
  ).waitFor();
  await button(defender, "Man turrets Spear").tap();

  for (const percent of [50, 75]) await button(attacker, `Army ${percent}%`).tap();
  await dragArmy();
  await attacker.getByText(/^Nobody will be left to breed!/).waitFor();
  expect((await towerOf(first, home)).inside.men, "the order waits").toBeGreaterThan(10);
  await button(attacker, "Cancel").tap();
  await button(attacker, "Army 100%").tap();
  await button(attacker, "Send").tap();
  await tapSector(attacker, level, target);
  await button(attacker, `March on ${targetName}`).tap();

  await button(defender, `${targetName} attacked!`).waitFor();
  await shot(defender, "epochs-fight");
  await button(defender, "Auto").tap();
  await expectAccessible(defender);
  await expect
    .poll(async () => (await towerOf(second, target)).inside.duties.build, SLOW)
    .toBe(true);
  expect((await towerOf(first, target)).inside).toBeNull();
  await button(attacker, new RegExp(`^Sector ${homeName} · \\d+ (BC|AD)`)).waitFor();

  await second.post("resign");
  await attacker.getByRole("columnheader", { name: "Towers" }).waitFor();
});

test("a laptop plays by keyboard, and is refused more men than there are", async () => {
  const match = await fixture.site.createMatch("epochs", ["human", "human"], {
    seed: "keys",
    options: { men: 8, epoch: 3 },
  });
  const [player] = match.players;
  const { level } = await player.read();
  const starts = [...level.sectors.keys()].filter((id) => level.sectors[id].start);
  await Promise.all(
    match.players.map((one, seat) => one.send({ type: "choose", sector: starts[seat] })),
  );
  const [home] = starts;
  const page = await fixture.seated(match, player, LAPTOP);
  const press = async (target) => {
    await target.focus();
    await page.keyboard.press("Enter");
  };
  await job(page, "mine").waitFor();
  await page.keyboard.press("2");
  await button(page, "Mine 5").waitFor();

  const [to] = level.sectors[home].neighbours;
  const [dx, dy] = ["x", "y"].map((axis) => level.sectors[to][axis] - level.sectors[home][axis]);
  await page.keyboard.press("s");
  await page.getByText("Tap a marked sector").waitFor();
  await page.keyboard.press(
    dx ? (dx > 0 ? "ArrowRight" : "ArrowLeft") : dy > 0 ? "ArrowDown" : "ArrowUp",
  );
  await page
    .locator("[aria-live]")
    .getByText(`Sector ${sectorName(level, to)}`)
    .waitFor();
  await page.keyboard.press("Enter");
  await button(page, `March on ${sectorName(level, to)}`).waitFor();
  await shot(page, "epochs-laptop");
  await page.keyboard.press("Enter");
  await expect
    .poll(async () => Object.values((await player.read()).view.marches), SLOW)
    .toMatchObject([{ to }]);

  await page.keyboard.press("d");
  await page.getByRole("radio", { name: "Work" }).check();
  await page.getByRole("slider").first().focus();
  await page.keyboard.press("End");
  await page.getByText(/· 0 idle/).waitFor();
  await press(page.getByRole("button", { name: /^More: / }).first());
  await page
    .getByRole("dialog")
    .getByText(/That takes \d+ men; only \d+ can be spared\./)
    .waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, `Nobody breeds in ${sectorName(level, home)}`).waitFor();

  await page.setViewportSize(SIDEWAYS.viewport);
  await press(job(page, "turrets"));
  await toast(page, /Nobody can be spared from there/);
  await shot(page, "epochs-sideways");
});

test("a mission waits while its briefing is open", async () => {
  const page = await fixture.device(PHONE);
  const { id, token } = await fixture.site.ok("/api/games/epochs/missions/stones", {
    body: { name: "Robin" },
  });
  const player = fixture.site.viewer(id, token);
  await page.goto(`/m/${id}#seat=${token}`);
  await page
    .getByRole("dialog")
    .getByText(/too small for two tribes/)
    .waitFor();
  await shot(page, "epochs-briefing");
  expect(await player.read()).toMatchObject({ status: "paused", view: { step: 0 } });
  await page.getByRole("dialog").locator(".primary").tap();
  await page.getByText("Choose a flag.").waitFor();
  await expect.poll(async () => (await player.read()).status, SLOW).toBe("playing");
  await shot(page, "epochs-guide");
});

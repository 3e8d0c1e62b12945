import { expect, test } from "vitest";
import { SHIPPED } from "../../../src/games/village/rules/economy/shipped.ts";
import { IsoGrid } from "../../../src/sdk/board/isometric/iso-grid.ts";
import { squaredDistance } from "../../../src/sdk/game/grid.ts";
import { leastBy } from "../../../src/sdk/game/order.ts";
import { COURSE, MOON } from "../../games/village/economies.ts";
import {
  button,
  expectAccessible,
  LAPTOP,
  onScreen,
  PHONE,
  SIDEWAYS,
  SMALL_PHONE,
  shot,
  tapWorld,
  useBrowser,
} from "../../support/browser.ts";
import { expectTidy } from "../../support/look.ts";

const fixture = useBrowser();
const LONG_TIMEOUT = { timeout: 40_000 };
const centre = ({ size }, cell) => {
  const grid = new IsoGrid(size);
  const { x, y } = grid.pointOf(grid.tileOf(cell));
  return [x, y - 10];
};
const toast = (page, text) => page.getByRole("alert").getByText(text).waitFor();

async function unitsOf(player, name) {
  const { level, view, seat } = await player.read();
  return Object.values(view.units).filter(
    ({ owner, kind }) => owner === seat && level.economy.kinds[kind].name === name,
  );
}

test("a phone gathers, builds, hires and fights", async () => {
  const match = await fixture.site.createMatch("village", ["human", "human"], {
    seed: "browser",
    // The economy has more air than usual, so that it does not run out on a slow machine.
    options: { economy: MOON.replace("air.100", "air.9000"), size: 32 },
  });
  const [player, rival] = match.players;
  const [page, victim] = await Promise.all([
    fixture.seated(match, player, SMALL_PHONE),
    fixture.seated(match, rival, PHONE, { colorScheme: "dark" }),
  ]);
  const { level } = await player.read();
  const tapCell = (cell) => tapWorld(page, ...centre(level, cell));
  const count = (name) =>
    expect.poll(async () => (await unitsOf(player, name)).length, LONG_TIMEOUT);

  await page.getByText(/^Raze every rival's stronghold \(Dome\).* 3 workers are idle/).waitFor();
  // The economy's own resources are named, and a tap on a deposit needs no selection.
  await button(page, /^Ice: 60/)
    .getByText("Ice")
    .waitFor();
  await button(page, /^Hangar.*Ice: 10 more needed/).tap();
  await button(page, "Harvest: Ice").tap();
  await button(page, /^Ice: \d+, \+10 a second, 1 worker/).tap();
  const deposits = Object.keys(level.deposits).map(Number);
  const worked = (await unitsOf(player, "robot")).map(
    ({ orders }) => orders[0]?.at ?? level.homes[0],
  );
  const isClear = (cell) => worked.every((other) => squaredDistance(level.size, cell, other) > 5);
  await tapCell(
    leastBy(deposits.filter(isClear), (cell) => squaredDistance(level.size, cell, level.homes[0])),
  );
  await button(page, /^Ice: \d+, \+30 a second, 3 workers/).waitFor();

  await button(page, "Hangar").tap();
  await shot(page, "village-place");
  await button(page, "Build here").tap();
  await button(page, /^Robot\./).tap();
  await count("robot").toBe(4);
  await count("hangar").toBe(1);
  await expectAccessible(page);
  await expectTidy(page);

  await button(page, "All").tap();
  await button(page, /^Laser.*Needs 2 × Greenhouse/).waitFor();
  await expectAccessible(page);
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^3 × Drone/ })
    .tap();
  await button(page, "Army").tap();
  await shot(page, "village-soldiers");
  await Promise.all([
    victim.getByText("Under attack! Show").waitFor(),
    button(page, /^Attack/).tap(),
  ]);
  await shot(victim, "village-attacked");

  await page.getByRole("img", { name: /Resources gathered/ }).waitFor();
  expect((await player.read()).result).toEqual({ ranks: [1, 2], reason: "conquest" });
  await shot(page, "village-end");
});

test("an order shows before the server answers; a box and the keys select", async () => {
  // Hiring is made slow, so that it can still be cancelled on a busy machine.
  const options = { economy: SHIPPED.medieval.replace("villager:14", "villager:600") };
  const match = await fixture.site.createMatch("village", ["human", "hard"], {
    seed: "keys",
    options,
  });
  const [player] = match.players;
  const page = await fixture.device(LAPTOP);
  // Commands are delayed, as on a slow network.
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (message) => {
      if (String(message).includes("produce")) await released;
      server.send(message);
    });
  });
  await page.route("**/commands", (route) => released.then(() => route.continue()));
  await page.goto(`/m/${match.id}#seat=${player.token}`);
  await page.getByText("3 workers are idle").waitFor();
  const { level } = await player.read();

  await page.getByRole("application").focus();
  await page.keyboard.press("Enter");
  await button(page, /^Villager\./).click();
  await button(page, "Cancel: Villager").waitFor();
  await button(page, /^Gold: 150,/).waitFor();
  expect((await player.read()).view.me.stock[0]).toBe(200);
  release();
  await expect.poll(async () => (await player.read()).view.me.stock[0], LONG_TIMEOUT).toBe(150);
  await expect.poll(() => button(page, "Cancel: Villager").count()).toBe(1);
  await button(page, "Cancel: Villager").click();
  await expect.poll(async () => (await player.read()).view.me.stock[0], LONG_TIMEOUT).toBe(200);
  await button(page, /^Rally point/).click();
  await tapWorld(page, ...centre(level, level.homes[0] - 2 * level.size));
  await expect
    .poll(async () => (await unitsOf(player, "castle"))[0].rally, LONG_TIMEOUT)
    .toBe(level.homes[0] - 2 * level.size);
  await button(page, "Let go").click();
  await button(page, "All").click();
  await button(page, /^Mason/).click();
  await page.getByText("Mason · Needs Quarry.").waitFor();
  await button(page, "Quarry").click();
  await page.keyboard.press("Escape");

  const [x, y] = centre(level, level.homes[0]);
  const [from, to] = [
    await onScreen(page, x - 250, y - 200),
    await onScreen(page, x + 250, y + 150),
  ];
  await button(page, /^Box select/).click();
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await button(page, "3 × Villager").waitFor();
  await page.keyboard.press("2");
  await button(page, /^Wood.*3 workers/).waitFor();
  await shot(page, "village-laptop");
  await expectAccessible(page);
  await page.setViewportSize(SIDEWAYS.viewport);
  await shot(page, "village-sideways");
  await page.setViewportSize(SMALL_PHONE.viewport);
  await shot(page, "village-small");
});

/** Starts a match in which a hut takes ten minutes to build. */
async function slowBuilding() {
  const options = {
    economy: SHIPPED.medieval.replace("hut:15", "hut:600").replace("villager:14", "villager:600"),
  };
  const match = await fixture.site.createMatch("village", ["human", "human"], {
    options,
    seed: "slow",
  });
  return [match, match.players[0]];
}

test("a tap on the ground scraps no building, and Queue shows until it ends with the selection", async () => {
  const [match, player] = await slowBuilding();
  const page = await fixture.seated(match, player, PHONE);
  const { level } = await player.read();
  const orders = async () =>
    (await unitsOf(player, "villager"))
      .flatMap((unit) => unit.orders.map(({ type }) => type))
      .sort();
  await button(page, "Idle").tap();
  await button(page, /^Queue/).tap();
  await page.getByText("Queue is on").waitFor();
  await button(page, "Idle").tap();
  await button(page, "3 × Villager").waitFor();
  expect(await button(page, /^Queue/).getAttribute("aria-pressed")).toBe("false");

  await button(page, /^Hut/).tap();
  await button(page, "Build here").tap();
  await expect.poll(orders, LONG_TIMEOUT).toEqual(["produce"]);
  const [builder] = (await unitsOf(player, "villager")).filter((unit) => unit.orders.length > 0);
  await tapWorld(page, ...centre(level, builder.orders[0].at));
  await button(page, "Cancel: Hut").waitFor();
  const beside = [2 * level.size - 2, 2 - 2 * level.size].map((step) => level.homes[0] + step);
  await tapWorld(
    page,
    ...centre(
      level,
      leastBy(beside, (cell) => -squaredDistance(level.size, cell, builder.orders[0].at)),
    ),
  );
  await toast(page, "This worker is building.");
  expect(await orders()).toEqual(["produce"]);
});

test("an order whose answer was lost never shows twice", async () => {
  const [match, player] = await slowBuilding();
  const page = await fixture.device(PHONE);
  // The server runs the command, but the page hears nothing of it and cannot send it again.
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    let isCut = false;
    server.onMessage((message) => (isCut ? socket.close() : socket.send(message)));
    socket.onMessage((message) => {
      isCut ||= String(message).includes("produce");
      server.send(message);
    });
  });
  await page.route("**/commands", (route) => route.abort());
  await page.goto(`/m/${match.id}#seat=${player.token}`);
  await button(page, /^Villager\./).tap();
  await expect
    .poll(async () => (await unitsOf(player, "castle"))[0].work, LONG_TIMEOUT)
    .toBeGreaterThan(1);
  const card = button(page, /^Villager\./);
  await expect
    .poll(() => card.evaluate((one) => one.style.getPropertyValue("--done")), LONG_TIMEOUT)
    .not.toBe("0%");
  expect(await card.getByRole("img").getAttribute("aria-label")).toMatch(/\b1 on order/);
  await button(page, /^Gold: 150,/).waitFor();
});

test("the host opens an economy, corrects the reported errors, sees its tree and plays it", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/");
  await page
    .getByRole("article", { name: "Village" })
    .getByRole("link", { name: "Play with friends" })
    .tap();
  await page.getByLabel("Your name").fill("Teacher");
  await page.getByText("Options").tap();
  await shot(page, "village-setup");
  await button(page, "See or edit the economy").tap();
  await page.getByRole("img", { name: /Workshop needs Castle age/ }).scrollIntoViewIfNeeded();
  await shot(page, "village-tree");

  const buffer = Buffer.from(COURSE.replace("creation=or.50", "creation=ore.50"));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "economie.txt", mimeType: "text/plain", buffer });
  await button(page, /^Error, line 7: Unknown resource “ore”. Did you mean “or”\?/).tap();
  const area = page.getByRole("textbox", { name: "Economy file" });
  const selected = ({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd);
  expect(await area.evaluate(selected)).toMatch(/^\[unite\] nom=ouvrier.*ore\.50$/);
  await shot(page, "village-editor");
  await expectAccessible(page);

  await area.fill(COURSE);
  await expect.poll(() => button(page, /^Warning, line/).count()).toBe(4);
  await page.getByRole("img", { name: /Scierie needs/ }).waitFor();
  await button(page, "Done").tap();
  await button(page, "Create match").tap();
  const friend = await fixture.device(SMALL_PHONE);
  await friend.goto(await page.getByLabel("Invite link").inputValue());
  await friend.getByLabel("Your name").fill("Pupil");
  await button(friend, "Join").tap();
  await friend.getByText("Be worth the most when time is up.").waitFor();
  await button(friend, /^Nourriture: \d+, −3 a second/).waitFor();
});

test("the economy that release 0.1.0 kept on the device becomes one of the profile's", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/");
  await page.evaluate(
    (text) => localStorage.setItem("matchstick:village:economy", JSON.stringify(text)),
    COURSE,
  );
  await page.goto("/g/village");
  await page.getByText("Options").tap();
  await button(page, "See or edit the economy").tap();
  await button(page, "Done").tap();
  const stored = await page.evaluate(() => Object.entries(localStorage));
  expect(stored.filter(([name]) => name.includes("economy"))).toEqual([
    [expect.stringMatching(/^matchstick:program:economy:\d+$/), JSON.stringify(COURSE)],
  ]);
});

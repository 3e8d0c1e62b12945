import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  LAPTOP,
  PHONE,
  SIDEWAYS,
  SMALL_PHONE,
  shot,
  tapWorld,
  useBrowser,
} from "../../support/browser.ts";

const fixture = useBrowser();
const LONG_TIMEOUT = { timeout: 40_000 };
const nameOf = ({ x, y }) => "ABCDEFG"[x] + (y + 1);
/** The island lies a little in from the corner of the board's world. */
const tapSector = (page, { x, y }) => tapWorld(page, x + 0.66, y + 0.92);
const toast = (page, text) => page.getByRole("alert").getByText(text).waitFor();

test("two players on phones choose sectors, research, raise armies and fight", async () => {
  const match = await fixture.site.createMatch("epochs", ["human", "human"], {
    seed: "browser",
    options: { island: "small", men: 200 },
  });
  const [first, second] = match.players;
  // The time to choose must not run out while a busy machine opens the pages.
  await match.host.post("pause");
  const [attacker, defender] = await Promise.all([
    fixture.seated(match, first, SMALL_PHONE),
    fixture.seated(match, second, PHONE, { colorScheme: "dark" }),
  ]);
  const { sectors } = (await first.read()).level;
  const home = sectors.findIndex(({ neighbours }) => neighbours.length < 3);
  const [target] = sectors[home].neighbours;
  const far = sectors.findIndex((_, id) => id !== home && !sectors[home].neighbours.includes(id));
  await Promise.all(
    [attacker, defender].map((page) => page.getByText(/Choose your start/).waitFor()),
  );
  await match.host.post("resume");

  await attacker.getByText("Tap a flag to start there").waitFor();
  await shot(attacker, "epochs-choose");
  await tapSector(attacker, sectors[home]);
  await button(defender, new RegExp(`Start in ${nameOf(sectors[target])}`)).tap();
  for (const page of [attacker, defender]) await page.getByText("Tap Rock to invent").waitFor();
  expect((await first.read()).view.seats.map(({ start }) => start)).toEqual([home, target]);
  await shot(attacker, "epochs-start");

  await button(attacker, /^Rock .*Weapon/).tap();
  await attacker.getByRole("progressbar", { name: "Rock" }).waitFor();
  await shot(attacker, "epochs-research");
  await button(defender, /^Stick .*For turrets/).tap();
  await attacker.getByText("Open Army and send men").waitFor();
  await defender.getByText("Open Army and send men").waitFor();
  await expectAccessible(attacker);

  await button(defender, "Defend").tap();
  await button(defender, /Man a turret.*20 men, Stick/).tap();
  await defender.getByText("1 of 4 manned, strength 60").waitFor();

  const tooMany = await first.trySend({
    type: "deploy",
    sector: home,
    to: target,
    troops: { unarmed: 5000 },
  });
  expect(tooMany.status).toBe(422);
  expect(tooMany.body.error.message).toMatch(/^That takes 5000 men; only \d+ can be spared\.$/);

  await button(attacker, "Army").tap();
  await attacker.getByRole("slider", { name: "Men: Men to send" }).fill("190");
  await shot(attacker, "epochs-army");
  await button(attacker, /Send army/).tap();
  await tapSector(attacker, sectors[far]);
  await toast(attacker, /Out of reach/);
  await tapSector(attacker, sectors[target]);
  await attacker.getByText(/Strength \d+ against 60\. .*the tower falls.*Empty turrets/).waitFor();
  await shot(attacker, "epochs-aim");
  await button(attacker, `March on ${nameOf(sectors[target])}`).tap();

  await button(defender, `Army nearing ${nameOf(sectors[target])}!`).waitFor();
  await shot(defender, "epochs-march");
  await button(defender, "Invent").tap();
  await defender.getByLabel("Research and mine automatically").tap();
  await button(defender, "Army").tap();
  await button(defender, /Stand guard/).tap();
  await button(defender, `${nameOf(sectors[target])} attacked!`).tap();
  await expect
    .poll(
      async () => (await second.read()).view.sectors[target].tower.buildings.tower.hp,
      LONG_TIMEOUT,
    )
    .toBeLessThan(10_000);
  await shot(defender, "epochs-fight");
  await expectAccessible(defender);
  expect((await second.read()).view.sectors[target].tower.inside.duties.research).toBe(true);
  expect((await first.read()).view.sectors[target].tower.inside).toBeNull();

  await second.post("resign");
  await attacker
    .getByRole("img", { name: /Men over time/ })
    .or(attacker.getByRole("columnheader", { name: "Towers" }))
    .first()
    .waitFor();
  await shot(attacker, "epochs-end");
});

test("a laptop plays by keyboard, and is refused more men than there are", async () => {
  const match = await fixture.site.createMatch("epochs", ["human", "hard"], {
    seed: "keys",
    options: { men: 2, epoch: 3 },
  });
  const [player] = match.players;
  const page = await fixture.seated(match, player, LAPTOP);
  const press = async (target) => {
    await target.focus();
    await page.keyboard.press("Enter");
  };
  await player.trySend(
    (await player.legal()).find(({ type }) => type === "choose") ?? { type: "choose", sector: 0 },
  );
  await press(button(page, "Work"));
  const more = page.getByRole("button", { name: /^More: / }).first();
  await page.getByRole("slider").first().focus();
  await page.keyboard.press("End");
  await page.getByText(/· 0 idle/).waitFor();
  await press(more);
  await toast(page, /That takes 3 men; only 2 can be spared\./);
  await shot(page, "epochs-laptop");

  const heading = await page.locator(".item-header b").textContent();
  await page.getByRole("application").focus();
  for (const key of [
    "ArrowLeft",
    "ArrowUp",
    "ArrowRight",
    "ArrowRight",
    "ArrowDown",
    "ArrowDown",
  ]) {
    await page.keyboard.press(key);
    await page.keyboard.press("Enter");
    if ((await page.locator(".item-header b").textContent()) !== heading) break;
  }
  await expect.poll(() => page.locator(".item-header b").textContent()).not.toBe(heading);

  await page.setViewportSize(SIDEWAYS.viewport);
  await press(button(page, "Next tower"));
  await page.getByText(/· 0 idle/).waitFor();
  await shot(page, "epochs-sideways");
});

import { expect, test } from "vitest";
import { planTurn } from "../../../src/games/craters/bots/plan.ts";
import { messages } from "../../../src/games/craters/text/en.ts";
import { DOUBLE_TAP } from "../../../src/sdk/board/ui/double-tap.ts";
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
import { chooseWeapon, dragAim, hold, touch, untilReady } from "../../support/craters-board.ts";

const fixture = useBrowser();
const soon = (read) => expect.poll(read, { timeout: 20_000 });
const QUIET = { worms: 1, mines: 0, barrels: 0, crates: "none", wind: "off" };
const slab = (columns) => ({ columns, edges: Array(140).fill([0, columns]) });
/** With FULL_MATCH=1, the match by touch has the default options, and takes some minutes. */
const TOUCH_OPTIONS = process.env.FULL_MATCH ? {} : { worms: 1, handicaps: [{}, { hp: 60 }] };

async function start(seats, options, device, more) {
  const match = await fixture.site.createMatch("craters", seats, { options, seed: "board" });
  const [player, rival] = match.players;
  const page = await fixture.seated(match, player, device, more);
  await untilReady(page);
  const read = async () => (await player.read()).view;
  return { match, player, rival, page, read, me: async () => (await read()).worms[1] };
}

test.each([
  ["portrait", PHONE],
  ["landscape", SIDEWAYS],
])("a whole match by touch, in %s", { timeout: 400_000 }, async (name, device) => {
  const landscape = name === "portrait" ? "islands" : "hills";
  const { player, page } = await start(["human", "easy"], { ...TOUCH_OPTIONS, landscape }, device);
  await page.getByText("Drag from your worm to aim").waitFor();
  const over = page.getByText(/^Best shot: /);
  for (let turn = 1; !(await over.isVisible()); turn++) {
    const { view, level, version } = await player.read();
    const repertoire = { weapons: ["bazooka", "cluster"], targets: 2, roams: false };
    const [planned] = planTurn({ ...view, turn: { ...view.turn, walk: 0 } }, level, repertoire)
      .trial.commands;
    const aim = planned.power ? planned : { weapon: "bazooka", angle: 80, power: 100 };
    await chooseWeapon(page, messages[`weapon.${aim.weapon}`]);
    for (let fuse = 3; fuse !== (aim.fuse ?? 3); fuse = (fuse % 5) + 1)
      await button(page, `Fuse: ${fuse} s`).tap();
    await dragAim(page, view.worms[view.turn.worm], aim);
    await shot(page, `craters-${name}-${turn}-aim`);
    await button(page, "Fire").tap();
    await soon(async () => (await player.read()).version).toBeGreaterThan(version);
    const { lastShot } = (await player.read()).view;
    expect(Math.abs(lastShot.angle - aim.angle)).toBeLessThan(2);
    expect(Math.abs(lastShot.power - aim.power)).toBeLessThan(2);
    // The bar does not give the outcome away while the shot is in the air.
    expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe("Your turn");
    await shot(page, `craters-${name}-${turn}-shot`);
    await Promise.race([
      untilReady(page).catch(() => {}),
      over.waitFor({ timeout: 90_000 }).catch(() => {}),
    ]);
  }
  expect((await player.read()).result.reason).toBe("lastTeam");
  await button(page, "Watch it again").tap();
  await shot(page, `craters-${name}-result`);
  await expectAccessible(page);
});

test("a held arrow walks as far as was shown, undo takes it back, and a brink needs a second press", async () => {
  const { page, read, me } = await start(
    ["human", "human"],
    { ...QUIET, image: slab(300) },
    SMALL_PHONE,
  );
  await expectAccessible(page);
  const from = (await me()).x;
  const outward = from < 150 ? "Walk left" : "Walk right";
  const gauge = page.getByRole("meter");
  await hold(page, outward, () =>
    soon(() => gauge.evaluate(({ value }) => value)).toBeLessThan(0.95),
  );
  await soon(async () => (await read()).turn.walk).toBeLessThan(190);
  const { walk } = (await read()).turn;
  expect(Math.abs((await me()).x - from)).toBe(200 - walk);
  await soon(() => gauge.evaluate(({ value }) => value)).toBeCloseTo(walk / 200);
  await button(page, "Undo").tap();
  await soon(async () => (await me()).x).toBe(from);

  await soon(() => gauge.evaluate(({ value }) => value)).toBe(1);
  await hold(page, outward, () => soon(async () => (await me()).x).not.toBe(from));
  await button(page, "Jump").tap();
  await page.getByText("Your worm would drown").first().waitFor();
  expect(await me()).toBeDefined();
  await page.waitForTimeout(DOUBLE_TAP);
  await button(page, "Jump").tap();
  await soon(me).toBeUndefined();
});

test("a girder, dynamite with its getaway, and a teleport", async () => {
  const options = { ...QUIET, image: slab(700) };
  const { page, rival, read, me } = await start(["human", "human"], options, PHONE, {
    reducedMotion: "reduce",
  });
  const { x, y } = await me();
  await chooseWeapon(page, "Girder");
  await tapWorld(page, x + 10, y - 70);
  await button(page, "Rotate").tap();
  await shot(page, "craters-girder");
  await button(page, "Place").tap();
  await soon(async () => (await read()).changes[0]?.kind).toBe("girder");

  await chooseWeapon(page, "Dynamite");
  await button(page, "Place").tap();
  await page.getByText("Get away, and then end your turn.").waitFor();
  await shot(page, "craters-dynamite");
  await hold(page, x < 350 ? "Walk right" : "Walk left", () =>
    soon(async () => (await read()).turn.walk).toBe(0),
  );
  await button(page, "End turn").tap();
  await soon(async () => (await read()).turn.seat).toBe(1);
  expect((await me()).hp).toBe(100);
  await rival.send({ type: "endTurn" });

  await untilReady(page);
  await chooseWeapon(page, "Teleport");
  await tapWorld(page, x, y - 20);
  await shot(page, "craters-teleport");
  await button(page, "Go").tap();
  await soon(async () => Math.abs((await me()).x - x)).toBeLessThan(3);
});

test("by keyboard, and the rival who opens the link later is shown the shot first", async () => {
  const options = { ...QUIET, image: slab(200) };
  const { match, page, rival, read } = await start(["human", "human"], options, LAPTOP);
  await page.keyboard.press("w");
  await button(page, /^Shotgun/).press("Enter");
  await page.keyboard.press("t");
  await page.getByText(/has 115 HP, and is \d+ away/).waitFor();
  await page.keyboard.press("f");
  await page.getByText("One more shot.").waitFor();
  await page.keyboard.press("n");
  await soon(async () => (await read()).turn.seat).toBe(1);
  const { hp } = (await read()).worms[2];
  expect(hp).toBeLessThan(115);

  const later = await fixture.seated(match, rival, PHONE);
  await later.getByRole("img", { name: "Player 2: 115 HP" }).waitFor();
  expect(await button(later, "Fire").getAttribute("aria-disabled")).toBe("true");
  // A shot that was cut short is shown again.
  await later.reload();
  await later.getByRole("img", { name: "Player 2: 115 HP" }).waitFor();
  await untilReady(later);
  await later.getByRole("img", { name: `Player 2: ${hp} HP` }).waitFor();
});

test("on a shared device, a shot is not shown twice, and a late player's turn can be skipped", async () => {
  const match = await fixture.site.createMatch("craters", ["human", "human"], {
    options: { ...QUIET, image: slab(900) },
    clock: { seconds: 30, startsOnReady: true },
  });
  const local = match.players.map(({ token }) => token);
  const page = await fixture.openWithKeys(match, { token: local[0], local: { ...local } }, PHONE);
  await button(page, "I am Player 1").tap();
  await untilReady(page);
  await button(page, "Fire").tap();
  await button(page, "I am Player 2").tap();
  await page.locator(".side-dock").waitFor();
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe("Your turn");
  await button(page, "Skip the turn of Player 2").tap({ timeout: 60_000 });
  await button(page, "I am Player 1").waitFor();
});

test("the tap that follows a quick drag is not lost", async () => {
  const { page, read } = await start(["human", "human"], QUIET, SIDEWAYS);
  await touch(
    page,
    [0, 1, 2, 3, 4, 5].map((step) => ({ x: 200 + 40 * step, y: 250 - 25 * step })),
  );
  await button(page, "Fire").tap();
  await soon(async () => (await read()).lastShot).not.toBeNull();
});

test("a tap on the tag at the screen's edge goes to that worm", async () => {
  const { page, read } = await start(["human", "human"], { ...QUIET, image: slab(2400) }, PHONE);
  const { 1: own, 2: rival } = (await read()).worms;
  const isInSight = async () => Math.abs((await onScreen(page, rival.x, rival.y)).x - 195) < 195;
  expect(await isInSight()).toBe(false);
  const { y } = await onScreen(page, rival.x, rival.y - 36);
  await page.touchscreen.tap(rival.x < own.x ? 36 : 354, y - 15);
  await soon(isInSight).toBe(true);
});

test("the first mission starts from the home page, and guides the player", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/");
  await page.getByRole("article", { name: "Worms" }).getByText("For programming").waitFor();
  await page
    .getByRole("article", { name: "Craters" })
    .getByRole("link", { name: "Campaign" })
    .tap();
  await shot(page, "craters-missions");
  await button(page, /^Play level 1/).tap();
  await page.getByText("Knock out all three targets within 15 turns.").waitFor();
  await page.getByRole("dialog").locator(".primary").tap();
  await page.getByText("Drag from your worm towards a target").waitFor();
  await shot(page, "craters-mission");
  await button(page, "Fire").tap();
  await page.getByText("The faint trail is your last shot.").waitFor();
});

test("a small picture is enlarged into the landscape", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/g/craters");
  await page.getByLabel("Your name").fill("Painter");
  await page.getByText("Options").tap();
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 240, height: 120 });
    canvas.getContext("2d").fill(new Path2D("M10 120Q20 50 90 70T230 60V120Z"));
    return canvas.toDataURL();
  });
  const buffer = Buffer.from(url.split(",")[1], "base64");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "hill.png", mimeType: "image/png", buffer });
  await page.getByAltText("The landscape").tap();
  await shot(page, "craters-setup");
  await button(page, "Create match").tap();
  await page.getByLabel("Invite link").waitFor();
  const match = fixture.site.viewer(page.url().split("/").pop());
  await match.post("join", { name: "Guest" });
  expect((await match.read()).level).toMatchObject({ landscape: "custom", width: 960 });
  await untilReady(page);
  await shot(page, "craters-picture");
});

import { expect, test } from "vitest";
import { DOUBLE_TAP } from "../../../src/sdk/board/ui/double-tap.ts";
import {
  button,
  expectAccessible,
  LAPTOP,
  onScreen,
  PHONE,
  SMALL_PHONE,
  shot,
  tapWorld,
  useBrowser,
} from "../../support/browser.ts";
import { typeProgram } from "../../support/editor.ts";

const fixture = useBrowser();
const HEIGHT = 6;
const yourTurn = (page) => page.getByRole("heading", { name: "Your turn" }).waitFor();
const worm = (name, team, x, heading, hp) => ({ name, team, x, y: 1.31, radius: 0.3, heading, hp });
const sceneOf = (worms, food = []) => ({
  map: [...Array(HEIGHT - 1).fill(".".repeat(12)), "#".repeat(12)],
  worms,
  food,
});
const ready = (page) =>
  page.locator(".side-dock[aria-busy=false] .arrow.right[aria-disabled=false]").waitFor();
const soon = (read) => expect.poll(read, { timeout: 20_000 });

async function choose(page, label, name, buffer) {
  const choosing = page.waitForEvent("filechooser");
  await page
    .getByRole("region", { name: label })
    .getByRole("button", { name: "Choose a file" })
    .click();
  await (await choosing).setFiles({ name, mimeType: "application/octet-stream", buffer });
}

test("a match by hand against a program typed into the editor", async () => {
  const scene = sceneOf(
    [worm("Hand", "a", 3, 0, 900), worm("Robot", "b", 7, Math.PI, 20)],
    [{ x: 4.6, y: 1.21 }],
  );
  const options = { scene };
  const match = await fixture.site.createMatch("worms", ["human", "human"], {
    options,
    join: 1,
    seed: "duel",
  });
  const [player] = match.players;
  const read = async () => (await player.read()).view;

  const author = await fixture.device(LAPTOP);
  await author.goto(`/m/${match.id}`);
  await author.getByLabel("Your name").fill("Author");
  await author.getByLabel("Let a program play for me").check();
  await button(author, "Edit the program").click();
  await typeProgram(author, "print 6 * 7;\nfire;\nprint nothing;");
  await button(author, "Use this program").click();
  await shot(author, "worms-join");
  await button(author, "Join").click();

  const page = await fixture.seated(match, player, PHONE);
  await yourTurn(page);
  await page.getByText("Drag from your worm to aim").waitFor();
  await expectAccessible(page);

  // A held arrow walks until it reaches the apple.
  await button(page, "Walk right").hover();
  await page.mouse.down();
  await page.getByText("116 of 120 AP").waitFor();
  await page.mouse.up();
  await soon(async () => (await read()).worms[1].x).toBeCloseTo(4.2, 1);
  await ready(page);
  await button(page, /^Eat/).tap();
  await soon(async () => (await read()).worms[1].radius).toBeCloseTo(0.33);

  const from = await onScreen(page, 4.2, HEIGHT - 1.31);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 60, from.y - 100, { steps: 3 });
  await page.mouse.up();
  await page.getByText("98 of 160 AP").waitFor();
  await shot(page, "worms-aim");
  await ready(page);
  await button(page, /^End turn/).tap();

  const output = author.getByRole("list", { name: "What your programs printed" });
  await output.getByText("42").waitFor();
  await output.getByText("The variable “nothing” has no value yet.").waitFor();
  await shot(author, "worms-author");
  expect(JSON.stringify(await player.read())).not.toContain("nothing");

  for (let now = await player.read(); !now.result; now = await player.read()) {
    const { worms, turn } = now.view;
    if (turn.worm !== 1) continue;
    await page.getByText(`${worms[1].ap} of 160 AP`).waitFor();
    await ready(page);
    await tapWorld(page, worms[2].x, HEIGHT - worms[2].y - 0.1);
    if (worms[1].ap >= 35) await page.getByText(/^(Both|Rifle) would hit/).waitFor();
    await button(page, worms[1].ap < 35 ? "End turn" : "Fire").tap();
    await shot(page, "worms-shot");
    await soon(async () => (await player.read()).version).toBeGreaterThan(now.version);
  }
  expect((await player.read()).result).toEqual({ ranks: [1, 2], reason: "lastTeam" });
  await page.getByText("Hit points by round").waitFor();
  await shot(page, "worms-result");
});

test("by keyboard, with one worm handed to a program and taken back", async () => {
  const scene = sceneOf([
    worm("Ann", "a", 2, 0, 500),
    worm("Foe", "b", 5, Math.PI, 500),
    worm("Bob", "a", 10, Math.PI, 500),
  ]);
  const match = await fixture.site.createMatch("worms", ["human", "human"], { options: { scene } });
  const [player, rival] = match.players;
  const read = async () => (await player.read()).view;
  const page = await fixture.seated(match, player, SMALL_PHONE, { reducedMotion: "reduce" });
  await button(page, "Program").tap();
  await typeProgram(page, "print getx self;");
  await page.getByRole("combobox", { name: "Worm" }).selectOption("Bob");
  await shot(page, "worms-programs");
  await button(page, "Let it play this worm").tap();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect((await read()).me.programs).toEqual({ 3: "print getx self;" });

  const map = page.getByRole("application");
  await map.press("t");
  await page.getByText("Foe, 3.0 m away, has 500 HP. Aiming at 0 degrees.").waitFor();
  await map.press("w");
  await page.getByRole("button", { name: "Wizard", disabled: true }).waitFor();
  for (let step = 0; step < 15; step++) await map.press("ArrowUp");
  await ready(page);
  await map.press("j");
  await soon(async () => (await read()).turn.worm).toBe(2);
  expect((await read()).worms[1].x).toBeGreaterThan(3);
  await rival.send({ type: "endTurn" });
  await soon(async () => (await read()).round).toBe(2);
  await rival.send({ type: "endTurn" });

  await yourTurn(page);
  await button(page, "Program").tap();
  await button(page, "Output").tap();
  await page.getByRole("dialog").getByText("Bob, round 1, line 1").waitFor();
  await page.getByRole("combobox", { name: "Worm" }).selectOption("Bob");
  await button(page, "Play this worm by hand").tap();
  await soon(async () => (await read()).me.programs).toEqual({});

  await button(page, "Program").tap();
  await button(page, "Hand over the team").tap();
  await button(
    page.getByRole("dialog", { name: "Hand over the team" }),
    "Hand over the team",
  ).tap();
  await soon(async () => Object.keys((await read()).me.programs)).toEqual(["1", "3"]);
});

test("eating poison takes a second press", async () => {
  const worms = [worm("Ann", "a", 3, 0, 500), worm("Foe", "b", 8, Math.PI, 500)];
  const options = { scene: sceneOf(worms, [{ x: 3.2, y: 1.21, poisoned: true }]) };
  const match = await fixture.site.createMatch("worms", ["human", "human"], { options });
  const [player] = match.players;
  const radius = async () => (await player.read()).view.worms[1].radius;
  const page = await fixture.seated(match, player, PHONE);
  // Both clicks come in one task, so that no pause lies between them on a busy machine.
  await button(page, "Eat").click({ trial: true });
  await button(page, "Eat").evaluate((eat) => [eat.click(), eat.click()]);
  await page.getByText("A toadstool shrinks your worm.").first().waitFor();
  expect(await radius()).toBe(0.3);
  await page.waitForTimeout(DOUBLE_TAP);
  await button(page, "Eat").tap();
  await soon(radius).toBe(0.25);
});

test("a shot is shown to the opponent who opens the link later", async () => {
  const scene = sceneOf([worm("Ann", "a", 3, 0, 500), worm("Foe", "b", 4, Math.PI, 500)]);
  const match = await fixture.site.createMatch("worms", ["human", "human"], { options: { scene } });
  const [player, rival] = match.players;
  await player.send({ type: "fire" });
  await player.send({ type: "endTurn" });
  const page = await fixture.device(PHONE);
  await page.addInitScript(() => {
    window.shown = [];
    new MutationObserver(() => window.shown.push(document.body?.textContent)).observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await page.goto(`/m/${match.id}#seat=${rival.token}`);
  await yourTurn(page);
  await soon(() => page.evaluate(() => window.shown.join())).toMatch(/Ann fires: \w+\. Foe loses/);
});

test("Try it plays a bot without making a match", async () => {
  const page = await fixture.device(PHONE);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("/g/worms/workshop");
  await typeProgram(page, "print 1 / 0;");
  await button(page, "Try it").tap();
  const trial = page.getByRole("dialog", { name: "Trial match" });
  await trial.getByText("Your program finishes in place 2 of 2.").waitFor();
  await trial.getByText("Did you divide by zero?").first().waitFor();
  await shot(page, "worms-trial");
  await expectAccessible(page);
  await button(trial, "Close").tap();
  await button(page, /Did you divide by zero/)
    .first()
    .waitFor();
  expect(asked.filter((url) => url.includes("/api/matches"))).toEqual([]);
});

test("a picture becomes the landscape, and a bad file says why not", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/g/worms");
  await page.getByLabel("Your name").fill("Painter");
  await page.getByText("Options").tap();
  const png = async (alpha) => {
    const url = await page.evaluate((faint) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 1600 });
      const pen = canvas.getContext("2d");
      pen.fillStyle = `rgb(0 0 0 / ${faint / 255})`;
      pen.fillRect(0, 0, 3000, 1600);
      pen.fillStyle = "#000";
      pen.fillRect(200, 1200, 2600, 400);
      return canvas.toDataURL();
    }, alpha);
    return Buffer.from(url.split(",")[1], "base64");
  };
  await choose(page, "Scene from a file", "scene.json", Buffer.from("{map"));
  await page.getByText("That file is not valid JSON.").waitFor();
  for (const [fault, sentence] of [
    [{ radius: undefined }, "Worm 2 lacks “radius”."],
    [{ colour: "red" }, "Worm 2 has the unknown field “colour”."],
    [{ radius: 0.1 }, "Worm 2: the least for “radius” is 0.25."],
    [{ y: 4 }, "Worm 2 of the scene must be wholly inside the map"],
  ]) {
    const scene = sceneOf([worm("Ann", "a", 3, 0), { ...worm("Foe", "b", 5, 0), ...fault }]);
    await choose(page, "Scene from a file", "scene.json", Buffer.from(JSON.stringify(scene)));
    await page.getByText(sentence).waitFor();
  }
  await choose(page, "Landscape from a picture", "text.png", Buffer.from("no picture"));
  await page.getByText("That file is not a picture").waitFor();
  await choose(page, "Landscape from a picture", "solid.png", await png(16));
  await page.getByText("no transparent part").waitFor();
  const padded = async (bytes) => Buffer.concat([await png(15)], bytes);
  await choose(page, "Landscape from a picture", "huge.png", await padded(10 * 1024 * 1024));
  await page.getByText("over the limit of 2 MB").waitFor();
  await choose(page, "Landscape from a picture", "ground.png", await padded(2 * 1024 * 1024));
  await page.getByRole("spinbutton", { name: "Height in metres" }).fill("8");
  await page.getByAltText("The landscape").tap();
  await shot(page, "worms-setup");
  await button(page, "Create match").tap();
  await page.getByLabel("Invite link").waitFor();
  const match = fixture.site.viewer(page.url().split("/").pop());
  await match.post("join", { name: "Guest" });
  const { level } = await match.read();
  expect([level.width, level.height, level.edges[1199], level.edges[1200]]).toEqual([
    15,
    8,
    [],
    [200, 2800],
  ]);
  await yourTurn(page);
  await shot(page, "worms-picture");
});

import { beforeAll, expect, test } from "vitest";
import { button, heading, LAPTOP, SMALL_PHONE, shot, useBrowser } from "../../support/browser.ts";
import { createClass } from "../../support/classroom.ts";
import { fingerprints, notePlayed } from "../../support/sound.ts";

const fixture = useBrowser();
const PATIENT = { timeout: 30_000 };
let known;
beforeAll(async () => {
  known = await fingerprints(fixture.browser);
});

const soundSwitch = (page) => page.getByRole("switch", { name: "Sound" });
const isOn = async (page) => (await soundSwitch(page).getAttribute("aria-checked")) === "true";
const played = (page) => page.evaluate(() => window.played);
const expectPlayed = (page, sounds) => expect.poll(() => played(page), PATIENT).toEqual(sounds);

async function open(path, { stored, prepare } = {}) {
  const page = await fixture.device(SMALL_PHONE);
  await page.addInitScript(notePlayed, known);
  if (stored !== undefined)
    await page.addInitScript((on) => localStorage.setItem("matchstick:sound", on), stored);
  if (prepare) await page.addInitScript(prepare);
  await page.goto(path);
  await soundSwitch(page).waitFor();
  return page;
}

async function openMatch(options, seats = ["human", "human"]) {
  const match = await fixture.site.createMatch("realms", seats, {
    seed: "sound",
    options: { start: "rich" },
  });
  const [me, rival] = match.players;
  return { match, me, rival, page: await open(`/m/${match.id}#seat=${me.token}`, options) };
}

/** Runs in the page. It says whether the synthesiser has been fetched. */
async function hasSynthesiser() {
  const scripts = performance
    .getEntriesByType("resource")
    .filter(({ name }) => name.endsWith(".js"));
  const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
  return texts.some((text) => text.includes("OfflineAudioContext"));
}

async function startAudio(page) {
  await page.keyboard.press("x");
  await expect.poll(() => page.evaluate(hasSynthesiser), PATIENT).toBe(true);
  await page.waitForFunction(() => window.audio?.state === "running");
}

async function passRound(page, me, rival) {
  await me.send({ type: "endTurn" });
  await heading(page, "Player 2 is playing");
  await rival.send({ type: "endTurn" });
  await heading(page, "Your turn");
}

test("sound is on at first, and the switch's choice outlasts a reload", async () => {
  const { page } = await openMatch();
  expect(await isOn(page)).toBe(true);
  await soundSwitch(page).tap();
  await page.reload();
  expect(await isOn(page)).toBe(false);
  await soundSwitch(page).tap();
  await expectPlayed(page, ["switchOn"]);
});

test("with sound stored as off, nothing is fetched or played, but the turn vibrates", async () => {
  const { page, me, rival } = await openMatch({ stored: false });
  await page.keyboard.press("x");
  await passRound(page, me, rival);
  await expectPlayed(page, ["vibration"]);
  expect(await page.evaluate(hasSynthesiser)).toBe(false);
  expect(await page.evaluate(() => window.audio)).toBeUndefined();
});

test("nothing starts before the first tap, and nothing is saved up for it", async () => {
  // The test's own scripts count as taps, so the page is told that there has been none.
  const prepare = () => {
    const userActivation = { hasBeenActive: false };
    Object.defineProperty(navigator, "userActivation", { value: userActivation });
    addEventListener("keydown", () => Object.assign(userActivation, { hasBeenActive: true }), true);
  };
  const { page, me, rival } = await openMatch({ prepare });
  await passRound(page, me, rival);
  await rival.post("chat", { id: "hello", text: "Hello" });
  await page.getByText("Player 2: Hello").first().waitFor();
  expect(await page.evaluate(() => window.audio)).toBeUndefined();
  await startAudio(page);
  await rival.post("chat", { id: "again", text: "Again" });
  await expectPlayed(page, ["chat"]);
});

test("events sound in order, the turn sounds and vibrates once, and the win sounds last", async () => {
  const { page, me, rival } = await openMatch();
  await startAudio(page);
  await me.send((await me.legal()).find(({ type }) => type === "research"));
  await expectPlayed(page, ["research"]);
  await passRound(page, me, rival);
  await expectPlayed(page, ["research", "vibration", "turn"]);
  await me.send((await me.legal()).find(({ type }) => type === "move"));
  await expect.poll(() => played(page), PATIENT).toContain("hop");
  await rival.post("resign");
  await button(page, "Rematch").waitFor();
  await expect.poll(async () => (await played(page)).slice(-2), PATIENT).toEqual(["fall", "win"]);
  expect((await played(page)).filter((name) => name === "vibration")).toHaveLength(1);
});

test("the turn sounds after a bot's turn, and resigning sounds like a loss", async () => {
  const { page, me } = await openMatch({}, ["human", "easy"]);
  await startAudio(page);
  await me.send({ type: "endTurn" });
  await expect
    .poll(async () => (await played(page)).slice(-2), PATIENT)
    .toEqual(["vibration", "turn"]);
  await me.post("resign");
  await expect.poll(async () => (await played(page)).at(-1), PATIENT).toBe("loss");
});

test("a hidden tab plays only the turn's sound, and does not repeat it when it is shown", async () => {
  const { page, me, rival } = await openMatch();
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await startAudio(page);
  await me.send({ type: "endTurn" });
  await heading(page, "Player 2 is playing");
  await setHidden(true);
  await rival.post("chat", { id: "hello", text: "Hello" });
  await rival.send({ type: "endTurn" });
  await expectPlayed(page, ["vibration", "turn"]);
  await setHidden(false);
  await heading(page, "Your turn");
  await me.send((await me.legal()).find(({ type }) => type === "research"));
  await expect.poll(async () => (await played(page)).at(-1), PATIENT).toBe("research");
  expect((await played(page)).filter((name) => name === "turn")).toHaveLength(1);
});

test("a replay has the switch, and plays its events", async () => {
  const { match, me, page } = await openMatch();
  await me.send((await me.legal()).find(({ type }) => type === "move"));
  await me.post("resign");
  await page.goto(`/m/${match.id}/replay`);
  await soundSwitch(page).waitFor();
  await startAudio(page);
  await shot(page, "sound-replay");
  await button(page, "Play").tap();
  await expect.poll(() => played(page), PATIENT).toContain("hop");
});

test("a class is silent although the device chose sound outside it, and has a choice of its own", async () => {
  const { code, teacher, pupils } = await createClass(fixture.site, 2);
  await teacher.post("start", { number: 1, game: "realms" });
  const page = await open(`/c/${code}#slip=${(await pupils[0].read()).me.slip}`, { stored: true });
  expect(await isOn(page)).toBe(false);
  expect(await page.evaluate(hasSynthesiser)).toBe(false);
  await soundSwitch(page).tap();
  await expectPlayed(page, ["switchOn"]);
  await soundSwitch(page).tap();
  expect(await page.evaluate(() => localStorage.getItem("matchstick:sound"))).toBe("true");

  const teachers = await fixture.device(LAPTOP);
  await teachers.goto(`/c/${code}/teacher#key=${teacher.token}`);
  await button(teachers, /^Watch/)
    .first()
    .click();
  expect(await isOn(teachers)).toBe(false);
  await teachers.reload();
  expect(await isOn(teachers)).toBe(false);
});

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  LAPTOP,
  PHONE,
  PLAIN_HOST,
  SIDEWAYS,
  SMALL_PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { pasteProgram } from "../../support/editor.ts";

const fixture = useBrowser();
const LONG_TIMEOUT = { timeout: 60_000 };
const example = (name) => readFileSync(`examples/beasts/${name}`, "utf8");

/**
 * Lets the program drive a match from the author's tab, until it has printed each expected line. An answer
 * that a slow machine sends late is dropped, so the program must repeat itself.
 */
async function expectInTab(page, source, expected) {
  const match = await fixture.site.createMatch("beasts", ["human", "easy", "easy"], {
    seed: "tab",
  });
  await page.goto("/g/beasts/workshop");
  await pasteProgram(page, source, "JavaScript");
  await page.getByLabel("Let this drive my next matches").check();
  await page.goto(`/m/${match.id}#seat=${match.players[0].token}`);
  const printed = async () =>
    Object.values((await match.players[0].read()).view.author.printed).flatMap((text) =>
      text.split("\n"),
    );
  await expect.poll(printed, LONG_TIMEOUT).toEqual(expect.arrayContaining(expected));
  await match.host.post("end");
}

test("three players drive by hand, by script and by JavaScript, and step through afterwards", async () => {
  const match = await fixture.site.createMatch("beasts", ["human", "human", "human", "easy"], {
    seed: "browser",
    options: { ticksPerRound: 3 },
  });
  await match.host.post("pause");
  const [hand, script, javascript] = await Promise.all([
    fixture.seated(match, match.players[0], SMALL_PHONE),
    fixture.seated(match, match.players[1], PHONE, { colorScheme: "dark" }),
    fixture.seated(match, match.players[2], LAPTOP, {
      baseURL: fixture.site.url.replace(/\/\/[^:]+/, `//${PLAIN_HOST}`),
    }),
  ]);
  for (const page of [hand, script, javascript])
    await page
      .getByText(/Round \d+ of/)
      .first()
      .waitFor();
  await match.host.post("resume");
  const lastOf = async (seat) => (await match.players[seat].read()).view.beast.last;
  /** A tap that comes as the round ends is refused as late, so a player taps again. */
  const steer = (act, answer) =>
    expect
      .poll(async () => (await lastOf(0))?.answer === answer || act(), {
        ...LONG_TIMEOUT,
        interval: 700,
      })
      .toBe(true);

  await hand.getByText(/Tap a light cell|That ogre/).waitFor();
  expect(await button(hand, /^Sprint up left/).textContent()).toBe("−7");
  const pad = hand.getByRole("group", { name: /What your beast sees/ });
  expect((await pad.locator("small").allTextContents()).map(Number)).toEqual([...Array(25).keys()]);
  await shot(hand, "beasts-hand");
  await expectAccessible(hand);

  await button(script, "Program it").tap();
  await button(javascript, "Program it").click();
  // The beasts would starve while a slow machine loads the editors.
  await match.host.post("pause");
  await pasteProgram(script, "print round * 100; go 12;");
  const source = "function bewege(text) { console.log(text); return 17; }";
  await pasteProgram(javascript, source, "JavaScript");
  await shot(javascript, "beasts-editor");
  await match.host.post("resume");
  await button(script, "Drive my beast").tap();
  await button(javascript, "Run it in this tab").click();
  await script.getByText("Your program drives").waitFor();

  await steer(() => button(hand, /^Sprint right/).tap({ force: true }), 14);
  await button(hand, /^Sprint left/).tap({ force: true });
  await hand.getByText(/Out of breath/).waitFor();
  await steer(() => hand.keyboard.press("ArrowUp"), 7);

  await expect.poll(async () => (await lastOf(2)).answer, LONG_TIMEOUT).toBe(17);
  await shot(script, "beasts-script");
  await shot(javascript, "beasts-javascript");
  await script.close();
  const { round } = await lastOf(1);
  await expect.poll(async () => (await lastOf(1)).round, LONG_TIMEOUT).toBeGreaterThan(round);
  expect(await lastOf(1)).toMatchObject({ answer: 12, fault: null });

  await expect.poll(async () => (await lastOf(2)).answer, LONG_TIMEOUT).toBe(17);
  await match.host.post("end");
  const { beast, author } = (await match.players[2].read()).view;
  const { energy, sight } = beast.last;
  const told = author.printed[beast.last.round];
  expect(told.split(";").slice(0, 2)).toEqual([String(energy), sight]);
  expect(told.endsWith(";@")).toBe(true);

  await javascript.getByRole("link", { name: /replay/i }).click();
  await javascript.getByRole("slider").press("End");
  await javascript.getByText("It saw this, answered 17 and stepped there.").waitFor();
  await javascript.getByText(told).waitFor();
  await shot(javascript, "beasts-review");
  await expectAccessible(javascript);
});

test("the projector shows nothing newer than ten rounds, and the host's live view does", async () => {
  const names = "Ada Bo Cem Dara Eli Finn Gül Hana Ivo Jo Kim Lea Mo".split(" ");
  const program = (seat) => example(seat % 2 ? "hunter.txt" : "grazer.txt");
  const seats = Array.from({ length: 52 }, (_, seat) => ({
    kind: "program",
    name: `${names[seat % 13]} ${"ABCD"[seat % 4]}.`,
    program: program(seat),
  }));
  const [projector, teacher] = await Promise.all([
    fixture.device(LAPTOP),
    fixture.device(SIDEWAYS),
  ]);
  const match = await fixture.site.createMatch("beasts", seats, {
    seed: "class",
    liveView: "host",
  });
  await match.host.post("pause");
  await projector.goto(`/m/${match.id}`);
  await teacher.goto(`/m/${match.id}#seat=${match.host.token}`);
  await projector.getByText(/The arena appears in/).waitFor();
  await teacher.getByText(/Round \d of 100/).waitFor();
  expect(await teacher.getByText(/The arena appears in/).count()).toBe(0);
  await shot(projector, "beasts-line-up");

  await match.host.post("resume");
  await projector.getByText("ten rounds ago").waitFor(LONG_TIMEOUT);
  await match.host.post("pause");
  const { round, arena } = (await match.spectator.read()).view;
  await projector.getByText(`Round ${round - 10} of 100`).waitFor();
  await teacher.getByText(`Round ${round - 1} of 100`).waitFor();
  const first = projector.getByRole("region", { name: "Ranking" }).locator("li b").first();
  expect(await first.textContent()).toBe(String(Math.max(...arena.energies)));
  await shot(teacher, "beasts-sideways");
  await teacher.close();
  await projector.locator("canvas[data-art=all]").waitFor(LONG_TIMEOUT);
  await expectAccessible(projector);

  if (process.env.SCREENSHOTS) {
    await match.host.post("resume");
    await projector.getByText("Round 14 of 100").waitFor();
    await shot(projector, "beasts-projector");
  }
  await match.host.post("hurry");
  await projector
    .getByRole("dialog")
    .getByRole("img", { name: /energy by round/ })
    .waitFor(LONG_TIMEOUT);
  await shot(projector, "beasts-result");
});

test("Try it plays a series at once, for a script and for JavaScript", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/g/beasts/workshop");
  await pasteProgram(page, example("hunter.txt"));
  await button(page, "Try it").tap();
  await page.getByText(/Your program wins 1\d of 20 matches/).waitFor(LONG_TIMEOUT);
  await button(page, /^Watch match 2:/).tap();
  await shot(page, "beasts-trial");
  await button(page, "Step forward").tap();
  await button(page, "My beast").tap();
  await page.getByText(/^It saw this/).waitFor();
  await shot(page, "beasts-trial-beast");
  await page.keyboard.press("Escape");

  await pasteProgram(page, example("hunter.js"), "JavaScript");
  await button(page, "Try it").tap();
  await page.getByText(/Your program wins ([89]|1\d) of 20 matches/).waitFor(LONG_TIMEOUT);
  await page.keyboard.press("Escape");

  await page.getByLabel("Let this drive my next matches").check();
  const match = await fixture.site.createMatch("beasts", ["human", "easy", "easy"], {
    seed: "enlisted",
  });
  await page.goto(`/m/${match.id}#seat=${match.players[0].token}`);
  await expect
    .poll(async () => (await match.players[0].read()).view.beast.last?.action, LONG_TIMEOUT)
    .toBe("step");
});

test("Try it shows an error that only a later match has", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/g/beasts/workshop");
  await pasteProgram(page, "if round == 1 && random < 0.4: print missing; hide;");
  await button(page, "Try it").tap();
  await page.getByText(/^Match (?!1:)\d+: Line 1: The variable “missing”/).waitFor(LONG_TIMEOUT);
});

test("JavaScript in the tab reaches neither network nor storage, and is stopped when it overruns", async () => {
  const reached = [];
  const listener = createServer((request, response) => reached.push(request.url) && response.end());
  listener.on("upgrade", (request, socket) => reached.push(request.url) && socket.destroy());
  await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
  const address = `127.0.0.1:${listener.address().port}`;
  // This test causes violations of the content security policy on purpose, so it uses a context that does
  // not report them.
  const context = await fixture.browser.newContext({ ...LAPTOP, baseURL: fixture.site.url });
  const page = await context.newPage();
  try {
    await expectInTab(
      page,
      `function attempt(name, use) { try { use(); console.log(name, "open"); } catch { console.log(name, "shut"); } }
      function get(url) { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); }
      let first = true;
      function bewege() {
        if (!first) while (true);
        first = false;
        console.log("origin", origin);
        attempt("site", () => get("${fixture.site.url}/api/health"));
        attempt("elsewhere", () => get("http://${address}/xhr"));
        attempt("script", () => importScripts("http://${address}/script"));
        attempt("database", () => indexedDB.open("any"));
        attempt("caches", () => caches.keys());
        attempt("storage", () => localStorage.length);
        fetch("http://${address}/fetch", { mode: "no-cors" }).catch(() => {});
        try { new WebSocket("ws://${address}/socket"); } catch {}
        return 12;
      }`,
      [
        "origin null",
        ...["site", "elsewhere", "script", "database", "caches", "storage"].map(
          (name) => `${name} shut`,
        ),
        "! Line 5: It ran for more than 500 ms and was stopped. Is a loop endless?",
      ],
    );
    expect(reached).toEqual([]);
  } finally {
    listener.close();
  }

  await expectInTab(
    page,
    `let calls = 0;
    function bewege() {
      if (++calls === 1) return nothing.here;
      if (calls === 2) return "left";
      while (true)
        for (let i = 0; i < 1000; i++) calls++;
    }`,
    [
      /^! Line 3: .*nothing is not defined/,
      /^! bewege returned left\./,
      /^! Line 5: It ran for more than/,
    ].map((line) => expect.stringMatching(line)),
  );
  await expectInTab(page, "let bewege;\nlet bewege;", [
    expect.stringMatching(/^! Line 2: .*already been declared/),
  ]);
  await expectInTab(page, "function bewegen() {}", ["! There is no function called bewege."]);
});

test("a phone held sideways shows the whole view, large enough to tap", async () => {
  const match = await fixture.site.createMatch("beasts", ["human", "easy", "easy"], {
    options: { ticksPerRound: 5 },
  });
  const page = await fixture.seated(match, match.players[0], SIDEWAYS);
  await page.getByText(/Tap a light cell|That ogre/).waitFor();
  await shot(page, "beasts-sideways-hand");
  const { x, y, width, height } = await page
    .getByRole("group", { name: /What your beast sees/ })
    .boundingBox();
  expect(height / 5).toBeGreaterThanOrEqual(44);
  expect([x >= 0, y + height <= 390, width]).toEqual([true, true, height]);
});

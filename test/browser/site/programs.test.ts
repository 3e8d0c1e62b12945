import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { translationFile } from "../../../scripts/catalogue.ts";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { games } from "../../../src/games/index.ts";
import { outputOf } from "../../programs/code/fixture.ts";
import {
  button,
  expectAccessible,
  LAPTOP,
  PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { chooseNotation, codeOf, pasteProgram, typeProgram } from "../../support/editor.ts";

const fixture = useBrowser();
const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };
const example = (name) => readFileSync(`examples/${name}`, "utf8");
const outputOn = (page) => page.getByRole("list", { name: "Output" }).locator("samp");

test.each([
  [
    "Python",
    "py",
    "import random\nplay = act\ndef act(view):\n    print(random.random(), play(view))\n    return play(view)",
  ],
  [
    "JavaScript",
    "js",
    "const play = act;\nact = (view) => { print(Math.random(), play(view)); return play(view); };",
  ],
])("a trial in %s prints what the same match prints in Node", async (notation, ending, logging) => {
  const program = `${example(`craters/starter.${ending}`)}\n${logging}`;
  const craters = games.find(({ id }) => id === "craters");
  const seats = [{ program, language: notation.toLowerCase() }, { bot: craters.bots.easy }];
  const match = new LocalMatch(craters, {}, seats, "trial 1");
  const [rank] = match.playOut().ranks;

  const page = await fixture.device(ending === "py" ? LAPTOP : PHONE);
  await page.goto("/g/craters/workshop");
  await pasteProgram(page, program, notation);
  await button(page, "Try it").click();
  await button(page, "Pause").click();
  await page.getByText(rank === 1 ? "wins this match" : `finishes in place ${rank}`).waitFor();
  await page.getByRole("slider").press("End");
  if (ending === "js") await button(page, /what your program saw/).tap();
  await page.getByRole("region", { name: "It did" }).getByText('"weapon": "bazooka"').waitFor();
  await page.getByRole("region", { name: "It saw" }).getByText("view").click();
  await page.getByRole("region", { name: "It saw" }).getByText("wind").waitFor();
  await shot(page, `trial-craters-${ending}`);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  if (ending === "js") await button(page, "Output").tap();
  const { printed } = outputOf(match);
  expect(printed.length).toBeGreaterThan(5);
  await expect.poll(() => outputOn(page).allTextContents()).toEqual(printed);
});

test("Python is completed and checked as it is typed, and a trial lists its questions", async () => {
  const page = await fixture.device(LAPTOP);
  await page.goto("/g/beasts/workshop");
  await typeProgram(page, 'def act(view):\nprint(view["beast"]["ener', "Python");
  await page.getByRole("option", { name: "energy" }).waitFor();
  await shot(page, "python-completion");
  await page.getByRole("option", { name: "energy" }).click();
  await page.keyboard.type(")\nif isfo");
  await page.getByRole("option", { name: "isfood" }).click();
  await page.keyboard.type("7)");
  await page.getByText("Line 3: put a colon (:) at the end of this line.").waitFor();
  expect(await page.locator(".cm-lintRange-error").first().textContent()).toMatch(/^if/);
  await page.keyboard.type(":\ngo(7)");
  await page.getByText("No mistakes found.").waitFor();
  await button(page, "Try it").click();
  await button(page, "Pause").click();
  await page.getByRole("slider").fill("1");
  await page.getByText(/^isfood\(7\) → (True|False)$/).waitFor();
  await page.getByRole("region", { name: "It printed" }).getByText("30").waitFor();
  await shot(page, "trial-beasts");
});

test("a script that was stored before there was Python opens as a script", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/credits");
  await page.evaluate(() => localStorage.setItem("matchstick:program:beast.txt", '"go 17;"'));
  await page.goto("/g/beasts/workshop");
  expect(await codeOf(page).textContent()).toBe("go 17;");
  await chooseNotation(page, "Python");
  await page.getByText("No mistakes found.").waitFor();
  await shot(page, "python-phone");
  await expectAccessible(page);
});

test("blocks are put together on a tablet, kept, and carried on as Python", async () => {
  const page = await fixture.device(TABLET);
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.goto("/g/beasts/workshop");
  await codeOf(page).waitFor();
  expect(loaded.filter((url) => /blocks|blockly/i.test(url))).toEqual([]);
  await chooseNotation(page, "Blocks");
  const python = () =>
    page.getByRole("list", { name: "As Python" }).locator("li").allTextContents();
  const first = await python();

  await page.locator(".blocklyToolboxCategory", { hasText: "Text" }).tap();
  const print = await page.locator(".blocklyFlyout .text_print").boundingBox();
  const start = await page.locator(".program_start").boundingBox();
  await shot(page, "blocks-tablet-flyout");
  const touch = await page.context().newCDPSession(page);
  const finger = (type, ...touchPoints) =>
    touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  await finger("touchStart", { x: print.x + 10, y: print.y + 20 });
  await finger("touchMove", { x: print.x + 300, y: print.y + 20 });
  await finger("touchMove", { x: start.x + 26, y: start.y + 62 });
  await finger("touchEnd");
  await expect.poll(python).toEqual(["print('abc')", "", ...first]);
  await page.locator(".blocklySvg .cell", { hasText: "13" }).tap();
  await page.locator(".blocklyMenuItem", { hasText: "17" }).tap();
  await expect.poll(python).toContain("        go(17)");
  await shot(page, "blocks-tablet");

  await page.reload();
  await page.locator(".blocklySvg .text_print").waitFor();
  await button(page, "Carry on in Python").tap();
  await codeOf(page).getByText("abc").waitFor();
  await page.getByText("No mistakes found.").waitFor();
});

test("blocks with a new variable are brought to a match from a phone's set-up form", async () => {
  const page = await fixture.device(PHONE, { colorScheme: "dark" });
  await page.goto("/g/worms");
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel("Let a program play for me").check();
  await button(page, "Edit the program").tap();
  for (const notation of ["Blocks", "Python", "Blocks"]) await chooseNotation(page, notation);
  await page.locator(".blocklySvg .math_number", { hasText: "130" }).tap();
  await page.locator(".blocklyHtmlInput").fill("99");
  await page.keyboard.press("Enter");
  await shot(page, "blocks-phone");
  await page.locator(".blocklyToolboxCategory", { hasText: "Variables" }).tap();
  await page.locator(".blocklyFlyoutButton").tap();
  await page.locator("body > dialog input").fill("shots");
  await shot(page, "blocks-variable");
  await page.keyboard.press("Enter");
  await page.locator(".blocklyFlyout .variables_set", { hasText: "shots" }).waitFor();
  await button(page, "Use this program").tap();
  const joining = page.waitForResponse((response) => response.url().endsWith("/join"));
  await page.locator(".setup-bar button").tap();
  expect((await joining).ok()).toBe(true);
  expect((await joining).request().postDataJSON()).toMatchObject({
    language: "python",
    program: expect.stringContaining("range(99)"),
  });
});

test("a program is brought to a match of Realms, and its author reads its error in German", async () => {
  const text = (part) => JSON.parse(readFileSync(translationFile(part, "de"), "utf8"));
  const site = text("site");
  const match = await fixture.site.createMatch("realms", ["human", "human"], { join: 0 });
  const page = await fixture.device(PHONE, { locale: "de-DE" });
  await page.goto("/credits");
  const source = JSON.stringify(
    "function act(view) {\n  print(view.round);\n  view.me.none.stars;\n}",
  );
  await page.evaluate(
    (draft) => localStorage.setItem("matchstick:program:realms.js", draft),
    source,
  );
  await page.goto(`/m/${match.id}`);
  await page.getByRole("textbox").fill("Ada");
  await page.getByLabel(site["lobby.program"]).check();
  await page.getByText("view.me.none").waitFor();
  await shot(page, "lobby-program");
  await button(page, site["lobby.join"]).tap();
  await page.getByText(site["lobby.invite"]).first().waitFor();
  await match.spectator.post("join", { name: "Bo" });
  await button(page, site["status.program.output"]).tap();
  await page.getByText(text("sandbox")["script.javascript_undefined"]).waitFor();
  await page.getByText("Runde 1, Zeile 3").waitFor();
  await shot(page, "realms-output");
});

test.each([
  ["worms", { rounds: 2 }, 2, /I see/],
  ["realms", { rounds: 2 }, 2, /Stars left/],
  ["craters", { rounds: 2 }, 2, /Connected/],
  ["beasts", {}, 3, /energy \d+/],
])("the downloaded files play %s from this computer", async (game, options, seats, printed) => {
  const folder = mkdtempSync(join(tmpdir(), "matchstick-bot-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // No seat has a bot, which could eat a beast before it has moved.
  const match = await fixture.site.createMatch(game, Array(seats).fill("human"), {
    options,
    seed: "own",
  });
  await match.host.post("pause").catch(() => {});
  const running = [];
  for (const [seat, [label, command]] of [
    ["Python", "python3"],
    ["JavaScript", process.execPath],
  ].entries()) {
    const page = await fixture.seated(match, match.players[seat], PHONE);
    // These drafts call level() from their top, and use names that the runner needs too.
    if (game === "craters") {
      const [ending, lastLine] = seat ? ["js", "let play = 0"] : ["py", "play = list = None"];
      await page.evaluate(
        ([name, draft]) => localStorage.setItem(`matchstick:program:${name}`, draft),
        [
          `craters.${ending}`,
          JSON.stringify(`${example(`craters/contender.${ending}`)}\n${lastLine}`),
        ],
      );
    }
    await button(page, "Menu").tap();
    await page.getByText("Connect a program of your own").tap();
    const saving = page.waitForEvent("download");
    await button(page, `${label} file`).tap();
    await shot(page, "connect");
    const file = join(folder, (await saving).suggestedFilename());
    await (await saving).saveAs(file);
    await page.close();
    running.push(promisify(execFile)(command, [file], { timeout: 60_000 }));
  }
  await match.host.post("resume").catch(() => {});
  if (game === "beasts") {
    const last = async (player) => (await player.read()).view.beast.last;
    const hasWalked = async (player) =>
      (await last(player))?.action === "step" && (await last(player)).round > 2;
    for (const player of match.players.slice(0, 2))
      await expect.poll(() => hasWalked(player), { timeout: 30_000 }).toBe(true);
    await match.host.post("end");
  }
  for (const { stdout } of await Promise.all(running)) {
    expect(stdout).toMatch(printed);
    expect(stdout).toMatch(/The match is over\. Your place: \d/);
  }
});

// Follows docs/add-a-game.md in a new project, which gains the guide's files.
import { cpSync, globSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import {
  button,
  expectAccessible,
  heading,
  LAPTOP,
  PHONE,
  shot,
  useBrowser,
} from "../support/browser.ts";
import { useProject } from "../support/project.ts";

const FILES = "test/guide/files";
const project = useProject();
const inProject = (path) => join(project.folder, path);
const FINISHED = "The match was played to its end.";

/** This is a tenth of a second of a tone, as a WAV file. */
function beep() {
  const samples = Buffer.from(Array.from({ length: 800 }, (_, at) => (at % 20 < 10 ? 96 : 160)));
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  const fields = { 4: 836, 16: 16, 20: 0x10001, 24: 8000, 28: 8000, 32: 0x80001, 40: 800 };
  for (const [at, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(at));
  return Buffer.concat([header, samples]);
}

function edit(path, from, to) {
  const text = readFileSync(inProject(path), "utf8");
  expect(text).toContain(from);
  writeFileSync(inProject(path), text.replace(from, to));
}

async function againstTheBot(world, title) {
  const page = await world.device(PHONE);
  await page.goto("/");
  await page.getByRole("article", { name: title }).getByRole("button").click();
  return page;
}

/** Takes the first choice that is offered, until the match is over. */
async function playOut(page, choices) {
  const end = page.getByText(FINISHED);
  for (;;) {
    await choices.or(end).first().waitFor();
    if (await end.isVisible()) return;
    await choices
      .first()
      .click({ timeout: 2000 })
      .catch(() => {});
  }
}

test("the guide lists exactly these files", () => {
  const guide = readFileSync("docs/add-a-game.md", "utf8");
  const blocks = guide.matchAll(/^`([\w/.-]+)`\n\n```\w+\n(.*?)^```$/gms);
  const starter = ["src/games/noughts/index.ts"].map((path) => [
    path,
    join("templates/starter", path),
  ]);
  const own = globSync("**/*.*", { cwd: FILES }).map((path) => [path, join(FILES, path)]);
  expect(Object.fromEntries(Array.from(blocks, ([, path, code]) => [path, code]))).toEqual(
    Object.fromEntries(
      [...starter, ...own].map(([path, file]) => [path, readFileSync(file, "utf8")]),
    ),
  );
});

test.each(["index.ts", "board/index.tsx"])(
  "noughts and crosses' %s has at most 50 lines",
  (file) => {
    const text = readFileSync(`templates/starter/src/games/noughts/${file}`, "utf8");
    expect(text.trimEnd().split("\n").length).toBeLessThanOrEqual(50);
  },
);

describe("the starter, and Bids with its rules alone", () => {
  beforeAll(async () => {
    cpSync(FILES, project.folder, { recursive: true });
    renameSync(inProject("src/games/bids/board"), inProject("board"));
    await project.matchstick("build");
  });
  const world = useBrowser(project.site);

  test("the project's tests pass", async () => {
    const report = await project.run("node", "--test", "test/**/*.test.ts");
    expect(report).toMatch(/# pass [4-9]\d\n# fail 0/);
  });

  test("the site has the project's games and no others, and noughts and crosses can be played", async () => {
    const page = await againstTheBot(world, "Noughts and crosses");
    await page.getByText("You play crosses").waitFor();
    await button(page, "Row 2, column 2: empty").tap();
    await button(page, /: noughts$/).waitFor();
    await shot(page, "guide-noughts");
    await expectAccessible(page);
    await playOut(page, page.getByRole("button", { name: /: empty$/, disabled: false }));
    await page.goto("/");
    await page.getByRole("article", { name: /class/i }).waitFor();
    await page.getByRole("article", { name: "Clubs" }).waitFor();
    await shot(page, "guide-home");
    const cards = await page.getByRole("article").getByRole("heading").allTextContents();
    expect(cards).toEqual([
      "Bids",
      "Noughts and crosses",
      "Clubs",
      expect.stringMatching(/class/i),
    ]);
    expect(await page.locator(".daily-slot").count()).toBe(0);
    const preview = await page.request.get("/assets/previews/bids.jpg");
    expect(preview.headers()["content-type"]).toBe("image/jpeg");
  });

  test("Bids is played to its end on the plain board, against the search bot", async () => {
    const page = await againstTheBot(world, "Bids");
    await playOut(page, button(page, /^(bid \d+|keep)$/));
  });

  test("a page that is open keeps working through a rebuild", async () => {
    const page = await world.device(PHONE);
    await page.goto("/");
    edit("src/games/noughts/board/index.tsx", 'class="noughts"', 'class="noughts changed"');
    renameSync(inProject("board"), inProject("src/games/bids/board"));
    await project.matchstick("build");
    await page.getByRole("article", { name: "Noughts and crosses" }).getByRole("button").click();
    await page.getByText("You play crosses").waitFor();
  });
});

describe("Bids with its board", () => {
  beforeAll(async () => {
    cpSync(FILES, project.folder, { recursive: true });
    const board = "src/games/bids/board/index.tsx";
    writeFileSync(inProject("src/games/bids/board/beep.wav"), beep());
    edit(
      board,
      "import star",
      'import { usePlatform } from "matchstick/board";\nimport beep from "./beep.wav";\nimport star',
    );
    edit(board, "  const last =", "  const { playSound } = usePlatform();\n  const last =");
    edit(board, '<div class="cards">', '<div class="cards" onClick={() => playSound(beep)}>');
    await project.run("tsc");
    await project.matchstick("build");
  });
  const world = useBrowser(project.site);

  test("two players bid at the same moment, until the end", async () => {
    const match = await world.site.createMatch("bids", ["human", "human"], {
      options: { cards: 3 },
    });
    const pages = await Promise.all(
      [PHONE, LAPTOP].map((device, seat) => world.seated(match, match.players[seat], device)),
    );
    const requested = [];
    pages[0].on("request", (request) => requested.push(request.url()));
    const cardsOn = (page) => page.getByRole("button", { name: /^Bid the/, disabled: false });
    await pages[0].getByText("Bid a card.").tap();
    for (let left = 3; left > 0; left--) {
      for (const page of pages)
        await expect.poll(() => cardsOn(page).count(), { timeout: 30_000 }).toBe(left);
      if (left === 2) {
        await shot(pages[0], "guide-bids-phone");
        await shot(pages[1], "guide-bids-laptop");
        await expectAccessible(pages[0]);
      }
      // Neither command leaves before both pages have chosen, so each is based on the same version.
      for (const page of pages) await page.context().setOffline(true);
      await Promise.all(pages.map((page) => cardsOn(page).first().click()));
      await Promise.all(pages.map((page) => page.context().setOffline(false)));
      const read = () => match.spectator.read();
      await expect
        .poll(async () => (await read()).view.auctions.length, { timeout: 30_000 })
        .toBe(4 - left);
      if (left > 1) await button(pages[(await read()).awaiting[0]], "Keep my cards").click();
    }
    for (const page of pages) await page.getByText(FINISHED).waitFor();
    expect(requested.filter((url) => url.endsWith(".wav"))).not.toEqual([]);
  });

  test("nothing of the development panel is in the site", () => {
    const meta = readFileSync(inProject(".matchstick/dist/client-meta.json"), "utf8");
    expect(meta).toContain("games/bids/board/index.tsx");
    expect(meta).not.toMatch(/client\/development|games\/bids\/moves/);
  });

  test("the development panel shows every seat, steps back, and keeps its match through a save", async () => {
    const page = await world.device(LAPTOP);
    await page.goto(await project.develop());
    const viewer = (name) => page.getByRole("region", { name });
    const screen = (name) => viewer(name).frameLocator("iframe");
    const state = page.getByRole("group").filter({ hasText: "True state" }).locator("pre");
    const log = viewer("Log").getByRole("listitem");

    await screen("Seat 0")
      .getByRole("button", { name: /^Bid the/ })
      .first()
      .click();
    await screen("Seat 0").getByText("Your rival is thinking.").waitFor();
    expect(await state.textContent()).toMatch(/bids: \[\d+,null\]/);
    expect(await viewer("Seat 1").locator("pre").textContent()).toContain(
      '{"own":null,"made":[true,false]}',
    );
    await button(viewer("Seat 1"), "Let a bot move").click();
    await screen("Spectator")
      .getByText(/took \d stars?/)
      .waitFor();
    await screen("Seat 0")
      .locator(".bids img")
      .first()
      .evaluate((image) => image.decode());
    await shot(page, "guide-development");
    const played = await state.textContent();

    await button(page, "Back").click();
    await screen("Seat 1").getByText("Bid a card.").waitFor();
    await button(page, "Forward").click();
    edit("src/games/bids/text/en.ts", "{name} took", "{name} grabbed");
    await screen("Spectator")
      .getByText(/grabbed \d stars?/)
      .waitFor();
    expect([await state.textContent(), await log.count()]).toEqual([played, 3]);

    edit("src/games/bids/moves.ts", "state.auctions.push(auction);", 'throw new Error("Broken");');
    await page.getByRole("alert").getByText("Step 2 no longer works. Error: Broken").waitFor();
    edit("src/games/bids/moves.ts", '"Broken");', '"Broken";');
    await page
      .getByRole("alert")
      .getByText(/ src\/games\/bids\/moves\.ts:\d+/)
      .waitFor();
    await page.getByLabel("Seed").fill("other");
    await page.getByLabel("Seed").press("Enter");
    await expect.poll(() => log.count()).toBe(1);
    await page.getByLabel("Game").selectOption("noughts");
    await heading(screen("Seat 1"), "You play noughts");
  });
});

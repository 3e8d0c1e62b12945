// Follows docs/add-a-game.md in a copy of the project, which gains the guide's files and one entry.
import { execFile } from "node:child_process";
import {
  cpSync,
  globSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import plainCover from "../../src/client/base/covers/plain.ts";
import { button, expectAccessible, LAPTOP, PHONE, shot, useBrowser } from "../support/browser.ts";

const FILES = "test/guide/files";
const copy = mkdtempSync(join(tmpdir(), "matchstick-guide-"));
const run = (command, ...args) => promisify(execFile)(command, args, { cwd: copy });
const copyIn = (from, path) => cpSync(join(from, path), join(copy, path), { recursive: true });

function addToList() {
  const list = join(copy, "src/games/index.ts");
  const listed = readFileSync(list, "utf8").replace(/\];\n$/, ", tricks$&");
  writeFileSync(list, `import { tricks } from "./tricks/index.ts";\n${listed}`);
}

async function buildAndCheck() {
  await run("node", "scripts/build.ts");
  await run("tsc", "--build");
}

async function againstTheBot(world, device) {
  const page = await world.device(device);
  await page.goto("/");
  await page.getByRole("article", { name: "Tricks" }).getByRole("button").click();
  return page;
}

async function expectPictures(world, { plain }) {
  const page = await world.device(PHONE);
  await page.goto("/");
  const picture = page.getByRole("article", { name: "Tricks" }).locator("img");
  await picture.evaluate((image) => image.decode());
  const sky = await picture.evaluate((image) => getComputedStyle(image).getPropertyValue("--sky"));
  expect(sky).toBe(plain ? plainCover.sky : "#8fdcc0");
  const preview = await page.request.get("/assets/previews/tricks.jpg");
  expect(preview.headers()["content-type"]).toBe("image/jpeg");
}

/** Plays the lowest card until the hand is empty. */
async function playOut(page, cards, afterEach = async (_left) => {}) {
  for (let left = 5; left > 0; left--) {
    await expect.poll(() => cards.count(), { timeout: 30_000 }).toBe(left);
    await afterEach(left);
    await cards.first().click();
  }
  await page.getByText("Every card is played.").waitFor();
}

beforeAll(() => {
  const project = ["src", "scripts", "bin", "public", "examples", "test/support", "test/games"];
  for (const path of [...project, ...globSync("*.{json,toml,ts}")]) copyIn(".", path);
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
});
afterAll(() => rmSync(copy, { recursive: true, force: true }));

test("the guide lists exactly these files", () => {
  const guide = readFileSync("docs/add-a-game.md", "utf8");
  const blocks = guide.matchAll(/^`([\w/.-]+)`\n\n```\w+\n(.*?)^```$/gms);
  const files = globSync("**/*.*", { cwd: FILES });
  expect(Object.fromEntries(Array.from(blocks, ([, path, code]) => [path, code]))).toEqual(
    Object.fromEntries(files.map((path) => [path, readFileSync(join(FILES, path), "utf8")])),
  );
});

describe("with rules alone", () => {
  beforeAll(async () => {
    for (const path of ["src/games/tricks", "test/games/tricks"]) copyIn(FILES, path);
    rmSync(join(copy, "src/games/tricks/board"), { recursive: true });
    addToList();
    await buildAndCheck();
  });
  const world = useBrowser({ cli: join(copy, "dist", "cli.js") });

  test("it keeps the contract", async () => {
    const suite = ["--project", "rules", "test/games/contract.test.ts", "-t", "tricks"];
    await run("vitest", "run", ...suite, "--reporter=json", "--outputFile=report.json");
    const report = JSON.parse(readFileSync(join(copy, "report.json"), "utf8"));
    const ours = report.testResults[0].assertionResults.filter(({ fullName }) =>
      fullName.startsWith("tricks"),
    );
    // Tricks has neither programs nor missions, so only the tests of those may be skipped.
    const applicable = ours.filter(({ title }) => !/^(programs|every mission) /.test(title));
    expect(new Set(applicable.map(({ status }) => status))).toEqual(new Set(["passed"]));
  });

  test("it has the plain cover on the home page and in invites", () =>
    expectPictures(world, { plain: true }));

  test("it is played to its end on the free board, against the free bot", async () => {
    const page = await againstTheBot(world, PHONE);
    await playOut(
      page,
      button(page, /^play \d+$/),
      (left) => left === 3 && shot(page, "guide-plain"),
    );
  });
});

describe("with a board of its own", () => {
  beforeAll(async () => {
    copyIn(FILES, "src/games/tricks/board");
    await buildAndCheck();
  });
  const world = useBrowser({ cli: join(copy, "dist", "cli.js") });

  test.each([
    ["phone", PHONE],
    ["laptop", LAPTOP],
  ])("it is played to its end on a %s", async (name, device) => {
    const page = await againstTheBot(world, device);
    const cards = page.getByRole("button", { name: /^Play the \d+$/, disabled: false });
    await playOut(page, cards, async (left) => {
      if (left !== 3) return;
      await shot(page, `guide-${name}`);
      await expectAccessible(page);
    });
  });

  test("it has its own cover on the home page and in invites", () =>
    expectPictures(world, { plain: false }));

  test("it is ready to deploy", async () => {
    await run("wrangler", "deploy", "--dry-run", "--outdir", "deployed");
    expect(readFileSync(join(copy, "deployed", "index.js"), "utf8")).toContain('id: "tricks"');
  });
});

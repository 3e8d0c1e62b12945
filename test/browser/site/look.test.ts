// Tests the site's pictures, its font, and the layout of the pages around a match.
import sharp from "sharp";
import { expect, test } from "vitest";
import { games } from "../../../src/games/index.ts";
import {
  button,
  expectAccessible,
  heading,
  LAPTOP,
  PHONE,
  SIDEWAYS,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { expectTidy } from "../../support/look.ts";

const fixture = useBrowser();

test("the home page shows a picture of each game, and one tap reaches the first turn", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/");
  const sources = new Set();
  for (const { messages } of games) {
    const picture = page.getByRole("article", { name: messages.title }).locator("img");
    sources.add(await picture.evaluate((image) => image.decode().then(() => image.src)));
  }
  expect(sources.size).toBe(games.length);
  const { y, height } = await button(page, "Play now").boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height);
  await button(page, "Play now").tap();
  await heading(page, "Your turn");
  await button(page, "End turn").waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("each game's invite has its own picture of 1200 by 630", async () => {
  const pictures = new Set();
  for (const { id, seats } of games) {
    const people = Array(Math.max(2, seats.min)).fill("human");
    const match = await fixture.site.createMatch(id, people, { join: 1 });
    const html = await (await fetch(`${fixture.site.url}/m/${match.id}`)).text();
    const [, url] = /property="og:image" content="([^"]+)"/.exec(html);
    const bytes = Buffer.from(await (await fetch(url)).arrayBuffer());
    expect(await sharp(bytes).metadata()).toMatchObject({ width: 1200, height: 630 });
    pictures.add(bytes.toString("base64"));
  }
  expect(pictures.size).toBe(games.length);
});

test("the manifest's icons exist in the sizes that it states", async () => {
  const { icons } = await fixture.site.ok("/manifest.webmanifest");
  expect(icons.length).toBeGreaterThan(0);
  for (const { src, sizes } of icons) {
    const bytes = await (await fetch(fixture.site.url + src)).arrayBuffer();
    const { width, height } = await sharp(bytes).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test("a board is drawn although the font never arrives, and the font is credited", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "easy"]);
  const page = await fixture.device(PHONE, { serviceWorkers: "block" });
  await page.route(/\.woff2$/, () => {});
  const asked = page.waitForRequest(/nunito.*\.woff2$/);
  await page.goto(`/m/${match.id}#seat=${match.players[0].token}`, { waitUntil: "commit" });
  await asked;
  await page.locator(".viewport > canvas[data-art=all]").waitFor();
  await page.goto("/credits", { waitUntil: "commit" });
  await page.getByText(/Nunito.*Open Font License/).waitFor();
});

test.each([
  ["a phone", "dark", PHONE],
  ["a phone held sideways", "light", SIDEWAYS],
  ["a laptop", "dark", LAPTOP],
])("the pages are tidy and readable on %s in the %s scheme", async (name, colorScheme, kind) => {
  const page = await fixture.device(kind, { colorScheme });
  const check = async (screen) => {
    await shot(page, `look-${screen}-${name}`);
    await expectAccessible(page);
    await expectTidy(page);
  };
  await page.goto("/");
  await heading(page, "In a classroom");
  await check("home");
  await page.getByRole("link", { name: "Play with friends" }).first().click();
  await page.getByLabel("Your name").fill("W".repeat(20));
  await check("setup");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const options = await page.locator("form > details").boundingBox();
  const bar = await page.locator(".setup-bar").boundingBox();
  expect(options.y + options.height).toBeLessThanOrEqual(bar.y);
  await button(page, "Create match").click();
  await page.getByAltText("QR code").waitFor();
  await check("lobby");
  await page.goto("/");
  await heading(page, "My matches");
  await check("my-matches");
  await page.goto("/me");
  await page.getByLabel("Your name").waitFor();
  await check("profile");
});

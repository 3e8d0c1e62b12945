import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { translationFile } from "../../../scripts/catalogue.ts";
import { games } from "../../../src/games/index.ts";
import { button, heading, SMALL_PHONE, shot, useBrowser } from "../../support/browser.ts";

const fixture = useBrowser();
const textOf = (language, part) =>
  JSON.parse(readFileSync(translationFile(part, language), "utf8"));
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test.each([
  ["de-AT", "de", games],
  ["zh-CN", "zh", games],
  ["fr-CA", "fr", games.slice(0, 1)],
  ["nl-BE", "nl", games.slice(1, 2)],
])(
  "a browser set to %s gets the pages and the rules in its language",
  async (locale, language, played) => {
    const site = textOf(language, "site");
    const page = await fixture.device(SMALL_PHONE, { locale });
    for (const { id } of played) {
      await page.goto("/");
      await page.getByText(site[`${id}:tagline`]).waitFor();
      expect(await overflow(page)).toBe(0);
      await button(
        page.getByRole("article", { name: site[`${id}:title`] }),
        site["home.bot"],
      ).tap();
      await button(page, site["match.help"]).waitFor();
      await shot(page, `${language}-${id}`);
      const cut = await page
        .getByRole("button")
        .evaluateAll((all) =>
          all
            .filter(
              (one) => one.matches(".sheet-foot > *") && one.scrollWidth > one.clientWidth + 4,
            )
            .map((one) => one.textContent),
        );
      expect(cut).toEqual([]);
      await button(page, site["match.help"]).tap();
      await page.getByRole("dialog").getByText(textOf(language, id).goal).waitFor();
    }
    expect(await page.locator("html").getAttribute("lang")).toMatch(language);
  },
);

test("English loads no translation, and the home page changes the language for good", async () => {
  const page = await fixture.device(SMALL_PHONE, { locale: "es-ES" });
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  const translations = () => loaded.filter((url) => /\/(de|fr|nl|zh)-\w+\.js$/.test(url));
  await page.goto("/");
  await heading(page, "In a classroom");
  expect(translations()).toEqual([]);
  await page.getByLabel("Language").selectOption("Deutsch");
  await heading(page, textOf("de", "site")["class.card"]);
  expect(translations()).toHaveLength(1);
  await shot(page, "de-home");
  await page.goto("/m/0");
  await page.getByText(textOf("de", "site")["problem.unknown_match"]).waitFor();
});

test.each(["worms", "beasts"])(
  "the %s editor explains the script language in German",
  async (id) => {
    const site = textOf("de", "site");
    const page = await fixture.device(SMALL_PHONE, { locale: "de-DE" });
    await page.goto(`/g/${id}/workshop`);
    await page.getByLabel(site["editor.notation"]).selectOption(site["language.script"]);
    await button(page, site["editor.tab.words"]).tap();
    await expect.poll(() => page.getByText(textOf("de", "script")["word.while"]).count()).toBe(1);
  },
);

test("a pupil's generated nickname is in the page's language", async () => {
  const { code } = await fixture.site.ok("/api/classes", { body: { title: "7b" } });
  const page = await fixture.device(SMALL_PHONE, { locale: "zh-CN" });
  await page.goto(`/c/${code}`);
  const [reply] = await Promise.all([
    page.waitForResponse(/\/join$/),
    button(page, textOf("zh", "site")["class.generate"]).tap(),
  ]);
  const { name } = await reply.json();
  expect(name).toMatch(/^\p{Script=Han}{5}$/u);
  await page.getByText(name).first().waitFor();
});

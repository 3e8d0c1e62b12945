import { expect, test } from "vitest";
import {
  expectAccessible,
  heading,
  LAPTOP,
  PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { createClass } from "../../support/classroom.ts";
import { expectTidy } from "../../support/look.ts";

const fixture = useBrowser();
const link = (page, name) => page.getByRole("link", { name, exact: true });

async function checkScreen(page, name) {
  await shot(page, name);
  await expectAccessible(page);
  await expectTidy(page);
}

async function printedPages(page) {
  const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
  const pdf = await page.pdf({ format: "A4", margin });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

test("a teacher goes from the class to a lesson's plan, handout and solutions", async () => {
  const { code, teacher } = await createClass(fixture.site, 0);
  const page = await fixture.device(LAPTOP);
  await page.goto(`/c/${code}/teacher/tasks#key=${teacher.token}`);
  await link(page, "Lesson plans").first().click();
  await heading(page, "Before the first lesson");
  await checkScreen(page, "lessons-list");

  await link(page, "Plan").nth(2).click();
  await heading(page, "Lesson 3: Conditions");
  await page.getByText("41–45 min").waitFor();
  expect(await page.locator("article b").allTextContents()).toContain("Set tasks");
  await checkScreen(page, "lessons-plan");

  await link(page, "Handout").click();
  await page.locator(".listing .blocklyText").first().waitFor();
  await shot(page, "lessons-handout");
  expect(await printedPages(page)).toBe(1);

  await link(page, "Solutions").click();
  await page.getByRole("radio", { name: "Python" }).check();
  await page.getByText("while distance(searchobj(0)) > 7:").waitFor();
  await checkScreen(page, "lessons-solutions");
  await link(page, "Back").click();
  await heading(page, "No tasks yet");
});

test("a pupil's device gets the handout in its language, and no solutions", async () => {
  const { code } = await createClass(fixture.site, 0);
  const page = await fixture.device(PHONE, { locale: "de-DE" });
  await page.goto(`/c/${code}`);
  await page.getByRole("textbox").first().fill("Mia");
  await Promise.all([page.waitForResponse(/\/join$/), page.keyboard.press("Enter")]);
  await page.goto("/lessons/5/handout");
  await heading(page, "Stunde 5: Funktionen und Listen");
  await checkScreen(page, "lessons-handout-phone");
  expect(await printedPages(page)).toBe(1);
  await link(page, "Lösungen").click();
  await page.getByText("Die Lösungen sind für Lehrkräfte.").waitFor();
  expect(await page.locator(".listing").count()).toBe(0);
});

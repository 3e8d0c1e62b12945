import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  heading,
  LAPTOP,
  PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { createClass } from "../../support/classroom.ts";
import { codeOf } from "../../support/editor.ts";
import { expectTidy } from "../../support/look.ts";
import { SOLUTION, setTasks } from "../../support/tasks.ts";

const fixture = useBrowser();
const link = (page, name) => page.getByRole("link", { name });
const radio = (page, name) => page.getByRole("radio", { name });

async function checkScreen(page, name) {
  await shot(page, name);
  await expectAccessible(page);
  await expectTidy(page);
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file.path();
}

async function run(pupil, source) {
  await codeOf(pupil.getByRole("region", { name: "Your program" })).press("ControlOrMeta+a");
  await pupil.keyboard.press("Delete");
  await pupil.keyboard.insertText(source);
  await button(pupil, "Run").click();
}

test("a teacher sets a unit, helps a pupil, projects, marks, and moves the class", async () => {
  const group = await createClass(fixture.site, 0);
  const { code } = group;
  await group.teacher.post("list", { names: ["Zoë Käfer", "=Émile Owl"] });
  const { screenToken, pupils } = (await group.teacher.read()).teacher;
  const teacher = await fixture.device(LAPTOP);
  await teacher.goto(`/c/${code}/teacher/tasks#key=${group.teacher.token}`);
  await button(teacher, "Set tasks").click();
  await radio(teacher, "Python").check();
  await checkScreen(teacher, "tasks-set");
  await button(teacher, /^Set \d+ tasks$/).click();

  const pupil = await fixture.device(PHONE);
  await pupil.goto(`/c/${code}#slip=${pupils[0].slip}`);
  await pupil.getByText("Your teacher sees your attempts").waitFor();
  await checkScreen(pupil, "tasks-list");
  await link(pupil, /^Next: /).click();
  await run(pupil, "goo(13)");
  await button(pupil, "I need help").click();

  await teacher.getByText("Did you mean “go”?").waitFor();
  await button(teacher, /Zoë Käfer.*asked just now/).waitFor();
  await checkScreen(teacher, "tasks-grid");
  await button(teacher, /^Zoë Käfer, .*Asked for help/).click();
  await teacher.getByText("Hints and a solution").click();
  await teacher.getByText("Count the cells from the beast to the flag.").waitFor();
  await expect.poll(() => teacher.locator(".guidance .cm-line").count()).toBe(3);
  await teacher.getByLabel("Comment for the pupil").fill("Check the <b>spelling</b>.");
  await button(teacher, "Send").click();
  await pupil.getByText("Check the <b>spelling</b>.").waitFor();
  await run(pupil, SOLUTION);
  await button(pupil, "Next puzzle").click();

  await button(teacher, /^Attempt 2/).waitFor();
  await button(teacher, "Project without the name").click();
  await checkScreen(teacher, "tasks-attempts");
  const projector = await fixture.device(LAPTOP);
  await projector.goto(`/c/${code}/screen#key=${screenToken}`);
  await projector.getByRole("img", { name: "3 of 3 stars" }).waitFor();
  expect(await projector.locator("body").textContent()).not.toMatch(
    new RegExp(`Zoë|${pupils[0].name}`),
  );
  await projector.close();
  await button(teacher, "Close").click();

  await link(teacher, "Markbook").click();
  await link(teacher, "=Émile Owl").click();
  await teacher.getByRole("combobox", { name: "Mark" }).first().selectOption("2, my mark");
  await teacher.getByText("The teacher gave this mark.").waitFor();
  await link(teacher, "Back to the markbook").click();
  await checkScreen(teacher, "tasks-markbook");
  const csv = readFileSync(await download(teacher, "Export as CSV"), "utf8");
  expect(csv).toMatch(/\r\n"'=Émile Owl",[^,]+,2,\d+,\d+,0,2,.*\r\nZoë Käfer,[^,]+,3,\d+,\d+,0,3,/);

  await link(teacher, "Settings").click();
  await button(teacher, "Replace this link").click();
  await Promise.all([
    teacher.waitForEvent("load"),
    button(teacher.getByRole("dialog"), "Replace this link").click(),
  ]);
  const file = await download(teacher, "Export the class");
  expect((await group.teacher.tryGet()).status).toBe(401);
  await checkScreen(teacher, "tasks-settings");
  await teacher.locator("input[type=file]").setInputFiles(file);
  await button(teacher, /^Zoë Käfer, .*Solved, 3 of 3 stars, 2 attempts/).waitFor();
  await heading(teacher, "7b");
  expect(teacher.url()).not.toContain(code);
});

test("a pupil begins a level once, and is warned before another gives it up", async () => {
  const group = await createClass(fixture.site, 0);
  await group.teacher.post("list", { names: ["Zoë"] });
  const levels = ["1", "2"].map((mission) => ({ kind: "mission", game: "realms", mission }));
  await setTasks(group, levels);
  const { pupils } = (await group.teacher.read()).teacher;
  const pupil = await fixture.device(PHONE);
  await pupil.goto(`/c/${group.code}#slip=${pupils[0].slip}`);
  await link(pupil, /^Next: /).click();
  await button(pupil.getByRole("dialog"), "Begin").click();
  await heading(pupil, "Your turn");
  await pupil.goto(`/c/${group.code}/room`);
  await pupil.locator(".task-row").last().click();
  await pupil.getByText("This gives up the match").waitFor();
});

test("a teacher on a phone sets a unit without scrolling", async () => {
  const { code, teacher } = await createClass(fixture.site, 0);
  const page = await fixture.device(PHONE);
  await page.goto(`/c/${code}/teacher/tasks#key=${teacher.token}`);
  await button(page, "Set tasks").click();
  const bottom = async () => {
    const { y, height } = await button(page, /^Set \d+ tasks$/).boundingBox();
    return y + height;
  };
  await expect.poll(bottom).toBeLessThanOrEqual(page.viewportSize().height);
});

test("a class that an import could neither fill nor delete can still be opened", async () => {
  const {
    code,
    teacher: { token },
  } = await createClass(fixture.site, 0);
  const teacher = await fixture.device(LAPTOP);
  await teacher.goto(`/c/${code}/teacher/settings#key=${token}`);
  const error = { code: "class_in_use", message: "Refused." };
  await teacher.route(/\/(import|delete)$/, (route) =>
    route.fulfill({ status: 409, json: { error } }),
  );
  const [deletion] = await Promise.all([
    teacher.waitForRequest(/\/delete$/),
    button(teacher, "Copy without pupils").click(),
  ]);
  await teacher.goto(`/c/${deletion.url().split("/").at(-2)}/teacher/settings`);
  await button(teacher, "Delete the class").waitFor();
});

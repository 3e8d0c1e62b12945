import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  heading,
  LAPTOP,
  PHONE,
  PLAIN_HOST,
  SMALL_PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { createClass } from "../../support/classroom.ts";
import { typeProgram } from "../../support/editor.ts";
import { expectTidy } from "../../support/look.ts";

const fixture = useBrowser();
const link = (page, name) => page.getByRole("link", { name, exact: true });
const confirm = (page, name) =>
  button(page, name)
    .click()
    .then(() => button(page.getByRole("dialog"), name).click());
const all = (pages, act) => Promise.all(pages.map(act));
const LONG_TIMEOUT = { timeout: 30_000 };
const PROGRAM = "turn 0.25;\nprint 7;";

async function checkScreen(page, name) {
  await shot(page, name);
  await expectAccessible(page);
  await expectTidy(page);
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

async function openProgram(pupil) {
  await pupil
    .getByRole("radio", { name: "Worms" })
    .or(pupil.getByText("My program"))
    .first()
    .waitFor();
  if (!(await pupil.locator("details[open]").count())) await pupil.getByText("My program").click();
  await pupil.getByRole("radio", { name: "Worms" }).check();
}

// Six pages are open at once here, which takes nearly three minutes on a busy machine.
test(
  "a teacher runs two lessons over plain HTTP, the second on wiped devices",
  { timeout: 360_000 },
  async () => {
    const baseURL = fixture.site.url.replace("127.0.0.1", PLAIN_HOST);
    const device = (kind) => fixture.device(kind, { baseURL });
    const teacher = await device(LAPTOP);
    await teacher.goto("/");
    expect(await teacher.evaluate(() => isSecureContext)).toBe(false);
    await button(teacher, "Teach a class").first().click();
    await teacher.getByText("Nobody is here yet.").waitFor();
    const code = teacher.url().split("/").at(-2);
    const [projector] = await Promise.all([
      teacher.waitForEvent("popup"),
      link(teacher, "Open the projector page").click(),
    ]);

    await link(teacher, "Pupils").click();
    await button(teacher, "Add a class list").click();
    const buffer = Buffer.from(
      "Klasse 7b;\r\nName;Vorname\r\nKäfer;Zoë\r\n;\r\nKäfer;Zoë\r\n",
      "latin1",
    );
    await teacher
      .locator("input[type=file]")
      .setInputFiles({ name: "7b.csv", mimeType: "text/csv", buffer });
    await teacher.getByText("the file is not UTF-8").waitFor();
    await teacher.getByLabel("The file was saved as").selectOption("Western (Excel on Windows)");
    await button(teacher, "Add 2 pupils").waitFor();
    await checkScreen(teacher, "class-list");
    await button(teacher, "Add 2 pupils").click();
    await link(teacher, "Print slips").click();
    const slip = await teacher.locator(".slips .code").first().textContent();
    await checkScreen(teacher, "class-slips");
    await link(teacher, "Lesson").click();

    async function arrive(kind, prepare) {
      const page = await device(kind);
      await prepare?.(page);
      await page.goto("/c");
      await page
        .getByLabel("Class code")
        .fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
      await button(page, "Join").click();
      await page.getByLabel("Personal code").waitFor();
      return page;
    }
    async function withSlip() {
      const page = await arrive(PHONE);
      await page.getByLabel("Personal code").fill(slip);
      await button(page, "Continue").click();
      await page.getByText("You are in!").waitFor();
      return page;
    }
    const listed = await withSlip();
    const named = await arrive(SMALL_PHONE, (page) =>
      page.routeWebSocket(/socket/, (socket) => socket.close()),
    );
    await named.getByLabel("Nickname", { exact: true }).fill("=1+1");
    await checkScreen(named, "class-join");
    await button(named, "Join").click();
    const unnamed = await arrive(PHONE);
    await button(unnamed, "Pick one for me").click();
    const pupils = [listed, named, unnamed];
    await heading(projector, "3 pupils here");
    await projector.getByText("=1+1").waitFor();
    await checkScreen(projector, "class-projector");

    await openProgram(listed);
    await button(listed, /Edit/).click();
    await typeProgram(listed, PROGRAM);
    await button(listed, /Use/).click();
    await button(listed, "Hand in").click();
    await listed.getByText("Handed in:").waitFor();
    await checkScreen(listed, "class-room");

    await teacher
      .getByText(/2 matches for 3 pupils.*% of the free daily quota.*1 pupil has no socket/)
      .waitFor();
    await checkScreen(teacher, "class-teacher");
    await button(teacher, "Start").click();
    await all(pupils, (page) => button(page, "End turn").waitFor());
    await heading(projector, "Round 1: Realms");
    await projector.locator(".pairings").getByText("=1+1").waitFor();
    await heading(projector, `${code.slice(0, 3)} ${code.slice(3)}`);
    expect(await projector.locator(".figure path[transform]:visible").count()).toBe(0);
    await checkScreen(projector, "class-projector-round");
    await button(teacher, "Start").click();
    await teacher.getByText("Starting ends the matches under way").waitFor();
    await button(teacher, "Cancel").click();
    await button(teacher, "Pause all").dblclick({ delay: 100 });
    await all(pupils, (page) => heading(page, "Paused by the host"));
    await button(teacher, "Resume all").click();
    await button(teacher, "Project").first().click();
    await teacher.getByText(/Fog hides.*the players too/).waitFor();
    await shot(teacher, "class-project-warning");
    await button(teacher.getByRole("dialog"), "Project").click();
    await projector.getByRole("application").waitFor();
    await shot(projector, "class-projected");
    await checkScreen(teacher, "class-running");
    await confirm(teacher, "End all");
    await all(pupils, (page) => page.getByText("The host ended the match").waitFor());
    await link(named.getByRole("dialog"), "Back to the class").click();
    await named.getByRole("rowheader", { name: "=1+1" }).waitFor();
    await shot(named, "class-standings");

    await teacher.getByRole("radio", { name: "Epochs" }).check();
    await teacher.getByText("1 match for 3 pupils").waitFor();
    await teacher.getByRole("radio", { name: /By standings/ }).check();
    await button(teacher, "Start").click();
    await all(pupils, (page) => heading(page, "Epochs"));
    const late = await arrive(PHONE);
    await button(late, "Pick one for me").click();
    await heading(late, "Epochs");
    await confirm(teacher, "End all");
    await projector.getByText("Round 2: Epochs").waitFor();
    await checkScreen(projector, "class-projector-ranked");

    await link(teacher, "Results").click();
    const lines = (await downloaded(teacher, "Export the results")).trim().split("\r\n");
    expect(lines[0]).toMatch(
      /^Name,Nickname,Rank,Points,Wins,Played,Tie-break,Round 1: Realms.*,Round 2: Epochs/,
    );
    expect(
      lines
        .slice(1, 4)
        .map((line) => line.split(","))
        .map((cells) => [cells[0], cells[5]]),
    ).toEqual([
      ["Zoë Käfer", "2"],
      ["Zoë Käfer", ""],
      ["", "2"],
    ]);
    expect(lines[3]).toContain(`"'=1+1"`);
    await checkScreen(teacher, "class-results");
    await link(teacher, "Settings").click();
    const teachersLink = (await teacher.getByLabel("Teacher's link").inputValue()).replace(
      fixture.site.url,
      baseURL,
    );
    for (const page of [projector, ...pupils]) expect(await page.content()).not.toContain("Käfer");
    await all(fixture.browser.contexts(), (context) => context.close());
    await fixture.site.restart();

    const again = await device(LAPTOP);
    await again.goto(teachersLink);
    await again.getByText("Pupils join at").waitFor();
    expect(await again.evaluate(() => JSON.stringify(localStorage))).not.toContain(
      teachersLink.split("key=")[1],
    );
    const bySlip = await withSlip();
    await bySlip.getByText(PROGRAM).waitFor();
    const byName = await arrive(PHONE);
    await byName.getByLabel("Nickname", { exact: true }).fill("=1+1");
    await button(byName, "Join").click();
    await button(byName, /That is me/).click();
    await byName.getByText("Waiting for the teacher").waitFor();
    await shot(again, "class-returns");
    await button(again, "Approve all").click();
    await heading(byName, "=1+1");
    await openProgram(byName);
    await button(byName, /Edit/).waitFor();
    expect(await byName.content()).not.toContain("turn 0.25");
    await button(byName, "Hand in").click();

    await link(again, "Pupils").click();
    await button(
      again.getByRole("listitem").filter({ hasText: "Zoë Käfer" }),
      "Read the program",
    ).click();
    await again.getByText("turn 0.25;").waitFor();
    await again.keyboard.press("Escape");
    await checkScreen(again, "class-pupils");
    await link(again, "Lesson").click();
    await again.getByRole("radio", { name: /By standings/ }).check();
    await link(again, "Results").click();
    await link(again, "Lesson").click();
    expect(await again.getByRole("radio", { name: /By standings/ }).isChecked()).toBe(true);
    await again.getByRole("radio", { name: "Worms" }).check();
    await button(again, "Run the 2 handed-in programs against each other").click();
    await again.getByText("2 of 2 matches finished").waitFor();
    await shot(again, "class-contest");
    await button(bySlip, "Watch").first().click();
    await bySlip.getByLabel("Position in the match").waitFor();
    await link(again, "Results").click();
    expect(await downloaded(again, "Export the programs")).toContain("worms/Zoë Käfer 1.txt");

    await link(again, "Settings").click();
    await confirm(again, "Delete the class");
    await byName.getByText("There is no class with that code.").waitFor();
    await heading(again, "Matchstick");
    // Back skips every tab of the class, and reaches the empty page that the browser began with.
    await again.evaluate(() => history.back());
    await expect.poll(() => again.url(), LONG_TIMEOUT).toBe("about:blank");
  },
  400_000,
);

test("a second pupil in a second tab takes the device over, and neither loses or sees a draft", async () => {
  const { code, pupils, join } = await createClass(fixture.site, 2);
  const slips = await all(pupils, async (pupil) => (await pupil.read()).me.slip);
  await all(pupils, (pupil) =>
    pupil.post("drafts", { drafts: { "worms.txt": `print ${pupil.id};` } }),
  );
  const first = await fixture.device(PHONE);
  const tabs = [first, await first.context().newPage()];
  for (const [index, tab] of tabs.entries()) {
    await tab.goto(`/c/${code}#slip=${slips[index]}`);
    await openProgram(tab);
    await tab.getByText(`print ${index + 1};`).waitFor();
  }
  await first.getByText("Have a slip").waitFor();
  await button(tabs[1], "Hand in").click();
  await tabs[1].getByText("Handed in:").waitFor();
  expect(await first.evaluate(() => JSON.stringify(localStorage))).not.toContain("print 1;");
  const kept = await all(
    slips,
    async (slip) => (await (await join({ slip })).get("drafts")).drafts,
  );
  expect(kept).toEqual([{ "worms.txt": "print 1;" }, { "worms.txt": "print 2;" }]);
});

test("a teacher corrects a list, edits a pupil, removes intruders and allows only generated names", async () => {
  const { code, teacher: api } = await createClass(fixture.site, 6);
  const page = await fixture.device(PHONE);
  await page.goto(`/c/${code}/teacher/pupils#key=${api.token}`);
  const realNames = async () => (await api.read()).teacher.pupils.map(({ realName }) => realName);
  const paste = async (text) => {
    await button(page, "Add a class list").click();
    await page.getByLabel("Names", { exact: true }).fill(text);
  };
  await paste("Sukunimi;Kylä;Etunimi\nBerg;Owlton;Tom\nLin;Foxham;Mei\nOpettaja;Owlton;Ada");
  await page.getByText("It is not clear which columns").waitFor();
  await page.getByLabel("Header row").selectOption({ index: 1 });
  await page.getByLabel("Name, or first name").selectOption({ index: 3 });
  await page.getByLabel("Last name").selectOption({ index: 1 });
  await page.getByLabel("Ada Opettaja").uncheck();
  await checkScreen(page, "class-list-columns");
  await button(page, "Add 2 pupils").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await paste("Tom Berg");
  await button(page, "Add 1 pupil").click();
  await page.getByText("already on the list, and were not added again: Tom Berg").waitFor();
  await button(page, "Cancel").click();

  await button(page, "Remove several").click();
  await button(page, "Tick all without a real name").click();
  await checkScreen(page, "class-remove");
  await confirm(page, "Remove 6 pupils");
  await expect.poll(realNames, LONG_TIMEOUT).toEqual(["Tom Berg", "Mei Lin"]);

  await button(page, /^Edit /)
    .first()
    .click();
  await page.getByLabel("Nickname", { exact: true }).fill("Kinder");
  await page.getByLabel("Real name").fill("Mei Li");
  const [asked] = await Promise.all([
    page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message())),
    button(page, "Close").click(),
  ]);
  expect(asked).toContain("without saving");
  await button(page, "Save").click();
  await expect
    .poll(async () => (await api.read()).teacher.pupils[1], LONG_TIMEOUT)
    .toMatchObject({ name: "Kinder", realName: "Mei Li" });

  await page.getByLabel("Pupils get a generated nickname").click();
  await expect.poll(async () => (await api.read()).generatedNames, LONG_TIMEOUT).toBe(true);
  const pupil = await fixture.device(SMALL_PHONE);
  await pupil.goto(`/c/${code}`);
  await pupil.getByText("You get a nickname when you join.").waitFor();
  await button(pupil, "Join").click();
  await confirm(pupil, "Leave this device");
  await pupil.getByText("You get a nickname when you join.").waitFor();
  expect((await api.post("overview")).present).toEqual({});
});

test("a draft reaches the class when typing pauses", async () => {
  const { code, pupils } = await createClass(fixture.site, 1);
  const page = await fixture.device(PHONE);
  await page.clock.install();
  await page.goto(`/c/${code}#slip=${(await pupils[0].read()).me.slip}`);
  await openProgram(page);
  await button(page, /Edit/).click();
  await page.getByRole("textbox").waitFor();
  // The jump starts every repeating timer afresh, so none of them sends the draft by chance.
  await page.clock.pauseAt(Date.now() + 120_000);
  await page.getByRole("textbox").press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.keyboard.insertText("fire()");
  const sent = page.waitForRequest(
    (request) => request.url().endsWith("/drafts") && request.method() === "POST",
  );
  await page.clock.runFor(9000);
  expect((await sent).postDataJSON().drafts).toEqual({
    "worms.py": "fire()",
    "worms.notation": "python",
  });
});

test("when the quota runs out, a pupil sees why and until when", async () => {
  const { code, pupils } = await createClass(fixture.site, 1);
  const page = await fixture.device(PHONE, {
    timezoneId: "Europe/Berlin",
    serviceWorkers: "block",
  });
  await page.goto(`/c/${code}#slip=${(await pupils[0].read()).me.slip}`);
  await heading(page, "Pupil 1");
  await page.route("**/api/**", (route) =>
    route.fulfill({ status: 429, contentType: "text/html", body: "Error 1027" }),
  );
  await fixture.site.restart();
  await page.getByText(/used its free daily quota.*resumes at 0[12]:00/).waitFor();
});

test.each([
  ["an open network", false, "This device is ready.", "found nothing to change"],
  [
    "one that swallows sockets",
    true,
    "This device can play, with the limits below.",
    "Please allow WebSocket upgrades",
  ],
])("the check page writes a note about %s", async (_, swallows, verdict, note) => {
  const page = await fixture.device(PHONE);
  if (swallows) await page.routeWebSocket(/socket/, () => {});
  await page.goto("/check");
  await heading(page, verdict);
  expect(await page.getByLabel("Note for the school's IT").inputValue()).toContain(note);
  await checkScreen(page, "check");
});

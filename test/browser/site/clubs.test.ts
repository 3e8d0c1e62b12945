import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  following,
  heading,
  LAPTOP,
  SMALL_PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { createClub, moveOnce, startClubMatch, winClubMatch } from "../../support/club.ts";
import { expectTidy } from "../../support/look.ts";

const fixture = useBrowser();

async function check(page, name) {
  await shot(page, `club-${name}`);
  await expectAccessible(page);
  await expectTidy(page);
}

async function openAs(club, keys, ...device) {
  const page = await fixture.device(...device);
  await page.goto("/credits");
  await page.evaluate(
    ([id, stored]) => localStorage.setItem(`matchstick:club:${id}`, JSON.stringify(stored)),
    [club.id, { title: "", ...keys }],
  );
  await page.goto(`/club/${club.id}`);
  await heading(page, "Members");
  return page;
}

test("two friends found a club, start a match in two taps, and keep it on a new phone", async () => {
  const ada = await fixture.device();
  await ada.goto("/");
  await button(ada, "Start a club").first().tap();
  await ada.getByLabel("Name of the club").fill("Sunday <Crew>");
  await ada.getByLabel("Your name").fill("Ada");
  await check(ada, "create");
  await button(ada, "Create club").tap();
  await heading(ada, "Sunday <Crew>");
  await ada.getByAltText("QR code").waitFor();
  await check(ada, "new");
  const { pathname, hash } = new URL(await ada.getByLabel("Link to the club").inputValue());

  const ben = await fixture.device();
  await ben.goto(pathname + hash);
  await ben.getByLabel("Your name").fill("ada");
  await check(ben, "join");
  await button(ben, "Join the club").tap();
  await ben.getByText("Someone in this club is already called Ada.").waitFor();
  await ben.getByLabel("Your name").fill("Ben");
  await Promise.all([following(ben), button(ben, "Join the club").tap()]);
  expect(new URL(ben.url()).hash).toBe("");

  await button(ada, "Play with Ben").waitFor();
  expect(await ada.getByAltText("QR code").isVisible()).toBe(true);
  await button(ada, "Play with Ben").tap();
  await check(ada, "start");
  await button(ada, /^Realms/).tap();
  // On some maps the two move at once, and on others they take turns.
  await button(ada, "End turn").waitFor();

  // An alert leads straight to the match, on a phone that has only the profile.
  const phone = await fixture.device();
  await phone.context().addCookies(await ben.context().cookies());
  await phone.goto(ada.url());
  await button(phone, "End turn").waitFor();

  await ben.goto("/");
  await heading(ben, "My matches");
  await check(ben, "home");
  await ben.getByRole("link", { name: "Sunday <Crew>" }).tap();
  await ben.getByRole("link", { name: /^Ada challenges you.*Play$/ }).waitFor();
  await button(ben, "Decline").tap();
  await button(ben.getByRole("dialog"), "Decline").tap();
  await ben.getByText("not rated", { exact: true }).waitFor();
  await ben.getByText("Called off by Ben").waitFor();
  await ada
    .getByRole("dialog", { name: "Called off" })
    .getByText("Ben called the match off")
    .waitFor();
  await check(ada, "declined");
  await ada.getByRole("dialog").getByRole("link", { name: "Rematch" }).tap();
  await ada.getByRole("dialog").getByRole("button", { name: "Ben", pressed: true }).waitFor();
  expect(new URL(ada.url()).hash).toBe("");
  await button(ada, "Close").tap();
  await button(ada, "Play again").waitFor();

  await ada.getByText("Settings", { exact: true }).tap();
  await button(ada, "Replace the link").tap();
  await button(ada.getByRole("dialog"), "Replace the link").tap();
  const replaced = ada.getByRole("dialog", { name: "The new link" }).getByLabel("Link to the club");
  const link = new URL(await replaced.inputValue());
  expect(link.pathname).toBe(pathname);
  expect(link.hash).toMatch(/^#invite=\w+$/);
  expect(link.hash).not.toBe(hash);
});

test("a busy club's page is tidy, takes two requests, and lets the owner remove a member", async () => {
  const { site } = fixture;
  const club = await createClub(site, ["Oma Hilde", "Ben", "Zoë", "W".repeat(30), "小明"]);
  const [oma, ben, zoe, long, ming] = club.members;
  for (const [winner, loser, game] of [
    [oma, ben],
    [oma, zoe],
    [zoe, ben],
    [long, oma, "realms"],
    [oma, ben],
  ])
    await winClubMatch(site, winner, loser, game);
  await moveOnce((await startClubMatch(site, [zoe, ming], "craters")).seats, { type: "endTurn" });
  await startClubMatch(site, [ben, oma], "realms");
  await startClubMatch(site, [oma, zoe, ben], "worms");
  const keys = { token: oma.token, ownerToken: club.ownerToken };

  const firstVisit = await openAs(club, keys, LAPTOP);
  await expect
    .poll(() => firstVisit.evaluate(() => JSON.stringify(localStorage)), { timeout: 30_000 })
    .toMatch("followed");
  const laptop = await firstVisit.context().newPage();
  await firstVisit.close();
  const asked = [];
  laptop.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await laptop.goto(`/club/${club.id}`);
  await heading(laptop, /^Daily challenge/);
  expect(asked.filter((path) => /^\/api\/(clubs|matches|summaries)/.test(path))).toEqual([
    `/api/clubs/${club.id}`,
    `/api/clubs/${club.id}/daily`,
  ]);
  await check(laptop, "laptop");
  await button(laptop, "Earlier results").click();
  expect(await laptop.getByRole("region", { name: "Results" }).getByRole("link").count()).toBe(5);
  const row = laptop.getByRole("row", { name: /^Oma Hilde \d/ });
  expect(await row.getByRole("cell").allTextContents()).toEqual(["", "2–0", "1–0", "0–1"]);
  await laptop.getByRole("link", { name: /Craters · .*小明/ }).click();
  await heading(laptop, /is playing/);

  const tall = { ...SMALL_PHONE, viewport: { width: 360, height: 2300 } };
  const page = await openAs(club, keys, tall, { colorScheme: "dark" });
  await page.getByText("Settings").tap();
  await page.getByLabel("Member to change").selectOption("Ben");
  await check(page, "dark");
  const removed = await openAs(club, { token: ben.token }, tall);
  await check(removed, "light");
  await button(page, "Remove Ben").tap();
  await button(page.getByRole("dialog"), "Remove Ben").tap();
  await button(page, "Play with Ben").waitFor({ state: "detached" });
  await removed.reload();
  await removed.getByText("You are not a member of this club.").waitFor();
});

test("the profile counts a match that ended while the home page was never open", async () => {
  const { site } = fixture;
  const club = await createClub(site, ["Ada", "Ben"]);
  const { seats } = await startClubMatch(site, club.members, "realms");
  const page = await openAs(club, { token: club.members[0].token });
  await seats[1].post("resign");
  await page.goto("/me");
  const row = page.getByRole("row", { name: /against people/ });
  await row.waitFor();
  expect(await row.getByRole("cell").allTextContents()).toEqual(["1", "0", "0"]);
});

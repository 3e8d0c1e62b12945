// Tests who has which seat, and what the pages tell the players about it.
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  following,
  heading,
  PHONE,
  SMALL_PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";

const fixture = useBrowser();
const LONG_TIMEOUT = { timeout: 30_000 };
const profilesOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage["matchstick:profiles"] ?? "[]"));

async function seated(match, seat, kind = PHONE) {
  const page = await fixture.device(kind);
  const followed = following(page);
  await page.goto(`/m/${match.id}#seat=${match.players[seat].token}`);
  await followed;
  return page;
}

test("an owner is told that a rival let someone into their seat, and shuts them out", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "human"]);
  const { token, number } = await match.spectator.post("claims", { seat: 0 });
  await match.players[1].post("claims/settle", { seat: 0, number, approve: true });
  const intruder = await fixture.seated(match, { token }, PHONE);
  await heading(intruder, "Your turn");
  const owner = await seated(match, 0, SMALL_PHONE);
  await owner.getByText("Another player let a new device into your seat.").waitFor();
  await shot(owner, "handover-phone");
  await expectAccessible(owner);
  expect(await button(intruder, "Shut it out").count()).toBe(0);
  await button(owner, "Shut it out").click();
  await intruder.getByText("This device no longer holds a seat").waitFor();
});

test("opening another player's link keeps one's own seat, and a code makes no second profile", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "human"]);
  const page = await seated(match, 0);
  await page.goto(`/m/${match.id}#seat=${match.players[1].token}`);
  await heading(page, "Player 1 is playing");
  await page.reload();
  await heading(page, "Your turn");

  const { recoveryCode } = await fixture.site.ok("/api/profile", {
    token: (await profilesOf(page))[0],
  });
  const inApp = await fixture.device(PHONE);
  await inApp.goto(`/m/${match.id}`);
  await button(inApp, "I am already playing").click();
  await inApp.getByLabel("Recovery code").fill(recoveryCode);
  await button(inApp, "Take my seat").click();
  await heading(inApp, "Your turn");
  await inApp.goto("/");
  await inApp.getByRole("link", { name: /Your turn/ }).waitFor();
  expect(await profilesOf(inApp)).toEqual([]);
});

test("a guest can keep their matches, and a deleted profile goes from its other device", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/me");
  await button(page, "Play as a guest").click();
  await button(page, "Stop being a guest").waitFor();
  const match = await fixture.site.createMatch("realms", ["human", "human"]);
  const followed = following(page);
  await page.goto(`/m/${match.id}#seat=${match.players[0].token}`);
  await followed;
  await page.goto("/me");
  await button(page, "Stop being a guest").click();
  await button(page, "Keep them").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.goto("/");
  await page.getByRole("link", { name: /Your turn/ }).waitFor();

  await fixture.site.ok("/api/profile/delete", { token: (await profilesOf(page))[0], body: {} });
  await page.reload();
  await expect.poll(() => profilesOf(page), LONG_TIMEOUT).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(match.id);
});

test("nothing that My matches would push down shows before it", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "human"]);
  const page = await seated(match, 0);
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".shortcuts, .daily-slot, .game"))
        window.wasListFirst ??= document.querySelector(".my-matches") !== null;
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto("/");
  await heading(page, "Realms");
  expect(await page.evaluate(() => window.wasListFirst)).toBe(true);
});

test("My matches refreshes by itself, and offers a rematch that keeps the seats", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "human"]);
  const [first] = match.players;
  const page = await seated(match, 1);
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /Player 1 is playing/ }).waitFor();
  await first.send({ type: "endTurn" });
  await page.getByRole("link", { name: /Your turn/ }).waitFor({ timeout: 60_000 });
  await first.post("resign");
  const { id } = await first.post("rematch");
  await page.reload();
  await page.getByRole("link", { name: /A rematch is waiting for you/ }).click();
  await button(page, "Join the rematch").click();
  await page.getByText("Kept for Player 1").waitFor();
  await shot(page, "rematch-lobby-phone");
  expect((await page.locator("h2").allTextContents()).slice(0, 2)).toEqual([
    "Players",
    "Send this link",
  ]);
  await page.goto("/");
  const row = page.getByRole("link", { name: /Waiting for players/ });
  expect(await row.locator("small").textContent()).toBe("Realms");
  await row.click();
  expect((await fixture.site.viewer(id).read()).seats.map(({ name }) => name)).toEqual([
    null,
    "Player 2",
  ]);
  await button(page, "Give up my seat").click();
  await heading(page, "Matchstick");
  expect((await fixture.site.viewer(id).read()).seats[1].name).toBeNull();
});

test("players agree on a pause, and one whose time ran out is told, under names that fit and differ", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "human"], {
    join: 0,
    clock: { seconds: 30, onExpiry: "skip" },
  });
  const name = "W".repeat(40);
  for (let seat = 0; seat < 2; seat++)
    match.players.push(
      fixture.site.viewer(match.id, (await match.spectator.post("join", { name })).token),
    );
  await match.host.post("pause");
  const [first, second] = await Promise.all([0, 1].map((seat) => seated(match, seat, SMALL_PHONE)));
  await match.host.post("resume");
  await button(second, "Menu").click();
  await button(second, "Resign").waitFor();
  expect(await button(second, /^Skip the turn/).count()).toBe(0);
  await button(second, "Ask for a pause").click();
  await first.getByText(`${name} (2) would like a pause.`).waitFor();
  await shot(first, "pause-asked-phone");
  await button(first, "Pause").click();
  await button(second, "Resume").click();
  await first
    .getByText("Your time ran out, and your turn was skipped.")
    .waitFor({ timeout: 60_000 });
  await shot(first, "missed-phone");
  await button(first, "Menu").click();
  await button(first, /^Tell W/)
    .last()
    .waitFor();
  const overflowing = await first.evaluate(() =>
    [...document.querySelectorAll("button")]
      .filter(
        (one) =>
          one.scrollWidth > one.clientWidth + 1 || one.getBoundingClientRect().right > innerWidth,
      )
      .map(({ textContent }) => textContent),
  );
  expect(overflowing).toEqual([]);
});

test.each([
  ["quota_exceeded", /used its free daily quota.*resumes at/],
  ["spending_cap", /reached its spending cap/],
])("a player's page explains %s, and keeps the move", async (code, sentence) => {
  const match = await fixture.site.createMatch("realms", ["human", "human"]);
  const page = await fixture.device(PHONE, { serviceWorkers: "block" });
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page.goto(`/m/${match.id}#seat=${match.players[0].token}`);
  const json = { error: { code, message: "This site has reached its spending cap." } };
  await page.route("**/commands", (route) => route.fulfill({ status: 503, json }), { times: 1 });
  await button(page, "End turn").click();
  await page.getByText(sentence).waitFor();
  await button(page, "Send now").click();
  await heading(page, "Player 2 is playing");
});

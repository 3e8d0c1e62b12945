// A seat changes hands between a person and a bot while the match runs.
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  following,
  heading,
  LAPTOP,
  PHONE,
  SMALL_PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";

const fixture = useBrowser();
const HAND_OVER = "Let a bot play for me";
const TAKE_OVER = "Take over from a bot";

async function handToBot(page) {
  await button(page, "Menu").click();
  await button(page, HAND_OVER).click();
  await page.getByText("You can take the seat back at any time.").waitFor();
  await button(page, HAND_OVER).click();
}

async function expectNoHandOver(page) {
  await button(page, "Menu").click();
  await button(page, "Resign").waitFor();
  expect(await button(page, HAND_OVER).count()).toBe(0);
}

/** Opens a match on a device that holds these tokens, as the host's device does. */
async function askToTakeOver(page, name) {
  await button(page, TAKE_OVER).click();
  await page.getByLabel("Your name").fill(name);
  await shot(page, "take-over-form-phone");
  await button(page, "Ask the host").click();
  return (await page.getByText(/approve request \d+/).textContent()).match(/\d+/)[0];
}

test("a player hands their seat to a bot, everyone sees it, and they take it back", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "human"]);
  const [me, rival] = match.players;
  const other = await fixture.seated(match, rival, LAPTOP);
  await heading(other, "Player 1 is playing");
  const page = await fixture.device(SMALL_PHONE);
  await Promise.all([following(page), page.goto(`/m/${match.id}#seat=${me.token}`)]);
  await handToBot(page);
  await other.getByText("A bot is playing for Player 1.").waitFor();
  await heading(other, "Your turn");
  await other.getByText("(bot plays)", { exact: true }).waitFor();
  await shot(other, "stand-in-rival-laptop");
  await expectNoHandOver(other);

  await page.getByText("A bot is playing for you").waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
  expect(await button(page, "End turn").count()).toBe(0);
  await shot(page, "stand-in-phone");
  await expectAccessible(page);
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /A bot is playing for you/ }).click();

  await button(page, "Take my seat back").click();
  await other.getByText("(bot plays)", { exact: true }).waitFor({ state: "detached" });
  await rival.send({ type: "endTurn" });
  await heading(page, "Your turn");
  await button(page, "End turn").click();
  await heading(page, "Player 2 is playing");
});

test("in real time, the seat is handed to a bot and taken back", async () => {
  const match = await fixture.site.createMatch("village", ["human", "human"]);
  const page = await fixture.seated(match, match.players[0], LAPTOP);
  await handToBot(page);
  await page.getByText("A bot is playing for you").waitFor();
  await shot(page, "stand-in-laptop");
  await button(page, "Take my seat back").click();
  await page.getByText("A bot is playing for you").waitFor({ state: "detached" });
  expect((await match.spectator.read()).seats[0].standIn).toBeNull();
});

test("on a shared device, a bot's turn is not passed to anyone, and the seat can be given back", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "human"]);
  const local = match.players.map(({ token }) => token);
  const page = await fixture.openWithKeys(match, { token: local[0], local: { ...local } }, PHONE);
  await button(page, "I am Player 1").click();
  await handToBot(page);
  await button(page, "I am Player 2").click();
  await button(page, "End turn").click();
  await expect
    .poll(async () => (await match.spectator.read()).view.round, { timeout: 30_000 })
    .toBe(2);
  await heading(page, "Your turn");
  await button(page, "Menu").click();
  await shot(page, "stand-in-shared-phone");
  await button(page, "Give Player 1 their seat back").click();
  await button(page, "End turn").click();
  await heading(page, "Pass the device to Player 1");
});

test("a newcomer takes over a bot's seat once the host approves, and no other player is asked", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "human", "easy", "easy"]);
  const [first, second] = match.players;
  const host = await fixture.openWithKeys(
    match,
    { token: first.token, hostToken: match.host.token },
    LAPTOP,
  );
  const player = await fixture.seated(match, second, PHONE);
  const visitor = await fixture.device(SMALL_PHONE);
  await visitor.goto(`/m/${match.id}`);
  await button(visitor, TAKE_OVER).waitFor();
  await shot(visitor, "take-over-offer-phone");
  await expectAccessible(visitor);
  await askToTakeOver(visitor, "Mia");
  await button(host, "Refuse").click();
  await visitor.getByText("Your request was refused").waitFor();

  const number = await askToTakeOver(visitor, "Mia");
  await shot(visitor, "take-over-waiting-phone");
  await host
    .getByText(`Mia would like to take over from Easy bot 1, with request ${number}.`)
    .waitFor();
  await shot(host, "take-over-asked-laptop");
  // This step reaches the other player after the claim does.
  await first.send({ type: "endTurn" });
  await heading(player, "Your turn");
  expect(await button(player, "Let them in").count()).toBe(0);

  await button(host, "Let them in").click();
  await visitor.getByText(/approve request/).waitFor({ state: "detached" });
  await second.send({ type: "endTurn" });
  await heading(visitor, "Your turn");
  await heading(player, "Mia is playing");
  await shot(visitor, "take-over-seated-phone");
});

test("a lone player is offered no bot, and a match without claims offers no bot's seat", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "easy"], { claims: false });
  await expectNoHandOver(await fixture.seated(match, match.players[0], PHONE));
  const visitor = await fixture.device(PHONE);
  await visitor.goto(`/m/${match.id}`);
  await button(visitor, "I am already playing").waitFor();
  expect(await button(visitor, TAKE_OVER).count()).toBe(0);
});

import { expect, test } from "vitest";
import { marchToContact } from "../../games/realms/march-to-contact.ts";
import {
  button,
  expectAccessible,
  heading,
  LAPTOP,
  PHONE,
  SIDEWAYS,
  SMALL_PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { matchOn } from "../../support/offline.ts";
import { tapCell } from "../../support/realms-board.ts";

const fixture = useBrowser();

async function moveASoldier(page, seat) {
  const { view } = await seat.read();
  const move = (await seat.legal()).find(({ type }) => type === "move");
  await tapCell(page, view, move.from);
  await tapCell(page, view, move.to);
  await expect
    .poll(async () => (await seat.read()).view.units[move.to]?.ready, { timeout: 20_000 })
    .toBe(false);
}

test("two phones play by link to a result, one without sockets, across a server restart", async () => {
  const host = await fixture.device(PHONE);
  await host.goto("/");
  await host.getByRole("article", { name: "Realms" }).waitFor();
  await shot(host, "home-phone");
  await expectAccessible(host);
  await host
    .getByRole("article", { name: "Realms" })
    .getByRole("link", { name: "Play with friends" })
    .tap();
  await host.getByLabel("Your name").fill("Host <b>&");
  await shot(host, "setup-phone");
  await host.getByText("Options").tap();
  await host.getByRole("spinbutton", { name: "Rounds", exact: true }).fill("3");
  await host.getByRole("radio", { name: "Always in order" }).tap();
  await shot(host, "setup-options-phone");
  await expectAccessible(host);
  await button(host, "Create match").tap();
  const invite = await host.getByLabel("Invite link").inputValue();
  await host.getByAltText("QR code").waitFor();
  await shot(host, "lobby-phone");
  await expectAccessible(host);

  const friend = await fixture.device(SMALL_PHONE);
  await friend.routeWebSocket(/socket/, (socket) => socket.close());
  await friend.goto(invite);
  await friend.getByLabel("Your name").fill("Friend");
  await shot(friend, "join-phone");
  await button(friend, "Join").tap();
  await heading(friend, "Host <b>& is playing");
  await friend.getByLabel("Connected without a socket").waitFor();
  await button(friend, "End turn").tap({ force: true });
  await friend.getByRole("alert").getByText("It is not your turn.").waitFor();
  await shot(friend, "realms-waiting-phone");

  const players = [
    [host, await matchOn(fixture.site, host)],
    [friend, await matchOn(fixture.site, friend)],
  ];
  for (let round = 1; round <= 3; round++) {
    for (const [page, seat] of players) {
      await page.getByText(`Round ${round}/3`).waitFor();
      await heading(page, "Your turn");
      await moveASoldier(page, seat);
      if (round === 2 && page === host) await fixture.site.restart();
      await button(page, "End turn").tap();
    }
  }

  for (const [index, [page]] of players.entries()) {
    await page.getByText("The last round is over.").waitFor();
    const { ranks } = (await players[index][1].read()).result;
    await heading(
      page,
      ranks[0] === ranks[1] ? "A draw" : ranks[index] === 1 ? "You win!" : "You lose",
    );
    await page.getByText("Score = castles × 100").waitFor();
  }
  await shot(host, "result-phone");
  await expectAccessible(host);

  await button(host, "Rematch").tap();
  await button(friend, "Join the rematch").tap();
  await heading(host, "Your turn");
  expect(host.url()).not.toBe(invite);
  expect(friend.url()).toBe(host.url());
});

test.each([
  ["phone", PHONE],
  ["laptop", LAPTOP],
])("an attack is previewed before it is committed, on a %s", async (name, device) => {
  const match = await fixture.site.createMatch("realms", ["human", "human"], {
    seed: "preview",
    options: { size: 12, start: "rich" },
  });
  const [me] = match.players;
  const { view, wanted } = await marchToContact(match);
  const page = await fixture.seated(match, me, device);
  await page.getByText("The host chose the seed").waitFor();
  const { version } = await me.read();

  await tapCell(page, view, wanted.from);
  await tapCell(page, view, wanted.to);
  const preview = await button(page, /^Attack 1/).textContent();
  await shot(page, `realms-attack-${name}`);
  await expectAccessible(page);
  expect((await me.read()).version).toBe(version);

  await tapCell(page, view, wanted.to);
  const after = await me.read(`?after=${version}`);
  const lost = view.units[wanted.to].hp - (after.view.units[wanted.to]?.hp ?? 0);
  expect(preview).toContain(lost === view.units[wanted.to].hp ? "Kills it" : `Deals ${lost}`);

  await button(page, "Research").click();
  await shot(page, `realms-research-${name}`);
  await expect(button(page, /^Mining/).textContent()).resolves.toContain("Needs Climbing.");
});

test("one tap starts a match against a bot, and a keyboard alone plays it", async () => {
  const page = await fixture.device(LAPTOP, { colorScheme: "dark" });
  await page.goto("/");
  await shot(page, "home-laptop");
  await button(page.getByRole("article", { name: "Realms" }), "Play a bot").click();
  await heading(page, "Your turn");
  const seat = await matchOn(fixture.site, page);
  const { view } = await seat.read();
  const move = (await seat.legal()).find(({ type }) => type === "move");

  await page.getByRole("application").focus();
  await page.keyboard.press("n");
  const across = ["ArrowLeft", null, "ArrowRight"][
    (move.to % view.size) - (move.from % view.size) + 1
  ];
  const down = ["ArrowUp", null, "ArrowDown"][
    Math.floor(move.to / view.size) - Math.floor(move.from / view.size) + 1
  ];
  for (const key of [across, down].filter(Boolean)) await page.keyboard.press(key);
  await shot(page, "realms-keyboard-laptop");
  await page.keyboard.press("Enter");
  await page.keyboard.press("e");
  await page.getByText("Round 2/20").waitFor();
  expect((await seat.read()).view.units[move.to].owner).toBe(0);

  await button(page, "How to play").click();
  await heading(page, "Conquer");
  await shot(page, "help-laptop");
  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  await shot(page, "menu-laptop");
  await expectAccessible(page);
  await button(page, "Resign").click();
  await button(page, "Resign").click();
  await heading(page, "You lose");
  await shot(page, "result-laptop");
  await button(page, "See the board").click();
  await shot(page, "realms-over-laptop");
});

test("those who only watch get the scores and no buttons, and nobody gets hints against a person", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "human"], {
    options: { rounds: 4 },
  });
  const passRound = async () => {
    for (const player of match.players) await player.send({ type: "endTurn" });
  };
  for (let round = 1; round <= 3; round++) await passRound();
  const player = await fixture.seated(match, match.players[0], SIDEWAYS);
  await button(player, /^Column .*Village/).press("Enter");
  await button(player, /^Infantry/).waitFor();
  await shot(player, "realms-castle-sideways");
  expect(await button(player, "Hint").count()).toBe(0);

  const page = await fixture.device(PHONE);
  await page.goto(`/m/${match.id}`);
  await page.getByText("The map is a secret until the match is over.").waitFor();
  await page.getByRole("img", { name: /^Score by round/ }).waitFor();
  await shot(page, "realms-spectator-phone");
  await expectAccessible(page);

  await passRound();
  await page.getByRole("link", { name: "Replay" }).tap();
  await page.getByLabel("Whose eyes").selectOption({ index: 1 });
  await page.getByRole("img", { name: /more each round/ }).waitFor();
  await shot(page, "realms-replay-phone");
  expect(await page.locator(".dock").getByRole("button").count()).toBe(0);
  expect(await page.locator(".dock-tip").count()).toBe(0);
});

// Tests that a user's input is not lost, whatever the network or a second tab does.
import { expect, onTestFinished, test } from "vitest";
import { button, heading, LAPTOP, PHONE, shot, useBrowser } from "../../support/browser.ts";
import { typeProgram } from "../../support/editor.ts";
import { startProxy } from "../../support/proxy.ts";

const fixture = useBrowser();
const LONG_TIMEOUT = { timeout: 30_000 };
const createDuel = () =>
  fixture.site.createMatch("realms", ["human", "human"], { options: { start: "rich" } });

/** Opens a seat's page without sockets, whose requests to the API can be cut off. */
async function openWithCutOff(match) {
  const page = await fixture.device(PHONE, { serviceWorkers: "block" });
  const network = { down: false };
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page.route("**/api/**", (route) => (network.down ? route.abort() : route.continue()));
  await page.goto(`/m/${match.id}#seat=${match.players[0].token}`);
  await heading(page, "Your turn");
  return { page, network };
}

async function researchAndEnd(page) {
  await button(page, "Research").click();
  await button(page, /^Climbing/).click();
  await page.keyboard.press("Escape");
  await button(page, "End turn").click();
  await page.getByText("2 moves are waiting to be sent.").waitFor({ timeout: 60_000 });
}

test("moves made offline show as waiting, and are played after a reload", async () => {
  const match = await createDuel();
  const { page, network } = await openWithCutOff(match);
  network.down = true;
  await researchAndEnd(page);
  await shot(page, "offline-moves-phone");
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("link", { name: "Home" }).click();
  await page.getByText("this list may be out of date").waitFor();
  await page.goto("about:blank");
  network.down = false;
  await page.goto(`/m/${match.id}`);
  await heading(page, "Player 2 is playing");
  expect((await match.players[0].read()).view.me.techs).toContain("climbing");
});

test("moves that no longer fit the match wait for their player to send or discard them", async () => {
  const match = await createDuel();
  const [me] = match.players;
  const { page, network } = await openWithCutOff(match);
  network.down = true;
  await researchAndEnd(page);
  await me.send({ type: "research", tech: "shields" });
  network.down = false;
  await page.getByText("2 moves were not sent").waitFor();
  await shot(page, "held-moves-phone");
  expect((await me.read()).awaiting).toEqual([0]);
  await button(page, "Send now").click();
  await heading(page, "Player 2 is playing");
  expect((await me.read()).view.me.techs).toEqual(expect.arrayContaining(["shields", "climbing"]));
});

test("a chat line whose reply was lost does not block the next, and the other seat sees it as unread", async () => {
  const match = await createDuel();
  const [page, other] = await Promise.all(
    match.players.map((player) => fixture.seated(match, player, PHONE)),
  );
  await page.route("**/chat", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Menu").click();
  await button(page, "Chat").click();
  for (const text of ["One", "Two"]) {
    await page.getByLabel("Message").fill(text);
    await button(page, "Send").click();
    await page.getByRole("log").getByText(text).waitFor();
    await page.locator("form [aria-busy=false]").waitFor();
  }
  await button(other, "Chat: 2 new messages").waitFor();
  await shot(other, "unread-phone");
  await button(other, "Chat: 2 new messages").click();
  await button(other, "Close").click();
  await button(other, "Chat").waitFor();
});

test("a connection that drops silently is noticed, and the menu opens without one", async () => {
  const proxy = await startProxy(fixture.site.url);
  onTestFinished(proxy.stop);
  const match = await createDuel();
  const page = await fixture.device(PHONE, { baseURL: proxy.url, serviceWorkers: "block" });
  const [menu] = await Promise.all([
    page.waitForRequest(/MenuDialog-/),
    page.goto(`/m/${match.id}#seat=${match.players[0].token}`),
  ]);
  await page.getByRole("img", { name: "Connected", exact: true }).waitFor();
  // The page preloads the menu once its board is drawn. This waits for the menu's own imports too.
  await page.evaluate(`import("${menu.url()}").then(() => {})`);
  await page.route("**/*", () => {});
  proxy.silence();
  await page.getByText("Offline. Reconnecting").waitFor();
  await button(page, "Menu").click();
  await button(page, "Resign").waitFor();
});

test("two tabs edit one draft, and neither overwrites the other", async () => {
  const first = await fixture.device(LAPTOP);
  const second = await first.context().newPage();
  for (const tab of [first, second]) {
    await tab.goto("/g/worms/workshop");
    await tab.getByRole("textbox").waitFor();
  }
  await typeProgram(first, "print 4711;");
  await expect
    .poll(() => second.getByRole("textbox").innerText(), LONG_TIMEOUT)
    .toBe("print 4711;");
  await typeProgram(second, "print\u200b 1;");
  await first.getByText("there is an invisible character").first().waitFor();
  await first.locator(".cm-specialChar").waitFor();
});

test("a user's economy survives an edit of another, and is kept with the profile", async () => {
  const page = await fixture.device(LAPTOP);
  await page.goto("/g/village");
  await page.getByText("Options").click();
  const choices = page.getByRole("group", { name: "Economy" }).getByRole("radio");
  for (const [index, mark] of ["# first", "# second"].entries()) {
    await choices.nth(index).check();
    await button(page, "See or edit the economy").click();
    await page.getByRole("dialog").getByRole("textbox").pressSequentially(`${mark}\n`);
    await button(page, "Close").click();
  }
  await page.getByLabel("My economy, begun on").waitFor();
  const stored = async () => {
    const [token] = JSON.parse(
      await page.evaluate(() => localStorage["matchstick:profiles"] ?? "[]"),
    );
    return token ? JSON.stringify(await fixture.site.ok("/api/profile", { token })) : "";
  };
  await expect.poll(stored, { timeout: 60_000 }).toMatch(/# first.*# second/);
});

import { expect, test } from "vitest";
import { marchToContact } from "../../games/realms/march-to-contact.ts";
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

async function setUp(page, name, choose) {
  await page.goto("/g/realms");
  await page.getByLabel("Your name").fill(name);
  await choose?.();
  await button(page, "Create match").click();
  await page.waitForURL(/\/m\//);
  return page.url().split("/").pop();
}

async function joinAs(id, name) {
  const { token } = await fixture.site.viewer(id).post("join", { name });
  return fixture.site.viewer(id, token);
}

test("a match is continued on another device, a clock runs out, and the replay is scrubbed", async () => {
  const phone = await fixture.device(PHONE);
  const followed = following(phone);
  const id = await setUp(phone, "Host", async () => {
    await phone.getByLabel(/Over days.*About 16 turns each/).check();
    await phone.getByText("Options").click();
    await phone.getByLabel("Time for a turn").selectOption("30 seconds");
    await phone.getByLabel("When time runs out").selectOption("That player loses");
  });
  await followed;
  await phone.goto("/me");
  await phone.locator("summary", { hasText: "Personal link" }).click();
  await phone.getByAltText("QR code").waitFor();
  await shot(phone, "profile-phone");
  await expectAccessible(phone);
  const link = await phone.locator("details").getByLabel("Personal link").inputValue();

  const laptop = await fixture.device(LAPTOP);
  await laptop.goto(link);
  await laptop.getByText("Waiting for players").waitFor();
  await joinAs(id, "Friend");
  await laptop.reload();
  await laptop.getByRole("link", { name: /Your turn.*Realms · Friend/ }).waitFor();
  await expect.poll(() => laptop.title()).toMatch(/^\(1\) Your turn/);
  await shot(laptop, "my-matches-laptop");
  await laptop.getByRole("link", { name: /Your turn/ }).click();
  await heading(laptop, "Your turn");
  await button(laptop, "End turn").click();
  await button(laptop, "Tell Friend").click();
  expect(await laptop.getByLabel("Message").inputValue()).toBe(
    `Your turn in Realms, Friend! ${fixture.site.url}/m/${id}`,
  );
  await shot(laptop, "nudge-laptop");
  await laptop.keyboard.press("Escape");
  await laptop.getByRole("heading", { name: "You win!" }).waitFor({ timeout: 90_000 });

  await phone.goto(`/m/${id}`);
  await phone.getByRole("link", { name: "Replay" }).click();
  const position = phone.getByLabel("Position in the match");
  await expect.poll(() => position.getAttribute("max"), { timeout: 20_000 }).toBe("2");
  await position.fill("0");
  await button(phone, "Step forward").click();
  expect(await position.inputValue()).toBe("1");
  // A plate names its castle's owner only to others.
  await button(phone, /Ivymont · Friend ·/).waitFor();
  await phone.getByLabel("Whose eyes").selectOption("Friend");
  await button(phone, /Ivymont · \d/).waitFor();
  expect(await position.getAttribute("max")).toBe("2");
  await shot(phone, "replay-phone");
  await expectAccessible(phone);
});

test("a seat is recovered by cookie, by code and by a friend's approval", async () => {
  const phone = await fixture.device(PHONE);
  const followed = following(phone);
  const id = await setUp(phone, "Host");
  await followed;
  const friend = await joinAs(id, "Friend");
  await heading(phone, "Your turn");

  await phone.evaluate(() => localStorage.clear());
  await phone.reload();
  await heading(phone, "Your turn");
  await button(phone, "Menu").click();
  const code = await phone.locator(".code").textContent();
  await shot(phone, "menu-phone");
  await phone.keyboard.press("Escape");

  const inApp = await fixture.device(SMALL_PHONE);
  await inApp.goto(`/m/${id}#seat=${"0".repeat(32)}`);
  await inApp.getByText("This device no longer holds a seat").waitFor();
  expect(await inApp.getByRole("application").count()).toBe(0);
  await button(inApp, "Recover my seat").click();
  await inApp.getByLabel("Recovery code").fill(code.toLowerCase());
  await shot(inApp, "recover-phone");
  await expectAccessible(inApp);
  await button(inApp, "Take my seat").click();
  await heading(inApp, "Your turn");
  await phone.getByText("The seat of Host was opened on another device.").waitFor();
  await button(inApp, "Menu").click();
  await button(inApp, "End the match now").waitFor();

  const other = await fixture.device(SMALL_PHONE);
  await other.goto(`/m/${id}`);
  await button(other, "I am already playing").waitFor();
  await shot(other, "spectator-phone");
  await button(other, "I am already playing").click();
  await button(other, "Friend").click();
  await phone.getByText("Someone says they are Friend").waitFor();
  await shot(phone, "claim-phone");
  await button(phone, "Let them in").click();
  await button(phone, "End turn").click();
  await heading(other, "Your turn");
  expect((await friend.read()).seats.map(({ reissued }) => reissued)).toEqual([1, 1]);

  await button(other, "Menu").click();
  await button(other, "Chat").click();
  await other.getByLabel("Message").fill("<i>Back</i>");
  await button(other, "Send").click();
  await phone.getByText("Friend: <i>Back</i>").waitFor();
  await shot(other, "chat-phone");
});

test("opening a match plays back what happened since one's last turn", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "human"], {
    seed: "preview",
    options: { size: 12, start: "rich" },
  });
  const [me, rival] = match.players;
  const { wanted } = await marchToContact(match);
  await me.send({ type: "endTurn" });
  await rival.send({ type: "attack", from: wanted.to, to: wanted.from });
  await rival.send({ type: "endTurn" });
  const page = await fixture.device(PHONE);
  await page.addInitScript(() => {
    window.titles = [];
    new MutationObserver(() =>
      window.titles.push(document.querySelector(".bar h1")?.textContent),
    ).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await page.goto(`/m/${match.id}#seat=${me.token}`);
  await heading(page, "Your turn");

  expect(await page.evaluate(() => window.titles)).toContain("Player 2 is playing");
});

test("two people share one phone, with a screen between their turns, and undo", async () => {
  const page = await fixture.device(PHONE);
  await setUp(page, "First", async () => {
    await page.getByLabel("We all play on this device").check();
    await page.getByLabel("Name of player 2").fill("Second");
  });
  for (const name of ["First", "Second", "First"]) {
    await heading(page, `Pass the device to ${name}`);
    expect(await page.getByRole("application").count()).toBe(0);
    await shot(page, "curtain-phone");
    await button(page, `I am ${name}`).click();
    await heading(page, "Your turn");
    await button(page, "Research").click();
    await page.locator(".tech.affordable").first().click();
    await button(page, /^Research \w/).click();
    await page.keyboard.press("Escape");
    await button(page, "Undo").click();
    await button(page, "Undo").waitFor({ state: "detached" });
    await button(page, "End turn").click();
  }
});

test("a guest leaves no trace, and a deleted profile's link opens nothing", async () => {
  const page = await fixture.device(LAPTOP);
  await page.goto("/me");
  await button(page, "Play as a guest").click();
  await button(page, "Stop being a guest").waitFor();
  const followed = following(page);
  const id = await setUp(page, "Visitor");
  await followed;
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(
    new RegExp(`Visitor|${id}`),
  );
  expect(await page.context().cookies()).toEqual([]);

  await page.goto("/me");
  await page.locator("summary", { hasText: "Personal link" }).click();
  const link = await page.locator("details").getByLabel("Personal link").inputValue();
  await button(page, "Delete this profile").click();
  await button(page.getByRole("dialog"), "Delete this profile").click();
  await button(page, "Play as a guest").waitFor();
  await page.goto(link);
  await page.getByText("That link belongs to no profile.").waitFor();
});

test("the shell opens without its server, and says so", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await fixture.site.kill();
  try {
    await page.reload();
    await heading(page, "Matchstick");
    await page.getByText("The server cannot be reached.").waitFor();
    await page.context().setOffline(true);
    await page.getByText("You are offline.").waitFor();
  } finally {
    await fixture.site.revive();
  }
  await page.context().setOffline(false);
  await page.getByRole("article", { name: "Realms" }).waitFor();
});

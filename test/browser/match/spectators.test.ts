import { spawn } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { button, expectAccessible, SMALL_PHONE, useBrowser } from "../../support/browser.ts";

const fixture = useBrowser();

test.each(["worms", "epochs", "village", "beasts", "craters"])(
  "%s offers no action to a spectator or in a replay",
  async (game) => {
    const match = await fixture.site.createMatch(game, ["human", "easy", "easy"]);
    const page = await fixture.device(SMALL_PHONE, { colorScheme: "dark" });
    const expectNoActions = async () => {
      await page.locator(".viewport").waitFor({ state: "attached" });
      const actions = page.locator(
        ".action, .dock-button, .sheet-foot button, [aria-disabled=true]",
      );
      expect(await actions.allTextContents()).toEqual([]);
    };
    await page.goto(`/m/${match.id}`);
    await expectNoActions();
    await match.host.post("end");
    await page.goto("/");
    await page.goto(`/m/${match.id}#seat=${match.players[0].token}`);
    await page.getByRole("link", { name: "Replay" }).tap();
    await page.getByLabel("Whose eyes").selectOption({ label: "Player 1" });
    await expectNoActions();
    await expectAccessible(page);
  },
);

test("a seated player finds the link with which an outside program plays the seat", async () => {
  const match = await fixture.site.createMatch("beasts", ["human", "easy", "easy"], {
    options: { ticksPerRound: 5 },
  });
  const [player] = match.players;
  const page = await fixture.seated(match, player, SMALL_PHONE);
  await button(page, "Menu").tap();
  await page.getByText("Connect a program of your own").tap();
  const link = await page.getByLabel("Link to your seat").inputValue();
  expect(link).toBe(`${fixture.site.url}/m/${match.id}#seat=${player.token}`);
  const bot = spawn(process.execPath, ["examples/beasts/bot.mjs", link]);
  onTestFinished(() => bot.kill());
  const action = async () => (await player.read()).view.beast.last?.action;
  await expect.poll(action, { timeout: 40_000 }).toBe("step");
});

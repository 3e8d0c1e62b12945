import { expect, test } from "vitest";
import { planFromView } from "../../../src/games/realms/bots/hard.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import {
  button,
  expectAccessible,
  LAPTOP,
  PHONE,
  SMALL_PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { matchOn } from "../../support/offline.ts";
import { tapCell } from "../../support/realms-board.ts";

const fixture = useBrowser();
const PEOPLES = { edition: "peoples", turns: "together", size: 12 };
const viewOf = (player) => expect.poll(async () => (await player.read()).view, { timeout: 20_000 });

/** Plays each of `players` through the API as `hard` would, until `isReached` holds for the first one's view. */
async function playUntil(players, isReached) {
  for (;;) {
    for (const player of players) {
      const { view, seat, version } = await player.read();
      if (player === players[0] && (await isReached(view))) return view;
      if (view.turn !== seat) continue;
      const [command = { type: "endTurn" }] = planFromView(
        view,
        seat,
        Random.seeded("test", version),
      );
      await player.send(command);
    }
  }
}

test("two taps on the home page make a first move, in the Peoples edition", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/");
  await page.getByRole("article", { name: "Realms" }).getByRole("button", { name: /^Play/ }).tap();
  await page.getByText(/^You lead the .* Tap a marked cell/).waitFor();
  await button(page, "Research").waitFor();
  const me = await matchOn(fixture.site, page);
  const { view } = await me.read();
  const move = (await me.legal()).find(({ type, to }) => type === "move" && !view.castles[to]);
  await tapCell(page, view, move.to);
  await viewOf(me).toMatchObject({ units: { [move.to]: { owner: 0, ready: false } } });
});

test("the host and a friend each choose a people, and then both have the turn", async () => {
  const host = await fixture.device(PHONE);
  await host.goto("/g/realms");
  await host.getByLabel("Your name").fill("Robin");
  await host.getByRole("radio", { name: "Seafarers" }).tap();
  await host.getByText("They start with Fishing. Their ports cost 6 stars instead of 12").waitFor();
  await expectAccessible(host);
  await button(host, "Create match").tap();
  const friend = await fixture.device(SMALL_PHONE);
  await friend.goto(await host.getByLabel("Invite link").inputValue());
  await friend.getByRole("listitem").filter({ hasText: "Seafarers" }).waitFor();
  await friend.getByLabel("Your name").fill("Sam");
  await friend.getByRole("radio", { name: "Wardens" }).tap();
  await shot(friend, "realms-choose-people-phone");
  await button(friend, /^Join/).tap();
  await host.getByText("You lead the Seafarers.").waitFor();
  await friend.getByText("You lead the Wardens.").waitFor();
  for (const page of [host, friend])
    await page.getByRole("heading", { name: "Your turn" }).waitFor();
});

test.each([
  ["small phone", SMALL_PHONE],
  ["laptop", LAPTOP],
])(
  "on a %s the tree shows all twenty technologies, and explains one with the match's figures",
  async (name, device) => {
    const options = { ...PEOPLES, peoples: ["farmers"] };
    const match = await fixture.site.createMatch("realms", ["human", "easy"], {
      seed: "tree",
      options,
    });
    const [me] = match.players;
    const page = await fixture.seated(match, me, device);
    await button(page, "Research").click();
    await button(page, /^Siegecraft/).click();
    await page.getByText(/Shoots 3 cells\. Deals 2 times the damage to buildings\./).waitFor();
    await button(page, "Needs Forestry.").waitFor();
    const boxes = await page
      .locator(".tech")
      .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(20);
    expect(
      boxes.filter(
        ({ left, right, height }) => left < 0 || right > device.viewport.width || height < 44,
      ),
    ).toEqual([]);
    await shot(page, `realms-tree-${name}`);
    await expectAccessible(page);
    await button(page, /^Shields/).click();
    await button(page, /^Research Shields 6/).click();
    await viewOf(me).toMatchObject({ me: { techs: ["farming", "shields"] } });
  },
);

test("growing a castle asks for its reward", async () => {
  const match = await fixture.site.createMatch("realms", ["human"], {
    seed: "reward",
    options: PEOPLES,
  });
  const [me] = match.players;
  const upgrade = async () => (await me.legal()).find(({ reward }) => reward === "workshop");
  const view = await playUntil([me], upgrade);
  const { at } = await upgrade();
  const page = await fixture.seated(match, me, PHONE);
  await tapCell(page, view, at);
  await button(page, /^Grow to Town/).tap();
  await button(page, /^Map/).waitFor();
  await shot(page, "realms-reward-phone");
  await expectAccessible(page);
  await button(page, /^Workshop/).tap();
  await viewOf(me).toMatchObject({ castles: { [at]: { level: 2, improvements: ["workshop"] } } });
});

test("a player who must wait for a rival is told why", async () => {
  const match = await fixture.site.createMatch("realms", ["human", "human"], {
    seed: "contact",
    options: PEOPLES,
  });
  const [first, second] = match.players;
  await playUntil([first, second], ({ me }) => me.contacts.length > 0);
  const page = await fixture.seated(match, second, PHONE);
  await page.locator(".dock-tip", { hasText: "You take turns with Player 1, because" }).waitFor();
  await first.send({ type: "endTurn" });
  await page.getByRole("heading", { name: "Your turn" }).waitFor();
});

// These tests run in Firefox and in WebKit. They share one file, so that each browser starts once.
import { expect, test } from "vitest";
import { SHIPPED } from "../../src/games/village/rules/economy/shipped.ts";
import { PHONE } from "../support/browser.ts";
import { createClass } from "../support/classroom.ts";
import { pointOfCell } from "../support/realms-board.ts";
import { expectSameEnd, SEEDED_MATCHES } from "../support/same-end.ts";
import { usePage } from "./fixture.ts";
import { until } from "./page.ts";

const fixture = usePage();
const DRAWN_BOARD = "canvas[data-art=all], canvas[data-camera]:not([data-art])";

/** Expects a page that fits a phone's width, with fields in the site's own style. */
async function checkScreen(name) {
  await fixture.page.shot(name);
  const screen = await fixture.page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    height: innerHeight,
    // WebKit ignores the colours and the padding of a list that keeps the system's look.
    systemLists: [...document.querySelectorAll("select")]
      .filter((list) => getComputedStyle(list).appearance !== "none")
      .map(({ value }) => value),
  }));
  expect(screen).toEqual({ ...PHONE.viewport, systemLists: [] });
}

/** Opens a match's link, and takes its first seat. The match is paused until its board is drawn. */
async function joinByLink(game, rivals, options, board = DRAWN_BOARD) {
  const { site, page } = fixture;
  const match = await site.createMatch(game, ["human", ...rivals], {
    options,
    join: 0,
    seed: "link",
  });
  await page.goto(`/m/${match.id}`);
  await page.fill("form input", "Zoe");
  await page.press("Join");
  const token = await page.waitForFunction(
    (id) => JSON.parse(localStorage[`matchstick:match:${id}`] ?? "{}").token,
    match.id,
  );
  await match.host.post("pause");
  await page.see(board);
  await match.host.post("resume");
  const player = site.viewer(match.id, token);
  expect((await player.read()).seats[0].name).toBe("Zoe");
  return { page, player, host: match.host, view: async () => (await player.read()).view };
}

/** Lets a bot play the rest of a match in real time, as fast as the server can. */
async function hurry({ player, host }) {
  await player.post("stand-in", { on: true });
  await host.post("hurry");
}

async function expectResult({ page, player }) {
  const { ranks } = await until(async () => (await player.read()).result);
  await page.see(".podium li", new RegExp(`^${ranks[0]}Zoe`));
  await checkScreen(`${(await player.read()).game}-result`);
}

async function untilRound(round) {
  await fixture.page.see("body", new RegExp(`Round ${round}/`));
  await fixture.page.see("h1", "Your turn");
}

test("the home page shows every game", async () => {
  const { page } = fixture;
  await page.goto("/");
  for (const name of ["Realms", "Craters", "Worms", "Epochs", "Village", "Beast Arena"])
    await page.see("article h2, article h3", name);
  await checkScreen("home");
});

// This comes before the other matches, whose list would move the home page's buttons as it loads.
test("a match against a bot goes on after a reload without the server", async () => {
  const { site, page } = fixture;
  await page.goto("/");
  await page.tap("article:has([href='/g/realms']) button", "Play a bot");
  await page.press("End turn");
  await untilRound(2);
  await page.waitForFunction(async () => Boolean(await caches.match("/stored-group/game:realms")));
  await site.kill();
  try {
    await page.reload();
    await page.see(DRAWN_BOARD);
    await untilRound(2);
    await page.press("End turn");
    await untilRound(3);
    await checkScreen("offline");
  } finally {
    await site.revive();
  }
});

test("Realms is joined, played and finished", async () => {
  const match = await joinByLink("realms", ["easy"], { rounds: 3 });
  const { page, player, view } = match;
  const move = (await player.legal()).find(({ type }) => type === "move");
  for (const cell of [move.from, move.to]) {
    const { x, y } = pointOfCell(await view(), cell);
    await page.touch(await page.pointOf(x, y));
  }
  await until(async () => (await view()).units[move.to]?.ready === false);
  await checkScreen("realms");
  for (let round = 1; round <= 3; round++) {
    await untilRound(round);
    await page.press("End turn");
  }
  await expectResult(match);
});

test("Craters is joined, played and finished", async () => {
  const match = await joinByLink("craters", ["easy"], { worms: 1, rounds: 1 });
  const { page, view } = match;
  await page.see(".side-dock[aria-busy=false]");
  const { worms, turn } = await view();
  const from = await page.pointOf(worms[turn.worm].x, worms[turn.worm].y - 5);
  await page.touch(from, { x: from.x + 10, y: from.y - 40 }, { x: from.x + 20, y: from.y - 80 });
  await checkScreen("craters");
  await page.press("Fire");
  await expectResult(match);
});

test("Worms is joined, played and finished", async () => {
  const map = [...Array(5).fill(".".repeat(12)), "#".repeat(12)];
  const worms = [
    { name: "Hand", team: "a", x: 3, y: 1.31, radius: 0.3, heading: 0, hp: 900 },
    { name: "Robot", team: "b", x: 5, y: 1.31, radius: 0.3, heading: 3, hp: 10 },
  ];
  const match = await joinByLink("worms", ["easy"], { scene: { map, worms, food: [] } });
  const { page } = match;
  await page.see(".side-dock[aria-busy=false]");
  await page.touch(await page.pointOf(5, map.length - 1.41));
  await page.see("body", /On target/);
  await checkScreen("worms");
  await page.press("Fire");
  await expectResult(match);
  expect((await match.player.read()).result).toEqual({ ranks: [1, 2], reason: "lastTeam" });
});

test("Epochs is joined, played and finished", async () => {
  const match = await joinByLink("epochs", ["easy"], { island: "small", epoch: 1, minutes: 2 });
  const { page, view } = match;
  await page.press(/^Start in /);
  await page.press(/^Invent /);
  await until(async () => (await view()).sectors.some(({ tower }) => tower?.inside?.research));
  await checkScreen("epochs");
  await hurry(match);
  await expectResult(match);
});

test("Village is joined, played and finished", async () => {
  const economy = SHIPPED.medieval.replace("villager:14", "villager:1");
  const match = await joinByLink("village", ["easy"], { economy, ticks: 120 });
  const { page, view } = match;
  const own = async () => Object.values((await view()).units).filter(({ owner }) => owner === 0);
  const before = (await own()).length;
  await checkScreen("village");
  await page.press(/^Villager/);
  await until(async () => (await own()).length > before);
  await hurry(match);
  await expectResult(match);
});

test("Beast Arena is joined, played and finished", async () => {
  const match = await joinByLink(
    "beasts",
    ["easy", "easy"],
    { ticksPerRound: 2 },
    "[aria-label^='What your beast sees']",
  );
  const { page, view } = match;
  // A tap that comes as the round ends is refused as late, so a player taps again.
  await until(
    async () => (await view()).beast.last?.answer === 13 || void (await page.press(/^\w+ right/)),
  );
  await checkScreen("beasts");
  await hurry(match);
  await expectResult(match);
});

test("a Python program is typed into the editor and tried", async () => {
  const { page } = fixture;
  await page.goto("/g/beasts/workshop");
  await page.fill("[data-notation=python] .cm-scroller", "def act(view):\nprint(6 * 7, 2 ** 70)");
  await page.see("body", /No mistakes found/);
  await checkScreen("python");
  await page.press("Try it");
  await page.press(/what your program saw/);
  await page.see("samp, pre", /42 1180591620717411303424/);
  await checkScreen("trial");
});

test("the editor shows blocks, and a puzzle is solved with them", async () => {
  const { page } = fixture;
  await page.goto("/g/worms/workshop");
  await page.see(".cm-content");
  await page.evaluate(() => {
    const list = document.querySelector("dialog select");
    list.value = "Blocks";
    list.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await page.see(".blocklySvg .blocklyBlock");
  await checkScreen("blocks");

  await page.goto("/puzzles");
  await page.press("Start with the first puzzle");
  for (let step = 0; step < 2; step++)
    await page.tap(".blocklyFlyout .blocklyBlockCanvas > .blocklyBlock", /13/);
  await checkScreen("puzzle");
  await page.press("Run");
  await page.see("h1, h2", "Perfect!");
});

test("a pupil joins a class, and its teacher sees them", async () => {
  const { site, page } = fixture;
  const { code, teacher } = await createClass(site, 3);
  await page.goto(`/c/${code}`);
  await page.fill("form input", "Noor\n");
  await page.see("summary", /My program/);
  await checkScreen("class-pupil");
  await page.goto(`/c/${code}/teacher#key=${teacher.token}`);
  await page.see("main", /Noor/);
  await checkScreen("class-teacher");
});

test.each(SEEDED_MATCHES)(
  "the same seed and commands end %s as on the server",
  async (...match) => {
    await fixture.page.goto("/credits");
    await expectSameEnd(fixture.site, fixture.page, ...match);
  },
);

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { history, startBridge } from "../support/bridge.ts";
import { startSite } from "../support/site.ts";

const run = promisify(execFile);
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const PATIENT = { timeout: 90_000, interval: 250 };
let site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site?.stop());

const lobby = (seats, rest, on = site) =>
  on.createMatch("beasts", Array(seats).fill("human"), { join: 0, seed: "bridge", ...rest });

/** Returns every message that a beast should get, worked out from the replay's worlds without the game's code. */
function dueTo(letter, views) {
  const arenas = views.map(({ arena }) => arena);
  const size = Math.sqrt(arenas[0].world.length);
  // A match that the host ends has sent the views of the round that was open.
  const rounds = arenas
    .slice(0, views.at(-1).over ? -1 : undefined)
    .map(({ world, energies, hiding }, played) => {
      const old = played >= 10 ? arenas[played - 9].world : "";
      const at = world.indexOf(letter);
      if (at < 0) return `;;${old};@`;
      const energyOf = (mark) => energies[LETTERS.indexOf(mark)];
      let sight = "";
      for (let y = -2; y <= 2; y++) {
        for (let x = -2; x <= 2; x++) {
          const mark =
            world[
              ((Math.floor(at / size) + y + size) % size) * size + (((at % size) + x + size) % size)
            ];
          if (`.*${letter}`.includes(mark)) sight += mark;
          else
            sight += hiding.includes(mark)
              ? "?"
              : "<=>"[Math.sign(energyOf(mark) - energyOf(letter)) + 1];
        }
      }
      return `${energyOf(letter)};${sight};${old};@`;
    });
  const worlds = arenas
    .slice(1)
    .slice(-10)
    .map(({ world }) => `${world};`);
  return [...rounds, `${arenas.at(-1).energies[LETTERS.indexOf(letter)]};Ende;${worlds.join("")}@`];
}

/** On a starved machine the bridge drops a view that a newer one has overtaken; it never alters one. */
function expectMessages(client, letter, views) {
  const due = dueTo(letter, views);
  const news = client.news();
  let place = 0;
  for (const message of news) {
    place = due.indexOf(message, place) + 1;
    expect(place, message).toBeGreaterThan(0);
  }
  expect(news.at(-1)).toBe(due.at(-1));
  expect(news.length).toBeGreaterThan(due.length / 2);
  expect(client.bytes.endsWith("@")).toBe(true);
}

describe.concurrent("the bridge", () => {
  test("answers each request, however the input is split or joined", async ({ onTestFinished }) => {
    const match = await lobby(3, { options: { ticksPerRound: 5 } });
    const bridge = await startBridge(site, match, onTestFinished);
    expect(bridge.address).toBe("127.0.0.1");
    const client = await bridge.client();

    const joined = "Anmeldung moeglich?@7@Weltgroesse?@?@startdelay?@";
    const askers = await Promise.all([...joined].map(() => bridge.client()));
    const replies = askers.map((asker, cut) =>
      asker.ask([joined.slice(0, cut), joined.slice(cut)], 3),
    );
    expect(new Set(await Promise.all(replies))).toEqual(new Set(["Ja@Fehler@0.0@"]));
    expect(await client.ask([...joined], 3)).toBe("Ja@Fehler@0.0@");
    expect(await client.ask("Spielbeginn?@")).toMatch(
      /^\w{3} \w{3} [ \d]\d \d\d:\d\d:\d\d \d{4}@$/,
    );
    expect(await client.ask("@anmeldung!@7 8@\xff\x00@", 4)).toBe("Fehler@".repeat(4));
    expect(await client.ask("Anmeldung!@Anmeldung!@", 2)).toBe("a@Fehler@");

    await match.host.post("start");
    await client.until(() => client.news().length > 0);
    expect(client.news()[0]).toMatch(/^30;[.*]{12}a[.*]{12};;@$/);
    expect(await client.ask("Weltgroesse?@")).toBe("9x9@");
    expect(await askers[0].ask("Anmeldung moeglich?@Anmeldung!@", 2)).toBe("Nein@Fehler@");
  });

  test("sends every form of message, with the delay, wrap-around and cool-down, whatever others do", async ({
    onTestFinished,
  }) => {
    const match = await lobby(7);
    const bridge = await startBridge(site, match, onTestFinished);
    // They walk, sprint, starve early, send rubbish, never read, leave, and send a megabyte.
    const plays = [
      () => "13@",
      () => "14@",
      (view) => (view.startsWith(";") ? "7@" : "0@6@"),
      () => "wat@",
    ];
    const clients = [];
    for (const letter of "abcdefg") {
      clients.push(await bridge.client(plays[clients.length]));
      expect(await clients.at(-1).ask("Anmeldung!@")).toBe(`${letter}@`);
    }
    const [walker, , , babbler, deaf, leaver, flooder] = clients;
    deaf.socket.pause().write("x@".repeat(100_000));
    leaver.socket.resetAndDestroy();
    expect(await flooder.ask(["7".repeat(1 << 20), "@Weltgroesse?@"], 2)).toBe("Fehler@14x14@");

    const isDead = (client) => client.news().some((message) => /^;;.{196};@$/.test(message));
    await clients[2].until(() => isDead(clients[2]) && walker.news().length > 15);
    await match.host.tryPost("end");
    await Promise.all(clients.slice(0, 4).map(({ closed }) => closed));

    const views = await history(match);
    for (const seat of [0, 1, 2, 3]) expectMessages(clients[seat], LETTERS[seat], views);
    expect(walker.replies()).toEqual(["a@"]);
    expect(clients[2].replies()).toEqual(["c@"]);
    expect(new Set(babbler.replies().slice(1))).toEqual(new Set(["Fehler@"]));

    const columns = views.map(({ arena }) => arena.world.indexOf("a") % 14);
    expect(columns.join(" ")).toContain("13 0");
    const turns = (await history(match, "seat=1"))
      .slice(1)
      .map(({ beast }) => beast.last.fault ?? beast.last.action);
    expect(turns.join(" ").replaceAll("silent", "tired")).toContain(
      "sprint tired tired tired sprint",
    );
    expect(turns.join(" ")).not.toMatch(/sprint (\w+ ){0,2}sprint/);
  });

  test("carries 52 clients to the end of a match", async ({ onTestFinished }) => {
    const match = await lobby(52);
    const bridge = await startBridge(site, match, onTestFinished);
    const clients = await Promise.all([...LETTERS].map(() => bridge.client(() => "?@")));
    const letters = await Promise.all(clients.map((client) => client.ask("Anmeldung!@")));
    expect(letters.toSorted()).toEqual([...LETTERS].sort().map((letter) => `${letter}@`));
    await Promise.all(clients.map(({ closed }) => closed));

    expect((await match.spectator.read()).result.reason).toMatch(/survivor|extinct/);
    const views = await history(match);
    for (const [index, client] of clients.entries())
      expectMessages(client, letters[index][0], views);
    expect(new Set(views.flatMap(({ arena }) => [...arena.hiding])).size).toBe(52);
  });

  test("keeps a client in its seat through a restart of the server", async ({ onTestFinished }) => {
    const own = await startSite();
    onTestFinished(() => own.stop());
    const match = await own.createMatch("beasts", ["human", "easy", "easy"], { join: 0 });
    const client = await (await startBridge(own, match, onTestFinished)).client();
    expect(await client.ask("Anmeldung!@")).toBe("a@");
    await own.restart();
    expect(await client.ask("Weltgroesse?@")).toBe("9x9@");
    await match.host.post("end");
    await client.closed;
    expect(client.news().at(-1)).toMatch(/^\d+;Ende;/);
    expect(client.replies()).toEqual(["a@", "9x9@"]);
  });

  test("plays a seat from its link", async ({ onTestFinished }) => {
    const match = await lobby(3, { join: 3 });
    const bridge = await startBridge(
      site,
      match,
      onTestFinished,
      `#seat=${match.players[1].token}`,
    );
    expect(await (await bridge.client()).ask("Anmeldung!@")).toBe("b@");
  });

  test("the example bots in Python and JavaScript play", async ({ expect, onTestFinished }) => {
    const match = await site.createMatch("beasts", ["human", "human", "easy"], {
      join: 0,
      seed: "examples",
    });
    const { port, link } = await startBridge(site, match, onTestFinished);
    const bots = [
      run("python3", ["examples/beasts/bot.py", "127.0.0.1", String(port)]),
      run(process.execPath, ["examples/beasts/bot.mjs", link]),
    ];
    for (const { child } of bots) onTestFinished(() => child.kill());
    await expect.poll(async () => (await match.spectator.read()).tick, PATIENT).toBeGreaterThan(5);
    await match.host.tryPost("end");
    for (const { stdout } of await Promise.all(bots))
      expect(stdout).toMatch(/^I am beast [ab]\nThe match is over\. My energy: \d+\n$/);
    for (const seat of [0, 1]) {
      const views = await history(match, `seat=${seat}`);
      expect(views.map(({ beast }) => beast.last?.action)).toContain("step");
    }
  });

  test("says what is wrong with a link", async () => {
    const other = await site.createMatch("epochs", ["human", "easy"], { join: 0 });
    const faultOf = (link) =>
      run(process.execPath, ["dist/cli.js", "bridge", link]).catch(({ stderr }) => stderr);
    expect(await faultOf("arena")).toMatch(/no invite link/);
    expect(await faultOf(`${site.url}/m/${"0".repeat(32)}`)).toMatch(/no such match/);
    expect(await faultOf(`${site.url}/m/${other.id}`)).toMatch(/not of Beast Arena/);
  });
});

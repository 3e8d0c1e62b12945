// How late ticks are on the real scheduler, with matches that start in their busiest phase.
import { setTimeout as sleep } from "node:timers/promises";
import { LocalMatch } from "../../src/engine/local-match.ts";
import { epochs } from "../../src/games/epochs/index.ts";
import { applyPatch } from "../../src/sdk/game/patch.ts";
import { keepBusy, LARGEST_OPTIONS, largestMatch } from "../games/village/largest-match.ts";
import { median, quantile, table } from "./support/report.ts";
import { matchSocket, withSite } from "./support/site.ts";

const SETTLE = 6000;
const MEASURED = 20_000;

const midway = new LocalMatch(epochs, {}, Array(4).fill({ bot: epochs.bots.hard }), "bench");
while (midway.ticks < 600) midway.step();
const presetOf = ({ state, level }) => ({ state, level });
const presets = { epochs: presetOf(midway), village: presetOf(largestMatch()) };

/** Counts a tick that does not follow the one before. */
function follow(site, id, token, tally, act) {
  let known;
  return matchSocket(site, id, token, (message) => {
    if (message.match) known = message.match;
    if (!message.patch) return;
    if (message.patch.tick !== undefined && message.patch.tick !== known.tick + 1)
      tally.irregular++;
    known = act ? applyPatch(known, message.patch) : { tick: message.patch.tick ?? known.tick };
    act?.(known);
  });
}

async function withBots(site, tally) {
  const { id } = await site.createMatch("preset-epochs", Array(4).fill("hard"));
  return [follow(site, id, null, tally)];
}

async function fullVillage(site, tally) {
  const { id, players } = await site.createMatch("preset-village", Array(4).fill("human"), {
    options: LARGEST_OPTIONS,
  });
  return players.map(({ token }, seat) => {
    const socket = follow(site, id, token, tally, ({ tick, view, level }) => {
      if ((tick + seat) % 5 !== 0) return;
      socket.send("ping");
      for (const [index, command] of keepBusy(view, level).entries())
        socket.send(JSON.stringify({ type: "command", id: `${tick}.${index}`, command }));
    });
    return socket;
  });
}

const rows = [];
for (const [name, count, start] of [
  ["Epochs", 50, withBots],
  ["Epochs", 200, withBots],
  ["Epochs", 500, withBots],
  ["Village", 50, fullVillage],
]) {
  await withSite({}, async (site) => {
    await site.probe("presets", presets);
    const idle = site.megabytes();
    const tally = { irregular: 0 };
    const sockets = [];
    // Matches begin at any moment of a second, as they do when people start them.
    for (let made = 0; made < count; made++)
      sockets.push(...(await start(site, tally)), ...(await sleep(1000 / count, [])));
    await sleep(SETTLE);
    await site.probe("lateness");
    await sleep(MEASURED);
    const late = await site.probe("lateness");
    rows.push({
      Matches: `${count} ${name}`,
      "Ticks a second": late.length / (MEASURED / 1000),
      "Median ms late": median(late),
      "p99 ms late": quantile(late, 0.99),
      "Skipped or doubled": tally.irregular,
      "workerd's MB": site.megabytes(),
      "MB more per match": (site.megabytes() - idle) / count,
    });
    for (const socket of sockets) socket.close();
  });
}
table("Ticks", rows);

// What whole matches store, and how long one takes to wake.
import { LocalMatch } from "../../src/engine/local-match.ts";
import { epochs } from "../../src/games/epochs/index.ts";
import {
  LARGEST_AGES_OPTIONS,
  LARGEST_OPTIONS,
  largestMatch,
} from "../games/village/largest-match.ts";
import { median, table } from "./support/report.ts";
import { untilOver, withSite } from "./support/site.ts";

/** This is twenty minutes. Both lengths end just before a keyframe, the worst place to wake from. */
const USUAL = 1216;

async function playOut(site, game, seats, realTime, options = {}) {
  const match = await site.createMatch(game, seats, { seed: "bench", options });
  if (realTime) await match.host.post("hurry");
  await untilOver(match);
  return match;
}

async function wakingTime(site, match) {
  const times = [];
  for (let wake = 0; wake < 40; wake++) {
    await site.probe("evict", match);
    const start = performance.now();
    await match.spectator.read();
    times.push(performance.now() - start);
  }
  return median(times);
}

await withSite({}, async (site) => {
  const describe = async (Match, match) => ({
    Match,
    Ticks: (await match.spectator.read()).tick || "",
    "Stored KB": (await site.probe("storedBytes", match)) / 1024,
    "Median ms to wake and answer": await wakingTime(site, match),
  });
  const rows = [];
  for (const { id, title, realTime, seats } of (await site.ok("/api/games")).slice(0, 6)) {
    const count = id === "worms" ? 4 : seats.max;
    rows.push(
      await describe(
        `${title}, ${count} hard bots`,
        await playOut(site, id, Array(count).fill("hard"), realTime),
      ),
    );
  }
  const four = Array(4).fill("hard");
  const longest = { island: "large", minutes: 60 };
  const full = largestMatch();
  await site.probe("presets", { village: { state: full.state, level: full.level } });
  rows.push(
    await describe(
      "Epochs, 4 hard bots, large island",
      await playOut(site, "epochs", four, true, longest),
    ),
    await describe(
      "Village, 4 hard bots, from 400 units",
      await playOut(site, "preset-village", four, true, LARGEST_OPTIONS),
    ),
    await describe(
      "Village in ages, 4 hard bots, from 400 units",
      await playOut(site, "village", four, true, LARGEST_AGES_OPTIONS),
    ),
  );
  const { state, level } = new LocalMatch(epochs, {}, [{}, {}], "bench");
  for (const times of [1, 10]) {
    const until = USUAL * times - 2;
    await site.probe("presets", { epochs: { state, level }, loop: { usual: USUAL, until } });
    rows.push(
      await describe(
        `Epochs, 2 hard bots, ${times} × the usual history`,
        await playOut(site, "looped-epochs", ["hard", "hard"], true),
      ),
    );
  }
  table("Storage and waking", rows);
});

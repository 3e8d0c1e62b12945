// Prints how Realms' bots fare against each other: node test/bench/realms-balance/greedy-duels.ts [A:B ...]
// With --teams, each side has two allied seats.
// A side is a bot's difficulty, `greedy`, or `hard` with a handicap: `no-TECH`, `only-SOLDIER`.
import { parseArgs } from "node:util";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { hardWith } from "../../../src/games/realms/bots/hard.ts";
import { DEFAULT_STRATEGY } from "../../../src/games/realms/bots/plan.ts";
import { realms } from "../../../src/games/realms/index.ts";
import { FIGURES } from "../../../src/games/realms/rules/figures.ts";
import { SOLDIER_KINDS } from "../../../src/games/realms/rules/kinds.ts";
import { greedy } from "./greedy.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "200" },
    seed: { type: "string", default: "figures" },
    options: { type: "string", default: "{}" },
    balance: { type: "boolean" },
    teams: { type: "boolean" },
  },
});
const STRENGTH = [
  "medium:easy",
  "hard:medium",
  "greedy:medium",
  "hard:easy",
  "hard:greedy",
  "hell:hard",
  "hard:hard",
  "easy:easy",
  "greedy:easy",
];
/** These are the handicaps that the classic edition allows. */
const BALANCE = [
  ...Object.keys(FIGURES.techs).map((tech) => `no-${tech}:hard`),
  ...SOLDIER_KINDS.filter((kind) => kind in FIGURES.units).map((kind) => `only-${kind}:hard`),
];

function botNamed(name) {
  const [handicap, subject] = name.split("-");
  if (handicap === "no") return hardWith({ ...DEFAULT_STRATEGY, skippedTechs: [subject] });
  if (handicap === "only") {
    const mix = Object.fromEntries(SOLDIER_KINDS.map((kind) => [kind, Number(kind === subject)]));
    return hardWith({ ...DEFAULT_STRATEGY, mix });
  }
  const bot = name === "greedy" ? greedy : realms.bots[name];
  if (!bot) throw new Error(`No bot is called ${name}`);
  return bot;
}

function duel(pairing) {
  const bots = pairing.split(":").map(botNamed);
  const games = Number(values.games);
  const count = { won: 0, firstSeat: 0, conquest: 0, monsters: 0 };
  const started = process.cpuUsage();
  for (let match = 0; match < games; match++) {
    const sides = bots.map((_, team) => ({ team, bot: bots[(team + match) % bots.length] }));
    const seats = values.teams ? [...sides, ...sides] : sides;
    // The luck of the map hides small differences, unless each map is played from both sides.
    const map = values.balance ? Math.floor(match / bots.length) : match;
    const table = new LocalMatch(
      realms,
      JSON.parse(values.options),
      seats,
      `${values.seed}:${map}`,
    );
    const { ranks: seatRanks, reason } = table.playOut();
    const ranks = seatRanks.slice(0, sides.length);
    const winner = ranks.indexOf(1) === ranks.lastIndexOf(1) ? ranks.indexOf(1) : -1;
    if (winner >= 0 && (winner + match) % bots.length === 0) count.won++;
    if (winner === 0) count.firstSeat++;
    if (reason in count) count[reason]++;
  }
  const shares = Object.entries(count).map(
    ([name, times]) => `${name} ${((100 * times) / games).toFixed(1)}%`,
  );
  const ms = Math.round(process.cpuUsage(started).user / 1000 / games);
  console.log([pairing.padEnd(20), ...shares, `${ms} ms a match`].join("  "));
}

for (const pairing of positionals.length > 0 ? positionals : values.balance ? BALANCE : STRENGTH)
  duel(pairing);

// Plays Village's economy `ages`, and prints the figures of docs/bots.md. It fails if one misses its target.
// Usage: node test/bench/village-balance.ts [MATCHES] [SEED] [A,B | fights | missions ...]

import { village } from "../../src/games/village/index.ts";
import { playMatch, playMission, SOLDIERS, winShare } from "../games/village/balance.ts";
import { newcomer } from "../games/village/newcomer.ts";
import { median, quantile, table } from "./support/report.ts";

const [count = "100", seed = "figures", ...asked] = process.argv.slice(2);
const matches = Number(count);
const PARTS = [
  "hard,hard",
  "hard,easy",
  "easy,easy",
  "newcomer,easy",
  "idle,easy",
  "fights",
  "missions",
];
const PLAYERS = { ...village.bots, newcomer, idle: null };
const UPGRADES = ["steel_blades", "longbows", "chain_mail"];

function holds(target, isMet) {
  if (isMet) return;
  console.error(`  missed: ${target}`);
  process.exitCode = 1;
}

/** The two players change seats after every match. */
function duel(pair) {
  const names = pair.split(",");
  const played = Array.from({ length: matches }, (_, index) => {
    const seatOfA = index % 2;
    const bots = [0, 1].map((seat) => PLAYERS[names[seat ^ seatOfA]]);
    const { match, ...outcome } = playMatch(bots, `${seed} ${pair} ${index}`);
    return { ...outcome, seatOfA };
  });
  const countOf = (test) => played.filter(test).length;
  const agesOf = (player) =>
    [0, 1].map((age) => {
      const ticks = played.flatMap(({ ages, seatOfA }) => ages[seatOfA ^ player][age] ?? []);
      return { reached: ticks.length, median: median(ticks) };
    });
  const lengths = played.map(({ ticks }) => ticks);
  const figures = {
    wins: [0, 1].map((player) => countOf(({ ranks, seatOfA }) => ranks[seatOfA ^ player ^ 1] > 1)),
    firstSeat: countOf(({ ranks }) => ranks[1] > 1),
    eliminations: countOf(({ reason }) => reason === "conquest"),
    ticks: [0.1, 0.5, 0.9].map((share) => quantile(lengths, share)),
    firstFight: median(played.flatMap(({ firstFight }) => firstFight ?? [])),
    ages: [0, 1].map(agesOf),
  };
  console.log(pair, JSON.stringify(figures));
  if (pair !== "hard,hard") return;
  holds("a median of at most 960 ticks", median(lengths) <= 960);
  holds("80% of matches end by elimination", figures.eliminations >= 0.8 * matches);
}

function fights() {
  const rivals = {
    ...Object.fromEntries(SOLDIERS.map((name) => [name, [name]])),
    "Mix of three": SOLDIERS.slice(0, 3),
    "Mix of four": SOLDIERS,
  };
  for (const researched of [[], UPGRADES]) {
    const rows = SOLDIERS.map((name) => {
      const shares = Object.entries(rivals).map(([label, army]) => [
        label,
        label === name ? "" : Math.round(100 * winShare([name], army, matches, seed, researched)),
      ]);
      const pure = shares
        .slice(0, SOLDIERS.length)
        .flatMap(([label, share]) => (label === name ? [] : share));
      holds(
        `${name} beats one kind and loses to another`,
        Math.max(...pure) > 60 && Math.min(...pure) < 40,
      );
      for (const [label, share] of shares.slice(SOLDIERS.length))
        holds(`${name} wins at most 60% against: ${label}`, share <= 60);
      return { Army: name, ...Object.fromEntries(shares) };
    });
    table(
      `Percentage of fights won, ${researched.length > 0 ? "with all" : "without"} upgrades`,
      rows,
    );
  }
}

/** Each player takes seat 0, in a fifth as many matches. */
function missions() {
  for (const mission of village.campaign.missions) {
    const outcomes = ["hard", "newcomer", "idle"].map((player) => {
      const played = Array.from({ length: matches / 5 }, (_, index) =>
        playMission(mission, PLAYERS[player], `${seed} ${mission.id} ${index}`),
      );
      const wins = played.filter(({ stars }) => stars > 0);
      if (player === "hard")
        holds(`hard wins mission ${mission.id}`, wins.length > played.length / 2);
      const allStars = wins.filter(({ stars }) => stars === 3).length;
      return `${player} wins ${wins.length} (${allStars} with three stars, median ${median(wins.map(({ ticks }) => ticks)) ?? "-"} ticks)`;
    });
    console.log(`mission ${mission.id}: ${outcomes.join("; ")}`);
  }
}

for (const part of asked.length > 0 ? asked : PARTS) (({ fights, missions })[part] ?? duel)(part);

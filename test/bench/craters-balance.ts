// Plays Craters' bots against each other, and prints the figures of docs/bots.md. It fails if one misses its target.
// Usage: node test/bench/craters-balance.ts [MATCHES] [SEED] [A,B | missions ...]

import { LocalMatch } from "../../src/engine/local-match.ts";
import { craters } from "../../src/games/craters/index.ts";
import { isMet } from "../../src/sdk/game/missions.ts";
import { seated } from "../../src/sdk/game/viewers.ts";
import { median } from "./support/report.ts";

const [matches = "100", seed = "figures", ...asked] = process.argv.slice(2);
const PAIRS = ["medium,easy", "hard,medium", "easy,easy", "medium,medium", "hard,hard", "missions"];

/** The two bots change seats after every match. */
function duel(pair) {
  const names = pair.split(",");
  const tally = { wins: [0, 0], firstSeat: 0, draws: 0, eliminations: 0, drowned: 0, dead: 0 };
  const rounds = [];
  const weapons = {};
  for (let index = 0; index < Number(matches); index++) {
    const seatOfA = index % 2;
    const seats = [0, 1].map((seat) => ({ bot: craters.bots[names[seat ^ seatOfA]] }));
    const match = new LocalMatch(craters, {}, seats, `${seed} ${pair} ${index}`);
    while (!match.result) {
      const { seat } = match.state.turn;
      for (const { type, weapon, cause } of match.step()) {
        if (type === "fired" && seat === seatOfA) weapons[weapon] = (weapons[weapon] ?? 0) + 1;
        if (type === "died") tally.dead++;
        if (cause === "water") tally.drowned++;
      }
    }
    const { ranks, reason } = match.result;
    rounds.push(match.state.round);
    if (reason === "lastTeam") tally.eliminations++;
    if (ranks[0] === ranks[1]) tally.draws++;
    else tally.wins[ranks.indexOf(1) ^ seatOfA]++;
    if (ranks[0] < ranks[1]) tally.firstSeat++;
  }
  console.log(pair, JSON.stringify({ ...tally, medianRounds: median(rounds) }));
  console.log(`  weapons of ${names[0]}:`, JSON.stringify(weapons));
  const holds = (target, value, least, most = Infinity) => {
    if (value >= least && value <= most) return;
    console.error(`  missed: ${target} is ${value}`);
    process.exitCode = 1;
  };
  if (names[0] === names[1]) holds("the first seat's share", tally.firstSeat / matches, 0.42, 0.58);
  else holds("the stronger bot's share", tally.wins[0] / matches, 0.7);
  if (names[0] === "hard") holds("the number of weapons", Object.keys(weapons).length, 8);
  if (pair !== "medium,medium") return;
  holds("the share of eliminations", tally.eliminations / matches, 0.9);
  holds("the median of rounds", median(rounds), 4, 12);
}

/** Bots play the player's seat, in a tenth as many matches. */
function missions() {
  const { campaign, bots } = craters;
  for (const { id, options, bots: rivals, bonuses } of campaign.missions) {
    const outcomes = ["medium", "hard"].map((player) => {
      let [wins, allStars] = [0, 0];
      for (let index = 0; index < matches / 10; index++) {
        const seats = [player, ...rivals].map((name) => ({ bot: bots[name] }));
        const match = new LocalMatch(craters, options, seats, `${seed} ${id} ${index}`);
        const [own, rival] = match.playOut().ranks;
        const measures = campaign.measure(match.view(seated(0)));
        if (own < rival) wins++;
        if (own < rival && bonuses.every((target) => isMet(target, measures))) allStars++;
      }
      return `${player} wins ${wins}, ${allStars} with three stars`;
    });
    console.log(`mission ${id}: ${outcomes.join("; ")}`);
  }
}

for (const part of asked.length > 0 ? asked : PAIRS) (part === "missions" ? missions : duel)(part);

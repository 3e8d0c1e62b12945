// Prints what each classic technology is worth to `hard` on its own, where no rival's luck hides it:
// node test/bench/realms-balance/realms-solo.ts
import { parseArgs } from "node:util";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { hardWith } from "../../../src/games/realms/bots/hard.ts";
import { DEFAULT_STRATEGY } from "../../../src/games/realms/bots/plan.ts";
import { realms } from "../../../src/games/realms/index.ts";
import { FIGURES } from "../../../src/games/realms/rules/figures.ts";
import { scoreBreakdownOf } from "../../../src/games/realms/rules/holdings.ts";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "300" },
    seed: { type: "string", default: "figures" },
  },
});
const TRIALS = {
  score: { options: { rounds: 20 }, result: (table) => scoreBreakdownOf(table.state, 0).score },
  "siege survived, %": {
    options: { rounds: 20, waves: "fierce", firstWave: 6 },
    result: (table) => (table.state.ended === "limit" ? 100 : 0),
  },
};

function results({ options, result }, skippedTechs) {
  const bot = hardWith({ ...DEFAULT_STRATEGY, skippedTechs });
  return Array.from({ length: Number(values.games) }, (_, map) => {
    const table = new LocalMatch(realms, options, [{ bot }], `${values.seed}:${map}`);
    table.playOut();
    return result(table);
  });
}

const mean = (list) => list.reduce((sum, value) => sum + value, 0) / list.length;

for (const [name, trial] of Object.entries(TRIALS)) {
  const usual = results(trial, []);
  console.log(`${name}: ${mean(usual).toFixed(1)} with every technology`);
  for (const tech of Object.keys(FIGURES.techs)) {
    const changes = results(trial, [tech]).map((value, map) => value - usual[map]);
    const change = mean(changes);
    const error = Math.sqrt(mean(changes.map((each) => (each - change) ** 2)) / changes.length);
    console.log(`  without ${tech.padEnd(12)}${change.toFixed(1)} ± ${error.toFixed(1)}`);
  }
}

import { Command } from "commander";
import { wholeNumber } from "../../src/cli/arguments.ts";
import { soak } from "./soak.ts";

const { kills, seed } = new Command("soak")
  .option("--kills <number>", "how often to kill the server", wholeNumber(1, 10_000), 100)
  .option("--seed <text>", "fixes maps, choices and faults", "soak")
  .parse()
  .opts();

// The totals follow each shift, so a run that is stopped early still has a result.
await soak({
  kills,
  seed,
  onShift({ faults, games, others }) {
    console.table(games);
    console.table({ ...faults, ...others });
    const minutes = (performance.now() / 60_000).toFixed(1);
    console.log(`${faults.kills} of ${kills} kills in ${minutes} minutes: every check holds`);
  },
});

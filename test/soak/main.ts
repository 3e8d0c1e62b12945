import { Command } from "commander";
import { wholeNumber } from "../../src/cli/arguments.ts";
import { soak } from "./soak.ts";

const { kills, seed } = new Command("soak")
  .option("--kills <number>", "how often to kill the server", wholeNumber(1, 10_000), 100)
  .option("--seed <text>", "fixes maps, choices and faults", "soak")
  .parse()
  .opts();

const onShift = (done) => console.error(`${done} of ${kills} kills: every check holds`);
const { faults, games, classRounds } = await soak({ kills, seed, onShift });
console.table(games);
console.table({ ...faults, classRounds });

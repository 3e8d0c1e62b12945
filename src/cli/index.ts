import { Command } from "commander";
import { addBackupCommands } from "./backup/commands.ts";
import { addBridge } from "./bridge/command.ts";
import { addCheck } from "./check.ts";
import { addProjectCommands } from "./project/commands.ts";
import { addPuzzle } from "./puzzle/command.ts";
import { addRun } from "./run.ts";
import { addServe } from "./serve/command.ts";
import { addSimulate } from "./simulate.ts";

const program = new Command("matchstick").description(
  "Strategy games that you play by sending a link",
);
addServe(program);
addBackupCommands(program);
addProjectCommands(program);
addSimulate(program);
addRun(program);
addPuzzle(program);
addCheck(program);
addBridge(program);

try {
  await program.parseAsync();
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  console.error(message);
  if (process.argv.includes("--json")) console.log(JSON.stringify({ error: { message } }));
  process.exit(1);
}

import { existsSync } from "node:fs";
import { Presets, SingleBar } from "cli-progress";
import type { Command } from "commander";
import { gameNamed } from "../engine/lookup.ts";
import { games } from "../games/index.ts";
import { jsonValue, readText, wholeNumber } from "./arguments.ts";
import { contender, simulate } from "./simulation.ts";

interface SimulateFlags {
  bots: string;
  games: number;
  seed: string;
  options: unknown;
  json?: boolean;
}

export function addSimulate(program: Command): void {
  program
    .command("simulate")
    .description("let bots play each other, rotating seats")
    .argument("<game>", games.map(({ id }) => id).join(", "))
    .requiredOption(
      "--bots <list>",
      "a bot's difficulty or a script file per seat, such as easy,hard",
    )
    .option("--games <number>", "how many matches", wholeNumber(1, 1_000_000), 100)
    .option("--seed <text>", "the same seed gives the same matches", "matchstick")
    .option("--options <json>", "the game's options", jsonValue, {})
    .option("--json", "print one JSON value")
    .action(run);
}

function run(id: string, flags: SimulateFlags): void {
  const game = gameNamed(games, id);
  const names = flags.bots.split(",").map((name) => name.trim());
  const contenders = names.map((name) =>
    contender(game, name, (path) => (existsSync(path) ? readText(path) : null)),
  );

  const bar = new SingleBar(
    { stream: process.stderr, noTTYOutput: true, notTTYSchedule: 5000 },
    Presets.shades_classic,
  );
  bar.start(flags.games, 0);
  const report = simulate(game, contenders, flags, () => {
    bar.increment();
    // Matches hold the thread, so the bar's own timer never gets to draw it.
    if (process.stderr.isTTY || (bar.getProgress() * 10) % 1 < 10 / flags.games) bar.render();
  });
  bar.stop();

  if (flags.json) {
    console.log(JSON.stringify(report));
    return;
  }
  for (const [index, name] of names.entries()) console.log(`${name}: ${report.wins[index]} wins`);
  console.log(
    `${report.draws} without a sole winner; ${report.eliminations} decided before the limit`,
  );
  console.log(`median length ${report.medianLength}; ${report.msPerGame} ms a match`);
}

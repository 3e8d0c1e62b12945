// The commands for a game project. docs/add-a-game.md describes them.
import { relative, resolve } from "node:path";
import type { Command } from "commander";
import { wholeNumber } from "../arguments.ts";
import { createProject, install } from "./create.ts";

function loadBuilder(): Promise<typeof import("../../build/index.ts")> {
  return import(import.meta.resolve("#dist/build.js"));
}

export function addProjectCommands(program: Command): void {
  program
    .command("new <folder>")
    .description("make a project for a game of your own")
    .option("--no-install", "leave out npm install")
    .action((folder: string, flags: { install: boolean }) => {
      createProject(resolve(folder));
      if (flags.install) install(resolve(folder));
      const first = flags.install ? "" : "\n  npm install";
      console.log(
        `Your project is ready.\n\n  cd "${relative(".", folder) || "."}"${first}\n  npm run dev`,
      );
    });
  program
    .command("dev")
    .description("show every seat of this project's game, and reload on save")
    .option("--port <number>", "the port to listen on", wholeNumber(0, 65_535), 8788)
    .action(async ({ port }: { port: number }) => {
      const { serveDevelopment, siteIn } = await loadBuilder();
      console.log(`The development panel is ready at ${await serveDevelopment(siteIn("."), port)}`);
    });
  program
    .command("build")
    .description("build this project's site into .matchstick")
    .action(async () => {
      const { buildSite, siteIn } = await loadBuilder();
      await buildSite(siteIn("."));
    });
}

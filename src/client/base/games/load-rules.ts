// Loads what a web worker needs to play a game. A page itself loads neither rules nor interpreters.
import ruleFiles from "games:index.ts";
import javascriptUrl from "#dist/interpreters/javascript.wasm";
import pythonUrl from "#dist/interpreters/python.wasm";
import type { Game } from "../../../sdk/game/contract.ts";
import { CODE_LANGUAGES } from "../../../sdk/game/programs.ts";
import { loadBinary } from "../interpreters.ts";
import { importGameFile } from "./import-game-file.ts";

const BINARIES = { python: pythonUrl, javascript: javascriptUrl };

export async function loadRules(id: string): Promise<Game> {
  const exported: Partial<Game>[] = Object.values(
    await importGameFile(ruleFiles, `${id}/index.ts`),
  );
  const game = exported.find((one): one is Game => one?.id === id);
  if (!game) throw new Error(`src/games/${id}/index.ts exports no game.`);
  return game;
}

/** Loads the interpreter of each of the languages that has one. */
export async function loadInterpreters(languages: unknown[]): Promise<void> {
  const needed = CODE_LANGUAGES.filter((language) => languages.includes(language));
  await Promise.all(needed.map((language) => loadBinary(language, BINARIES[language])));
}

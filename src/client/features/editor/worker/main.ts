// This web worker checks and runs programs with the same engine and interpreters as the server. Each
// request brings a port for its replies.

import ruleFiles from "games:index.ts";
import puzzleFiles from "games:puzzles/index.ts";
import javascriptUrl from "#dist/interpreters/javascript.wasm";
import pythonUrl from "#dist/interpreters/python.wasm";
import { wordsOf } from "../../../../engine/match/runner/programs.ts";
import { runPuzzle } from "../../../../engine/puzzles/run.ts";
import { runtimeFor } from "../../../../programs/runtimes.ts";
import type { Game } from "../../../../sdk/game/contract.ts";
import type { Puzzle } from "../../../../sdk/game/puzzles.ts";
import { importGameFile } from "../../../base/games/import-game-file.ts";
import { loadBinary } from "../../../base/interpreters.ts";
import type { PuzzleRequest, WorkerReply, WorkerRequest } from "./protocol.ts";
import { recordMatch } from "./record.ts";

const BINARIES = { python: pythonUrl, javascript: javascriptUrl };

async function loadRules(id: string): Promise<Game> {
  const exported: Game[] = Object.values(await importGameFile(ruleFiles, `${id}/index.ts`));
  const game = exported.find((one) => one.id === id);
  if (!game) throw new Error(`src/games/${id}/index.ts exports no game.`);
  return game;
}

async function loadPuzzle({ game, id, painting }: PuzzleRequest): Promise<Puzzle> {
  const { puzzleSet: set } = await importGameFile(puzzleFiles, `${game}/puzzles/index.ts`);
  const puzzle = painting
    ? set.paintings?.puzzle(painting, id)
    : set.puzzles.find((one) => one.id === id);
  if (!puzzle) throw new Error(`The game ${game} has no puzzle ${id}.`);
  return puzzle;
}

async function answer(
  request: WorkerRequest,
  reply: (message: WorkerReply) => void,
): Promise<void> {
  const { language, source } = request;
  if (language !== "script") await loadBinary(language, BINARIES[language]);
  if (request.type === "check")
    return reply({ fault: runtimeFor(language).check(source, request.words ?? wordsOf({})) });
  const game = await loadRules(request.game);
  if (request.type === "puzzle")
    return reply(
      runPuzzle(game, await loadPuzzle(request), request, request.seed, { record: true }),
    );
  for (const seed of request.seeds)
    for (const part of recordMatch(game, request, seed)) reply(part);
}

addEventListener("message", ({ data, ports: [port] }) => {
  const reply = (message: WorkerReply): void => port?.postMessage(message);
  answer(data, reply).catch((error: unknown) => reply({ failure: String(error) }));
});

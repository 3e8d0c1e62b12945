// This web worker checks and runs programs with the same engine and interpreters as the server. Each
// request brings a port for its replies.

import puzzleFiles from "games:puzzles/index.ts";
import { wordsOf } from "../../../../engine/match/runner/programs.ts";
import { runPuzzle } from "../../../../engine/puzzles/run.ts";
import { runtimeFor } from "../../../../programs/runtimes.ts";
import type { Puzzle } from "../../../../sdk/game/puzzles.ts";
import { importGameFile } from "../../../base/games/import-game-file.ts";
import { loadInterpreters, loadRules } from "../../../base/games/load-rules.ts";
import type { PuzzleRequest, WorkerReply, WorkerRequest } from "./protocol.ts";
import { recordMatch } from "./record.ts";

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
  await loadInterpreters([language]);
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

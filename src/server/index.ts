import { games, puzzleSets } from "../games/index.ts";
import { solutions } from "../games/solutions.ts";
import { assembleWorker } from "./worker.ts";

const { worker, Match, Classroom, Club, Daily, Player, Status, Vapid } = assembleWorker(
  games,
  puzzleSets,
  solutions,
);

export { Classroom, Club, Daily, Match, Player, Status, Vapid };
export default worker;

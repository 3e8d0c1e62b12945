import { games, puzzleSets } from "../games/index.ts";
import { solutions } from "../games/solutions.ts";
import { assembleWorker } from "./worker.ts";

const { worker, Match, Classroom, Club, Player, Vapid } = assembleWorker(
  games,
  puzzleSets,
  solutions,
);

export { Classroom, Club, Match, Player, Vapid };
export default worker;

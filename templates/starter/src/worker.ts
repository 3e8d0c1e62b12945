import { createWorker } from "matchstick/worker";
import { games } from "./games/index.ts";

const { worker, Match, Classroom, Club, Player, Vapid } = createWorker(games);

export { Classroom, Club, Match, Player, Vapid };
export default worker;

import { createWorker } from "matchstick/worker";
import { games } from "./games/index.ts";

const { worker, Match, Classroom, Club, Daily, Player, Vapid } = createWorker(games);

export { Classroom, Club, Daily, Match, Player, Vapid };
export default worker;

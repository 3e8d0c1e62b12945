import { createWorker } from "matchstick/worker";
import { games } from "./games/index.ts";

const { worker, Match, Classroom, Club, Daily, Player, Status, Vapid } = createWorker(games);

export { Classroom, Club, Daily, Match, Player, Status, Vapid };
export default worker;

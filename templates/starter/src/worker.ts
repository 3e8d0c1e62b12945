import { createWorker } from "matchstick/worker";
import { games } from "./games/index.ts";

const { worker, Match, Classroom, Player, Vapid } = createWorker(games);

export { Classroom, Match, Player, Vapid };
export default worker;

import { games } from "../games/index.ts";
import { createApp, withRouterBuilt } from "./app.ts";
import { ClassroomObject } from "./classroom/object.ts";
import { MatchObject } from "./match/object.ts";

export class Match extends MatchObject {
  protected readonly games = games;
}

export class Classroom extends ClassroomObject {
  protected readonly games = games;
}

// Deployed sites know the profiles' class by this name, so it stays.
export { ProfileObject as Player } from "./profile/object.ts";
export { Vapid } from "./profile/vapid.ts";

export default withRouterBuilt(createApp(games));

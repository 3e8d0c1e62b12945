import { games, puzzleSets } from "../games/index.ts";
import { createApp, withRouterBuilt } from "./app.ts";
import { ClassroomObject } from "./classroom/object.ts";
import { MatchObject } from "./match/object.ts";

// Deployed sites know the Durable Objects by these names, so they stay. The engine's types `Match` and
// `Classroom` are the data that these objects store.
export class Match extends MatchObject {
  protected readonly games = games;
}

export class Classroom extends ClassroomObject {
  protected readonly games = games;
  protected readonly puzzleSets = puzzleSets;
}

export { ProfileObject as Player } from "./profile/object.ts";
export { Vapid } from "./profile/vapid.ts";

export default withRouterBuilt(createApp(games));

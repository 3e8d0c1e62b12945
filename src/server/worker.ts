import type { Game } from "../sdk/game/contract.ts";
import type { PuzzleSet } from "../sdk/game/puzzles.ts";
import { createApp, warmedUp } from "./app.ts";
import { ClassroomObject } from "./classroom/object.ts";
import { ClubObject } from "./club/object.ts";
import { DailyObject } from "./daily/object.ts";
import { MatchObject } from "./match/object.ts";
import { ProfileObject } from "./profile/object.ts";
import { Vapid } from "./profile/vapid.ts";
import type { App } from "./routes/handler.ts";
import type { Solutions } from "./routes/solutions.ts";
import { StatusObject } from "./status/object.ts";

type ObjectClass<T> = new (state: DurableObjectState, env: Env) => T;

/**
 * Deployed sites know the Durable Objects by these names, so they stay. The engine's types `Match`,
 * `Classroom` and `Club` are the data that these objects store.
 */
interface WorkerParts {
  worker: App;
  Match: ObjectClass<MatchObject>;
  Classroom: ObjectClass<ClassroomObject>;
  Club: ObjectClass<ClubObject>;
  Daily: ObjectClass<DailyObject>;
  Player: ObjectClass<ProfileObject>;
  Status: ObjectClass<StatusObject>;
  Vapid: ObjectClass<Vapid>;
}

export function assembleWorker(
  games: Game[],
  puzzleSets: PuzzleSet[] = [],
  solutions: Solutions = {},
): WorkerParts {
  class Match extends MatchObject {
    protected readonly games = games;
  }
  class Classroom extends ClassroomObject {
    protected readonly games = games;
    protected readonly puzzleSets = puzzleSets;
  }
  class Club extends ClubObject {
    protected readonly games = games;
  }
  return {
    worker: warmedUp(createApp(games, solutions)),
    Match,
    Classroom,
    Club,
    Daily: DailyObject,
    Player: ProfileObject,
    Status: StatusObject,
    Vapid,
  };
}

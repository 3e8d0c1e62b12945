import type { ClassroomObject } from "./classroom/object.ts";
import type { MatchObject } from "./match/object.ts";
import type { Player } from "./profile/object.ts";
import type { Vapid } from "./profile/vapid.ts";

/** The bindings of wrangler.toml, and the settings of docs/deploying.md. */
export interface Env {
  ASSETS: Fetcher;
  MATCH: DurableObjectNamespace<MatchObject>;
  CLASSROOM: DurableObjectNamespace<ClassroomObject>;
  PLAYER: DurableObjectNamespace<Player>;
  VAPID: DurableObjectNamespace<Vapid>;
  CREATIONS: RateLimit;
  GUESSES: RateLimit;
  /** Only under `matchstick serve`. It answers whether the object whose id is the path has a file. */
  LOCAL_FILES?: Fetcher;
  /** Only under `matchstick serve`: names this run of the server. */
  INSTANCE?: string;
  HOST_KEY?: string;
  JURISDICTION?: string;
  PUBLIC_ORIGIN?: string;
  COMMAND_BURST?: string | number;
  COMMANDS_PER_SECOND?: string | number;
}

import type { ClassroomObject } from "./classroom/object.ts";
import type { ClubObject } from "./club/object.ts";
import type { DailyObject } from "./daily/object.ts";
import type { MatchObject } from "./match/object.ts";
import type { ProfileObject } from "./profile/object.ts";
import type { Vapid } from "./profile/vapid.ts";
import type { StatusObject } from "./status/object.ts";

declare global {
  /**
   * The bindings of wrangler.toml, and the settings of docs/deploying.md. It is global because the objects call
   * each other through it, and importing it would make a cycle.
   */
  interface Env {
    ASSETS: Fetcher;
    MATCH: DurableObjectNamespace<MatchObject>;
    CLASSROOM: DurableObjectNamespace<ClassroomObject>;
    CLUB: DurableObjectNamespace<ClubObject>;
    DAILY: DurableObjectNamespace<DailyObject>;
    PLAYER: DurableObjectNamespace<ProfileObject>;
    STATUS: DurableObjectNamespace<StatusObject>;
    VAPID: DurableObjectNamespace<Vapid>;
    CREATIONS: RateLimit;
    GUESSES: RateLimit;
    /** Only `matchstick serve` sets this. It answers whether the object whose id is the path has a file. */
    LOCAL_FILES?: Fetcher;
    /** Only `matchstick serve` sets this. It names this run of the server. */
    INSTANCE?: string;
    HOST_KEY?: string;
    JURISDICTION?: string;
    PUBLIC_ORIGIN?: string;
    COMMAND_BURST?: string | number;
    COMMANDS_PER_SECOND?: string | number;
  }
}

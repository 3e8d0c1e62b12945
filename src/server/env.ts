import type { MatchObject } from "./match/object.ts";

/** The bindings of wrangler.toml, and the settings of docs/deploying.md. */
export interface Env {
  ASSETS: Fetcher;
  MATCH: DurableObjectNamespace<MatchObject>;
  CREATIONS: RateLimit;
  HOST_KEY?: string;
  JURISDICTION?: DurableObjectJurisdiction;
  PUBLIC_ORIGIN?: string;
  COMMAND_BURST?: string | number;
  COMMANDS_PER_SECOND?: string | number;
}

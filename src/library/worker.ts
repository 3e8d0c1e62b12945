// matchstick/worker. Whatever this exports must keep working in every later release.
import type { Game } from "../sdk/game/contract.ts";
import { assembleWorker } from "../server/worker.ts";

/** A Worker's entry point exports `worker` as its default, and each Durable Object under its name. */
export interface MatchstickWorker
  extends Record<
    "Match" | "Classroom" | "Club" | "Daily" | "Player" | "Status" | "Vapid",
    new (
      ...args: never[]
    ) => object
  > {
  worker: { fetch(request: Request, env: object, context: object): Response | Promise<Response> };
}

export function createWorker(games: Game[]): MatchstickWorker {
  // A project need not have Cloudflare's types, so the bindings and the context are only passed through.
  return assembleWorker(games) as unknown as MatchstickWorker;
}

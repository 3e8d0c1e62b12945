import type { Report } from "../classroom/protocol.ts";
import type { Match } from "./state.ts";

/** What a match tells its class. */
export function reportOf({ game, level, state: { play, status, result, seats } }: Match): Report {
  if (!play) return { status, length: 0, ranks: [], errors: [] };
  return {
    status,
    length: game.length(play.state),
    ranks: result?.ranks ?? game.standing(play.state, level),
    together: result?.together,
    errors: seats.map((_, seat) => game.programs?.lastError?.(play.state, seat) ?? null),
  };
}

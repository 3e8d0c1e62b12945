import { Random } from "../../../sdk/game/random.ts";
import type { PausedBy } from "../../api/types.ts";
import { TIMES } from "../../limits.ts";
import type { Match, MatchState, Step } from "../state.ts";
import { startingPrograms } from "./programs.ts";
import { concluded } from "./working-copy.ts";

/** In real time, a mission waits until its player has read the briefing, and a club's match until all players are there. */
function pauseAtStart({ game, header }: Match): PausedBy | null {
  if (!game.realTime) return null;
  if (header.club) return "arrivals";
  return header.mission ? "player" : null;
}

/** Sets the game up for a lobby in which every seat is taken. */
export function startPlay(match: Match, input: Step["input"], now: number): Step {
  const { game, header, state: lobby } = match;
  const random = Random.seeded(header.seed);
  const seats = lobby.seats.map(({ team, faction }) => ({ team, faction }));
  // The options are parsed again, because a lobby can outlive the release that made it.
  const { state, level } = game.setup(game.options.parse(header.options), seats, random);
  const pausedBy = pauseAtStart(match);
  const started: MatchState = {
    ...lobby,
    status: pausedBy ? "paused" : "playing",
    pausedBy,
    play: { stateVersion: game.stateVersion, state, random: random.state },
    programs: startingPrograms(game, state, lobby.seats),
    due: now + TIMES.tick,
    seen: game.realTime ? Object.fromEntries(seats.map((_, seat) => [seat, now])) : {},
  };
  const result = game.result(state);
  return {
    input,
    level,
    state: result ? concluded({ ...match, level, state: started }, result) : started,
  };
}

// Says which mission a match is, and how many stars it has earned.
import type { Result } from "../../sdk/game/contract.ts";
import { at } from "../../sdk/game/json.ts";
import { isMet, missionWithId } from "../../sdk/game/missions.ts";
import { seated } from "../../sdk/game/viewers.ts";
import type { MissionInfo } from "../api/types.ts";
import type { Match, Seat } from "./state.ts";
import { viewOf } from "./views.ts";

const PLAYER = 0;

/** A draw is not a win. Neither is the lead in a match that its host ended early. */
function hasWon({ ranks, reason, together }: Result, seats: Seat[]): boolean {
  const { team, resigned } = at(seats, PLAYER);
  if (ranks[PLAYER] !== 1 || reason === "ended" || resigned) return false;
  return (
    together === true || seats.every((other, seat) => other.team === team || ranks[seat] !== 1)
  );
}

/** The outcome follows from the stored result and the final state, so it needs no storage of its own. */
export function missionInfo(match: Match): MissionInfo | null {
  const { campaign } = match.game;
  const id = match.header.mission;
  const mission = campaign && id !== undefined && missionWithId(campaign, id);
  if (!mission) return null;
  const { number } = mission;
  const { result, seats } = match.state;
  if (!result) return { id, number, outcome: null };
  const measures = campaign.measure(viewOf(match, seated(PLAYER)), match.level);
  const won = hasWon(result, seats);
  const bonuses = mission.bonuses.map((target) => won && isMet(target, measures));
  const stars = [won, ...bonuses].filter(Boolean).length;
  return { id, number, outcome: { stars, bonuses, score: measures.score } };
}

// Plans the match of a mission, and says how many stars it has earned.
import type { Game, Result } from "../../sdk/game/contract.ts";
import { at } from "../../sdk/game/json.ts";
import { isMet, type Mission, missionWithId } from "../../sdk/game/missions.ts";
import { seated } from "../../sdk/game/viewers.ts";
import type { MissionInfo } from "../api/types.ts";
import type { MatchPlan, NewPlayer, SeatRequest } from "./seats/lobby.ts";
import type { Header, Match, Seat } from "./state.ts";
import { viewOf } from "./views.ts";

const PLAYER = 0;

type MissionSetup = Pick<Header, "id" | "seed" | "secret" | "hostHash"> & {
  seedChosen: boolean;
  player: NewPlayer;
};

/** The match has no lobby and takes no claims, so nobody can change the mission's bots. */
export function missionPlan(
  game: Game,
  mission: Mission,
  { seedChosen, player, ...secrets }: MissionSetup,
): MatchPlan {
  const header: Header = {
    ...secrets,
    game: game.id,
    mission: { id: mission.id, bonuses: mission.bonuses },
    options: mission.options,
    settings: { seedChosen, liveView: "off", standIn: false, clock: null, claims: false },
  };
  const bots = mission.bots.map((level): SeatRequest => ({ kind: "bot", level }));
  const seats = [{ kind: "human" } as const, ...bots].map((request, seat) => ({
    ...request,
    team: mission.teams?.[seat],
  }));
  return { header, seats, players: [player], chat: false };
}

/** A draw is not a win. Neither is the lead in a match that its host ended early. */
export function hasWon({ ranks, reason, together }: Result, seats: Seat[]): boolean {
  const { team, resigned } = at(seats, PLAYER);
  if (ranks[PLAYER] !== 1 || reason === "ended" || resigned) return false;
  return (
    together === true || seats.every((other, seat) => other.team === team || ranks[seat] !== 1)
  );
}

/** The outcome follows from the stored result and the final state, so it needs no storage of its own. */
export function missionInfo(match: Match): MissionInfo | null {
  const { game, header, level, state } = match;
  if (!header.mission || !game.campaign) return null;
  const { id, bonuses } = header.mission;
  const number = missionWithId(game.campaign, id)?.number;
  if (number === undefined) return null;
  if (!state.result) return { id, number, bonuses, outcome: null };
  const measures = game.campaign.measure(viewOf(match, seated(PLAYER)), level);
  const won = hasWon(state.result, state.seats);
  const met = bonuses.map((target) => won && isMet(target, measures));
  const stars = [won, ...met].filter(Boolean).length;
  return { id, number, bonuses, outcome: { stars, met, score: measures.score } };
}

import type { Game } from "../sdk/game/contract.ts";
import { type Mission, missionWithId } from "../sdk/game/missions.ts";
import { problem } from "./problems.ts";

export function gameNamed(games: Game[], id: string): Game {
  const game = games.find((listed) => listed.id === id);
  if (game) return game;
  throw problem("unknown_game", { game: id, games: games.map((listed) => listed.id).join(", ") });
}

export function missionNamed({ campaign }: Game, id: string): Mission {
  const mission = campaign && missionWithId(campaign, id);
  if (mission) return mission;
  throw problem("unknown_mission", { mission: id });
}

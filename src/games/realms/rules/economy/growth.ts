// A castle grows by a tier, and its owner takes a reward if the edition has any.
import { within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { addSoldier, changeCastle, freeLandAt } from "../holdings.ts";
import { reveal } from "../map/sight.ts";
import { updateTerritory } from "../map/territory.ts";
import { nextTierOf, required } from "../tables/lookup.ts";
import type { CommandOf, Event, GameMap, Improvement, Reward, State } from "../types.ts";

/** A command that names no reward takes the first of those on offer. */
export function rewardOf(
  map: GameMap,
  { at: cell, reward }: CommandOf<"upgrade">,
): Reward | undefined {
  return reward ?? nextTierOf(map, at(map.castles, cell))?.rewards?.[0];
}

export function improve(state: State, cell: number, improvement: Improvement): void {
  const { improvements = [] } = at(state.castles, cell);
  changeCastle(state, cell, { improvements: [...improvements, improvement] });
}

function giveReward(
  state: State,
  seat: number,
  cell: number,
  reward: Reward,
  events: Event[],
): void {
  const { survey, purse } = required(state.figures.rewards);
  switch (reward) {
    case "survey":
      reveal(state, seat, within(state.size, cell, survey));
      break;
    case "purse":
      at(state.realms, seat).stars += purse;
      break;
    case "champion":
      addSoldier(
        state,
        required(freeLandAt(state, seat, cell)),
        { kind: "champion", owner: seat },
        events,
      );
      break;
    default:
      improve(state, cell, reward);
  }
}

export function upgrade(
  state: State,
  seat: number,
  command: CommandOf<"upgrade">,
  events: Event[],
): void {
  const { at: cell } = command;
  const castle = at(state.castles, cell);
  const reward = rewardOf(state, command);
  const points = (castle.points ?? 0) - required(nextTierOf(state, castle)).points;
  changeCastle(state, cell, { level: castle.level + 1, points });
  events.push({ type: "upgraded", at: cell, seat });
  if (reward) giveReward(state, seat, cell, reward, events);
  updateTerritory(state, events);
}

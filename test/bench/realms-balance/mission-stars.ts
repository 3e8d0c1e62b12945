// Prints how often `hard` earns each star of Realms' missions, in the player's seat:
// node test/bench/realms-balance/mission-stars.ts
import { parseArgs } from "node:util";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { missionInfo } from "../../../src/engine/match/missions.ts";
import { realms } from "../../../src/games/realms/index.ts";
import { missionAt } from "../../../src/sdk/game/missions.ts";
import { many } from "../../support/batches.ts";
import { table } from "../support/report.ts";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "50" },
    seed: { type: "string", default: "figures" },
    missions: { type: "string", default: "18" },
  },
});

function outcomeOf({ id, options, bots, bonuses }, seed) {
  const seats = ["hard", ...bots].map((difficulty) => ({ bot: realms.bots[difficulty] }));
  const local = new LocalMatch(realms, options, seats, seed);
  local.playOut();
  return missionInfo({
    ...local.current,
    header: { ...local.current.header, mission: { id, bonuses } },
  }).outcome;
}

const rows = many(Number(values.missions), (index) => {
  const mission = missionAt(realms.campaign, index + 1);
  const outcomes = many(Number(values.games), (map) => outcomeOf(mission, `${values.seed}:${map}`));
  const share = (stars) =>
    `${Math.round((100 * outcomes.filter((outcome) => outcome.stars >= stars).length) / outcomes.length)}%`;
  return {
    Mission: mission.number,
    Won: share(1),
    "Two stars or more": share(2),
    "Three stars": share(3),
  };
});
table("Stars that hard earns", rows);

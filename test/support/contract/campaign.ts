import { expect } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { botsOf } from "../../../src/engine/match/runner/bots.ts";
import { checkSetup } from "../../../src/engine/match/seats/lobby.ts";
import { isMet, missionAt, missionWithId } from "../../../src/sdk/game/missions.ts";
import { format } from "../../../src/sdk/game/text.ts";
import { seated } from "../../../src/sdk/game/viewers.ts";

const ENDLESS_MISSIONS = 10;

function checkMission(game, mission) {
  const { id, topic, options, bots, goal, guide = [], bonuses } = mission;
  expect(missionWithId(game.campaign, id), `only one mission has the id ${id}`).toEqual(mission);
  expect(bonuses.length).toBeLessThanOrEqual(2);
  expect(Object.keys(botsOf(game))).toEqual(expect.arrayContaining(bots));

  const keys = [
    "campaign.title",
    `campaign.${topic}`,
    `campaign.${topic}.about`,
    ...guide.map(({ text }) => `guide.${text}`),
    ...bonuses.map(
      (target) => `target.${target.measure}.${"atLeast" in target ? "atLeast" : "atMost"}`,
    ),
  ];
  expect(keys.filter((key) => !game.messages[key])).toEqual([]);
  expect(format(game.messages, goal, options), "the options fill in the goal").toMatch(/^[^{]+$/);

  const seats = [{}, ...bots.map(() => ({}))];
  const local = new LocalMatch(game, checkSetup(game, options, seats.length), seats, id);
  const measures = game.campaign.measure(local.view(seated(0)), local.level);
  const used = [...bonuses, ...guide.map(({ until }) => until)].map(({ measure }) => measure);
  expect(Object.keys(measures)).toEqual(expect.arrayContaining(["score", ...used]));
  if (guide[0]) expect(isMet(guide[0].until, measures), "the first step is shown").toBe(false);
}

export function checkCampaign(game) {
  const { missions, endless } = game.campaign;
  const taken = missions.filter(({ id }) => endless && Number(id) >= endless.firstId);
  expect(taken, "no listed mission has the id of an endless one").toEqual([]);
  for (let number = 1; number <= missions.length + ENDLESS_MISSIONS; number++) {
    const mission = missionAt(game.campaign, number);
    if (mission) checkMission(game, mission);
  }
}

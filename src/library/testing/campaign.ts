import assert from "node:assert/strict";
import { LocalMatch } from "../../engine/local-match.ts";
import { botsOf } from "../../engine/match/runner/bots.ts";
import { checkSetup } from "../../engine/match/seats/lobby.ts";
import type { Game } from "../../sdk/game/contract.ts";
import {
  type Campaign,
  isMet,
  type Mission,
  missionAt,
  missionWithId,
} from "../../sdk/game/missions.ts";
import { format, type Params } from "../../sdk/game/text.ts";
import { seated } from "../../sdk/game/viewers.ts";
import { assertHas } from "./assertions.ts";

const ENDLESS_MISSIONS = 10;

function checkMission(game: Game, campaign: Campaign, mission: Mission): void {
  const { id, topic, options, bots, goal, guide = [], bonuses } = mission;
  assert.deepEqual(missionWithId(campaign, id), mission, `Two missions have the id ${id}`);
  assert(bonuses.length <= 2, `${id} has more than two bonuses`);
  assertHas(botsOf(game), bots);

  const keys = [
    "campaign.title",
    `campaign.${topic}`,
    `campaign.${topic}.about`,
    ...guide.map(({ text }) => `guide.${text}`),
    ...bonuses.map(
      (target) => `target.${target.measure}.${"atLeast" in target ? "atLeast" : "atMost"}`,
    ),
  ];
  assertHas(game.messages, keys);
  assert.match(format(game.messages, goal, options as Params) ?? "", /^[^{]+$/);

  const seats = [{}, ...bots.map(() => ({}))];
  const local = new LocalMatch(game, checkSetup(game, options, seats.length), seats, id);
  const measures = campaign.measure(local.view(seated(0)), local.level);
  const used = [...bonuses, ...guide.map(({ until }) => until)].map(({ measure }) => measure);
  assertHas(measures, ["score", ...used]);
  if (guide[0]) assert(!isMet(guide[0].until, measures), `${id} skips the first step of its guide`);
}

export function checkCampaign(game: Game, campaign: Campaign): void {
  const { missions, endless } = campaign;
  const taken = missions.filter(({ id }) => endless && Number(id) >= endless.firstId);
  assert.deepEqual(taken, [], "A listed mission has the id of an endless one");
  for (let number = 1; number <= missions.length + ENDLESS_MISSIONS; number++) {
    const mission = missionAt(campaign, number);
    if (mission) checkMission(game, campaign, mission);
  }
}

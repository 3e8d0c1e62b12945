import type { Bot } from "../../../sdk/game/contract.ts";
import type { VillageTypes } from "../rules/types.ts";
import { type AttackPlan, commandArmy, intruder, newAttackPlan } from "./army.ts";
import { wantedPurchases } from "./priorities.ts";
import { type Style, situationOf } from "./situation.ts";
import { spend } from "./spending.ts";
import { assignWorkers } from "./workers.ts";

function bot(every: number, style: Style): Bot<VillageTypes> {
  return {
    every,
    decide({ view, level, seat, random, memory }) {
      if (!view.me || view.fell[seat] !== null) return { commands: [] };
      const situation = situationOf(level, view, view.me, style);
      const plan = (memory as AttackPlan | null) ?? newAttackPlan(situation, random);
      const wanted = wantedPurchases(situation, intruder(situation) !== undefined);
      const busy = new Set<number>();
      const commands = [
        ...spend(situation, wanted, busy),
        ...assignWorkers(situation, wanted, busy),
        ...commandArmy(situation, plan, random),
      ];
      return { commands, memory: plan };
    },
  };
}

export const bots = {
  easy: bot(8, { workers: 10, barracks: 1, towers: 0, invests: false, army: [8, 14] }),
  hard: bot(4, { workers: 26, barracks: 3, towers: 2, invests: true, army: [18, 36] }),
};

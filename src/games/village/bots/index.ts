import type { Bot } from "../../../sdk/game/contract.ts";
import type { VillageTypes } from "../rules/types.ts";
import { type AttackPlan, commandArmy, intruder, newAttackPlan } from "./army.ts";
import { wantedPurchases } from "./priorities.ts";
import { rememberEnemies } from "./recruiting.ts";
import { type Style, situationOf } from "./situation.ts";
import { spend } from "./spending.ts";
import { assignWorkers } from "./workers.ts";

interface Memory extends AttackPlan {
  /** This counts the enemy soldiers that the bot has lately seen, by kind. */
  enemies?: number[];
}

function bot(every: number, style: Style): Bot<VillageTypes> {
  return {
    every,
    decide({ view, level, seat, random, memory }) {
      if (!view.me || view.fell[seat] !== null) return { commands: [] };
      const situation = situationOf(level, view, view.me, style);
      const plan: Memory = (memory as Memory | null) ?? newAttackPlan(situation, random);
      plan.enemies = rememberEnemies(situation, plan.enemies);
      const wanted = wantedPurchases(situation, intruder(situation) !== undefined, plan.enemies);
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
  easy: bot(8, {
    workers: 10,
    barracks: 1,
    towers: 0,
    invests: false,
    army: [8, 14],
    limits: { ticksPerAge: 330, soldiersPerAge: 4, firstAttack: 240 },
  }),
  hard: bot(4, { workers: 26, barracks: 3, towers: 2, invests: true, army: [18, 36] }),
};

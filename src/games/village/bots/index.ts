import type { Bot } from "../../../sdk/game/contract.ts";
import type { VillageTypes } from "../rules/types.ts";
import { type Campaign, intruder, lead, newCampaign } from "./army.ts";
import { wishes } from "./priorities.ts";
import { type Style, survey } from "./situation.ts";
import { spend } from "./spending.ts";
import { assignWorkers } from "./workers.ts";

function bot(every: number, style: Style): Bot<VillageTypes> {
  return {
    every,
    decide({ view, level, seat, random, memory }) {
      if (!view.me || view.fell[seat] !== null) return { commands: [] };
      const seen = survey(level, view, view.me, style);
      const campaign = (memory as Campaign | null) ?? newCampaign(seen, random);
      const wanted = wishes(seen, intruder(seen) !== undefined);
      const busy = new Set<number>();
      const commands = [
        ...spend(seen, wanted, busy),
        ...assignWorkers(seen, wanted, busy),
        ...lead(seen, campaign, random),
      ];
      return { commands, memory: campaign };
    },
  };
}

export const bots = {
  easy: bot(8, { workers: 10, barracks: 1, towers: 0, thrifty: false, army: [8, 14] }),
  hard: bot(4, { workers: 26, barracks: 3, towers: 2, thrifty: true, army: [18, 36] }),
};

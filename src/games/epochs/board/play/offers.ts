// Lists what is worth doing in a tower right now. Each offer takes one tap. A standing order that is on hides its offers.
import { at } from "../../../../sdk/game/json.ts";
import { refusal } from "../../rules/commands/refusals.ts";
import { available, makeable } from "../../rules/economy/inventory.ts";
import { buildingsOf } from "../../rules/economy/towers.ts";
import {
  type Arm,
  type BuildingKind,
  DEFENCES,
  type Element,
  EPOCH,
  fullHp,
  INVENTIONS,
  type Invention,
  SHIELDS,
  WEAPONS,
} from "../../rules/figures.ts";
import { bestTroops, hostileArmies, threatsTo } from "../../rules/military/forces.ts";
import type { Command } from "../../rules/types.ts";
import { crewOf, moveMen, nextWorkplace, type Site, worthInventing, worthMining } from "./jobs.ts";

export type Offer = { commands: Command[] } & (
  | { kind: "invent" | "make" | "turrets" | "repair"; item: Invention }
  | { kind: "sally"; item: Arm }
  | { kind: "mine"; item: Element }
  | { kind: "build"; item: BuildingKind }
  | { kind: "withdraw"; item: "tower" }
);

/** The factory makes weapons for about this many men in one order. */
const BATCH_MEN = 60;

export function batchOf({ level }: Pick<Site, "level">, item: Invention): number {
  const { damage, crew } = level.figures.arms[item];
  if (damage === 0) return 1;
  return Math.ceil(
    (INVENTIONS[item].kind === "weapon" ? BATCH_MEN : 2 * level.figures.turretMen) / crew,
  );
}

function warOffers(site: Site): Offer[] {
  const { view, level, sector, tower } = site;
  const { inside, owner } = tower;
  const here = at(view.sectors, sector);
  const offers: Offer[] = [];
  const manning =
    !inside.duties.defend && threatsTo(view, sector, owner).length > 0
      ? moveMen(site, "idle", "turrets")
      : [];
  const [first] = manning;
  if (first?.type === "garrison")
    offers.push({ kind: "turrets", item: first.weapon, commands: manning });
  if (hostileArmies(view, here, owner).length > 0) {
    const troops = bestTroops(inside, inside.men >> 1, level);
    const item = WEAPONS.find((arm) => troops[arm]) ?? "unarmed";
    offers.push({
      kind: "sally",
      item,
      commands: [{ type: "deploy", sector, to: sector, troops }],
    });
  } else if (here.armies[owner])
    offers.push({ kind: "withdraw", item: "tower", commands: [{ type: "withdraw", sector }] });
  const [building] =
    buildingsOf(tower).find(([kind, { hp }]) => hp < fullHp(level.figures, kind, tower.epoch)) ??
    [];
  const shield = SHIELDS.find((name) => available(inside, name, level) > 0);
  if (building && shield && !inside.duties.defend)
    offers.push({
      kind: "repair",
      item: shield,
      commands: [{ type: "repair", sector, building, shield }],
    });
  return offers;
}

function researchOffers(site: Site, men: number): Offer[] {
  const { sector, tower } = site;
  const { inside } = tower;
  if (inside.duties.research) return [];
  const inventions = inside.research ? [] : worthInventing(site);
  const offers = inventions.map(
    (item): Offer => ({
      kind: "invent",
      item,
      commands: [{ type: "research", sector, invention: item, men }],
    }),
  );
  const elements = worthMining(site);
  const [item] = elements;
  if (item && !elements.some((element) => inside.miners[element]))
    offers.unshift({ kind: "mine", item, commands: moveMen(site, "idle", "mine") });
  return offers;
}

function workOffers(site: Site, men: number): Offer[] {
  const { level, sector, tower } = site;
  const { inside } = tower;
  const building = !inside.duties.build && !inside.construction && nextWorkplace(site);
  const canMake = (name: Invention): boolean =>
    INVENTIONS[name].epoch >= EPOCH.factory && makeable(inside, name, level) > 0;
  const isFree = !inside.duties.build && !inside.production;
  const defence = DEFENCES.find(canMake);
  const products = [
    isFree && WEAPONS.find(canMake),
    isFree && defence && !inside.items[defence] && defence,
    inside.production?.invention !== "nuke" && canMake("nuke") && "nuke",
  ] as const;
  const workers = Math.min(level.figures.factoryWorkers, men + (inside.production?.men ?? 0));
  const offers = products.flatMap((item): Offer[] =>
    item
      ? [
          {
            kind: "make",
            item,
            commands: [
              {
                type: "produce",
                sector,
                invention: item,
                count: batchOf(site, item),
                men: workers,
              },
            ],
          },
        ]
      : [],
  );
  if (building)
    offers.unshift({
      kind: "build",
      item: building,
      commands: [{ type: "build", sector, building, men }],
    });
  return offers;
}

export function offersOf(site: Site): Offer[] {
  const { view, level, tower } = site;
  const men = crewOf(tower);
  const offers = [
    ...warOffers(site),
    ...(men > 0 ? [...workOffers(site, men), ...researchOffers(site, men)] : []),
  ];
  return offers.filter(
    ({ commands: [first] }) => first && !refusal(view, tower.owner, first, level),
  );
}

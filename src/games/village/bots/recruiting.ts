// This module decides which soldiers, and which buildings for war, a bot wants.
import { at } from "../../../sdk/game/json.ts";
import { bonusAgainst, strongAgainst } from "../rules/damage.ts";
import { makersOf, total } from "../rules/economy/tree.ts";
import { hostile, kindOf, productions } from "../rules/units.ts";
import { isOpen, type Purchase, towards, towardsWithinAge, treeOf } from "./prerequisites.ts";
import { mostSoldiers, type Situation } from "./situation.ts";

/** The count of enemies that are out of sight shrinks by this factor with each decision. */
const FADING = 0.98;
/** An ordinary kind of soldier has the weight 1 in the army, and a siege weapon has this weight. */
const SIEGE_WEIGHT = 0.5;
/** A kind that counters every enemy that was seen has this much more weight. */
const COUNTER_WEIGHT = 3;
/** A kind is not hired while it is this many soldiers ahead of its share. */
const LEAD = 2;

/** Returns for each kind how many enemy soldiers the bot has lately seen at once. */
export function rememberEnemies({ level, view, me }: Situation, earlier: number[] = []): number[] {
  const inSight = level.economy.kinds.map(() => 0);
  for (const unit of Object.values(view.units)) {
    if (hostile(level, me.seat, unit.owner) && kindOf(level, unit).behaviour === "soldier")
      inSight[unit.kind] = at(inSight, unit.kind) + 1;
  }
  return inSight.map((count, kind) =>
    Math.max(count, Math.floor((earlier[kind] ?? 0) * FADING * 100) / 100),
  );
}

/** A kind weighs more the more of the enemies it counters, and less the more of them counter it. */
function weightOf({ level }: Situation, enemies: number[], kind: number): number {
  const soldier = kindOf(level, { kind });
  const share = (test: (enemy: number) => boolean): number =>
    total(enemies.filter((_, enemy) => test(enemy))) / (total(enemies) + 1);
  if (strongAgainst(soldier).includes("buildings")) return SIEGE_WEIGHT;
  const countered = share((enemy) => bonusAgainst(level, soldier, enemy) > 0);
  const countering = share(
    (enemy) => bonusAgainst(level, kindOf(level, { kind: enemy }), kind) > 0,
  );
  return (1 + COUNTER_WEIGHT * countered) / (1 + COUNTER_WEIGHT * countering);
}

export function soldierPurchases(situation: Situation, enemies: number[]): Purchase[] {
  const { level, planned, style, own } = situation;
  const { soldiers, ages } = treeOf(level);
  const army = total(soldiers.map((kind) => at(planned, kind)));
  if (army >= mostSoldiers(situation)) return [];
  const weights = planned.map((_, kind) => weightOf(situation, enemies, kind));
  const filled = (kind: number): number => at(planned, kind) / at(weights, kind);
  const open = soldiers.filter((kind) => isOpen(situation, kind));
  open.sort((a, b) => filled(a) - filled(b));
  const [scarcest] = open;
  if (scarcest === undefined) return towards(situation, soldiers[0]);
  // Where no kind counters another, the mix does not matter, and any idle building may hire.
  const mixMatters = soldiers.some((kind) => kindOf(level, { kind }).bonuses.length > 0);
  const purchases: Purchase[] = open
    .filter(
      (kind) => !mixMatters || at(planned, kind) <= filled(scarcest) * at(weights, kind) + LEAD,
    )
    .map((kind) => ({ kind }));
  const trainers = makersOf(level.economy, scarcest);
  const allBusy = own.every((one) => !trainers.includes(one.kind) || productions(one).length > 0);
  if (allBusy && total(trainers.map((kind) => at(planned, kind))) < style.barracks)
    purchases.push(...towards(situation, trainers[0]));
  const locked = soldiers.find((kind) => !open.includes(kind));
  const next = towardsWithinAge(situation, locked);
  // In an economy with ages, the age sets the pace, and the bot builds at once what it opens.
  if (ages.length > 0) return [...next, ...purchases];
  return style.invests ? [...purchases, ...next] : purchases;
}

export function towerPurchases(situation: Situation): Purchase[] {
  const { level, planned, style } = situation;
  const { reachable, soldiers } = treeOf(level);
  const count = (kinds: number[]): number => total(kinds.map((kind) => at(planned, kind)));
  const kinds = reachable.filter((kind) => kindOf(level, { kind }).behaviour === "tower");
  const due = count(kinds) < style.towers && count(soldiers) >= style.army[0] / 2;
  return due ? towardsWithinAge(situation, kinds[0]) : [];
}

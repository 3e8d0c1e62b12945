// A bot's soldiers defend, gather, and attack when there are enough of them.

import { column, distance, row } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { square } from "../../../sdk/game/math.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { total } from "../rules/economy/tree.ts";
import { MOST_UNITS } from "../rules/figures.ts";
import type { Command, SeenUnit } from "../rules/types.ts";
import { allied, hostile, kindOf } from "../rules/units.ts";
import { treeOf } from "./prerequisites.ts";
import { mostSoldiers, type OwnUnit, type Situation } from "./situation.ts";

export interface AttackPlan {
  /** The bot waits for this many soldiers before it attacks. */
  muster: number;
  attacking: boolean;
}

const HOME_RADIUS = 11;
/** An attack is called off when this share of it is left. */
const RETREAT_SHARE = 0.3;
/** This many ticks before the limit, the bot attacks with whatever soldiers it has. */
const FINAL_ATTACK_TICKS = 240;

export function newAttackPlan({ style }: Situation, random: Random): AttackPlan {
  return { muster: random.int(...style.army), attacking: false };
}

/**
 * Returns the nearest armed enemy if it is near the home of the bot or of an ally. In `defence`, any that is in sight
 * counts.
 */
export function intruder({ level, view, me, home }: Situation): SeenUnit | undefined {
  const foes = Object.values(view.units).filter(
    (unit) => hostile(level, me.seat, unit.owner) && kindOf(level, unit).attack > 0,
  );
  const homes = level.homes.filter(
    (_, seat) => allied(level, me.seat, seat) && view.fell[seat] === null,
  );
  const isClose = (foe: SeenUnit): boolean =>
    level.mode === "defence" ||
    homes.some((cell) => distance(level.size, foe.at, cell) <= HOME_RADIUS);
  return leastBy(foes.filter(isClose), (foe) => distance(level.size, foe.at, home));
}

/**
 * Returns the nearest known root or unvisited home of a rival, and a random cell if there is none.
 */
function objective({ level, view, me }: Situation, army: OwnUnit[], random: Random): number {
  const from = at(army, 0).at;
  const roots = Object.values(view.landmarks).filter(
    (one) => kindOf(level, one).root && hostile(level, me.seat, one.owner),
  );
  const homes = level.homes.filter(
    (cell, seat) =>
      hostile(level, me.seat, seat) &&
      view.fell[seat] === null &&
      army.every((soldier) => distance(level.size, soldier.at, cell) > 1),
  );
  const goals = [...roots.map((root) => root.at), ...homes];
  const goal = leastBy(goals, (cell) => distance(level.size, cell, from));
  return goal ?? random.int(0, square(level.size) - 1);
}

function rallyPoint({ level: { size }, home }: Situation): number {
  const inwards = (place: number): number => (place < size / 2 ? 3 : -3);
  return home + inwards(column(size, home)) + size * inwards(row(size, home));
}

export function commandArmy(situation: Situation, plan: AttackPlan, random: Random): Command[] {
  const { level, view, me, own, planned, limits } = situation;
  const army = own.filter((unit) => kindOf(level, unit).behaviour === "soldier");
  if (army.length === 0 || level.mode === "prosperity") return [];
  const send = (type: "move" | "attack", cell: number, slack: number): Command[] => {
    const units = army
      .filter(({ orders: [order] = [], at: here }) => {
        const bound = order && "at" in order ? order.at : order?.type === "move" ? order.to : here;
        return distance(level.size, bound ?? here, cell) > slack;
      })
      .map(({ id }) => id);
    if (units.length === 0) return [];
    return [type === "move" ? { type, units, to: cell } : { type, units, at: cell }];
  };

  const progress = (at(view.ages, me.seat) + 1) / (treeOf(level).ages.length + 1);
  const muster = Math.min(plan.muster * progress, mostSoldiers(situation));
  const isReady = army.length >= muster && view.tick >= limits.firstAttack;
  const cannotWait =
    total(planned) >= MOST_UNITS - 1 || level.limit - view.tick < FINAL_ATTACK_TICKS;
  if (level.mode === "conquest" && (isReady || cannotWait)) plan.attacking = true;
  else if (plan.attacking && army.length < muster * RETREAT_SHARE)
    Object.assign(plan, newAttackPlan(situation, random));

  const foe = intruder(situation);
  if (foe) return send("attack", foe.at, 2);
  if (plan.attacking) return send("attack", objective(situation, army, random), 1);
  return send("move", rallyPoint(situation), 4);
}

// Chooses the rest of a turn by playing the proposed routes and shots out.
import { leastBy } from "../../../sdk/game/order.ts";
import type { Level, View, Weapon } from "../rules/types.ts";
import { HANDLING } from "../rules/weapons/kinds.ts";
import { turnOf } from "../rules/world.ts";
import { approach, escapeFrom, retreatsFrom, riskAt, routesFrom } from "./positions.ts";
import { proposeShots } from "./shots.ts";
import { extended, type Trial, trialFrom, worthOf } from "./trial.ts";

export interface Repertoire {
  weapons: readonly Weapon[];
  /** It considers this many of the nearest rivals. */
  targets: number;
  /** It looks for better ground and for crates in every turn. Otherwise it walks only when it has no shot. */
  roams: boolean;
}

export interface Plan {
  trial: Trial;
  /** This is the id of the worm that the plan shoots at, or null. */
  target: number | null;
  worth: number;
}

/** A shot that gains fewer HP than this counts as a miss. */
const POOR_SHOT = 8;
/** A move must gain this many HP to be worth the others' wait. */
const MOVE_COST = 2;

/** Returns the ways in which a turn can end after a weapon was used. */
function completions(trial: Trial, level: Level): Trial[] {
  const last = trial.commands.at(-1);
  if (trial.isOver || last?.type !== "fire") return [trial];
  if (HANDLING[last.weapon].next === "retreat") return retreatsFrom(trial, level);
  // The second shot is aimed afresh once the first has landed, so this one only estimates its worth.
  return [{ ...(extended(trial, level, last) ?? trial), commands: trial.commands }];
}

export function planTurn(view: View, level: Level, { weapons, targets, roams }: Repertoire): Plan {
  const { seat, worm, used } = turnOf(view);
  const before = worthOf(view, seat);
  const planOf = (trial: Trial, target: number | null): Plan => {
    const me = trial.world.worms[worm];
    const risk = roams && me ? riskAt(view, level, trial.world, me) : 0;
    const cost = risk + MOVE_COST * (trial.commands.length - 1);
    return { trial, target, worth: worthOf(trial.world, seat) - before - cost };
  };
  const shotsFrom = (position: Trial, count: number): Plan[] =>
    proposeShots(position.world, level, weapons, count).flatMap(({ shot, target }) => {
      const fired = extended(position, level, shot);
      return fired ? completions(fired, level).map((trial) => planOf(trial, target.id)) : [];
    });
  const bestOf = (plans: Plan[]): Plan | undefined => leastBy(plans, ({ worth }) => -worth);

  const start = trialFrom(view);
  const isRetreating = used !== null && HANDLING[used].next === "retreat";
  const plans = isRetreating
    ? retreatsFrom(start, level).map((trial) => planOf(trial, null))
    : shotsFrom(start, targets);
  const hasShot = (bestOf(plans)?.worth ?? 0) >= POOR_SHOT;
  const nearer = hasShot || used ? start : approach(start, level);
  if (roams && !used) {
    plans.push(...routesFrom(start, level).flatMap((route) => shotsFrom(route, 1)));
    const escapes = escapeFrom(view, level).flatMap((one) => extended(start, level, one) ?? []);
    plans.push(...escapes.map((trial) => planOf(trial, null)));
  }
  const best = bestOf(plans);
  if (best && best.worth >= POOR_SHOT) return best;

  // With no good shot, the worm goes nearer and digs towards its rival, or at least does no harm.
  const pass = planOf(extended(nearer, level, { type: "endTurn" }) ?? nearer, null);
  const others = nearer === start ? plans : [...shotsFrom(nearer, 1), ...plans.filter(isEscape)];
  return bestOf([...others, pass]) ?? pass;
}

function isEscape({ target }: Plan): boolean {
  return target === null;
}

// Both bots read their situation from the view with these functions.
import type { BotInput } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { facing } from "../rules/actions/refusals.ts";
import { jumpOf } from "../rules/physics/ballistics.ts";
import { distanceBetween } from "../rules/physics/geometry.ts";
import { isInside } from "../rules/terrain/collision.ts";
import type { Disc, Level, Point, View, Worm, WormsTypes } from "../rules/types.ts";
import { all } from "../rules/world.ts";

export interface Situation {
  view: View;
  level: Level;
  me: Worm;
  worms: Worm[];
  /** The nearest enemy comes first. */
  enemies: Worm[];
  /** The bot has already made this many decisions in this turn. */
  decisions: number;
  /** The bot returns this memory with its decision. */
  memory: { turn: string; decisions: number };
}

export function situationOf({ view, level, memory }: BotInput<WormsTypes>): Situation {
  const me = at(view.worms, view.turn?.worm ?? 0);
  const worms = all(view, "worm");
  const enemies = worms
    .filter(({ seat }) => seat !== me.seat)
    .sort((a, b) => distanceBetween(a, me) - distanceBetween(b, me));
  const turn = `${view.round} ${me.id}`;
  const last = memory as Situation["memory"] | null;
  const decisions = last?.turn === turn ? last.decisions : 0;
  return { view, level, me, worms, enemies, decisions, memory: { turn, decisions: decisions + 1 } };
}

export function towards(from: Point, to: Point): number {
  return to.x > from.x ? 0 : Math.PI;
}

/** Returns where a jump at that heading ends, or null if it is impossible or leaves the world. */
export function safeLanding(level: Level, worm: Worm, heading: number): Disc | null {
  const jumper = facing(worm, heading);
  const end = jumper.ap > 0 ? jumpOf(level, jumper)?.end : null;
  return end && isInside(level, end) ? end : null;
}

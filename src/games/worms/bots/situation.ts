// What both bots read from a view.
import type { BotInput } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { facing } from "../rules/actions/refusals.ts";
import { jumpOf } from "../rules/physics/ballistics.ts";
import { between } from "../rules/physics/geometry.ts";
import { isInside } from "../rules/terrain/collision.ts";
import type { Disc, Level, Point, View, Worm, WormsTypes } from "../rules/types.ts";
import { all } from "../rules/world.ts";

export interface Field {
  view: View;
  level: Level;
  me: Worm;
  worms: Worm[];
  /** Nearest first. */
  enemies: Worm[];
  /** How many decisions the bot has already made in this turn. */
  decisions: number;
  /** To be returned with the decision. */
  memory: { turn: string; decisions: number };
}

export function fieldOf({ view, level, memory }: BotInput<WormsTypes>): Field {
  const me = at(view.worms, view.turn?.worm ?? 0);
  const worms = all(view, "worm");
  const enemies = worms
    .filter(({ seat }) => seat !== me.seat)
    .sort((a, b) => between(a, me) - between(b, me));
  const turn = `${view.round} ${me.id}`;
  const last = memory as Field["memory"] | null;
  const decisions = last?.turn === turn ? last.decisions : 0;
  return { view, level, me, worms, enemies, decisions, memory: { turn, decisions: decisions + 1 } };
}

export function towards(from: Point, to: Point): number {
  return to.x > from.x ? 0 : Math.PI;
}

/** Where a jump at that heading ends, if it can be made and ends inside the world. */
export function safeLanding(level: Level, worm: Worm, heading: number): Disc | null {
  const jumper = facing(worm, heading);
  const end = jumper.ap > 0 ? jumpOf(level, jumper)?.end : null;
  return end && isInside(level, end) ? end : null;
}

import { SPELL, WEAPONS } from "../figures.ts";
import type { Bodies, Body, Kind, Spell } from "../types.ts";
import { everything, remove } from "../world.ts";
import { type ActionContext, applyFood, applyHit, changeHp } from "./effects.ts";

interface SpellRule {
  spell: Spell;
  fits(a: Body, b: Body): boolean;
  cast(context: ActionContext, a: Body, b: Body): void;
}

function spellRule<A extends Kind, B extends Kind>(
  spell: Spell,
  [first, second]: [A, B],
  cast: (context: ActionContext, a: Bodies[A], b: Bodies[B]) => void,
  when: (a: Bodies[A], b: Bodies[B]) => boolean = () => true,
): SpellRule {
  return {
    spell,
    fits: (a, b) => a.kind === first && b.kind === second && when(a as Bodies[A], b as Bodies[B]),
    cast: (context, a, b) => cast(context, a as Bodies[A], b as Bodies[B]),
  };
}

/** The first spell that fits a pair, in either order, is cast. */
const SPELLS: SpellRule[] = [
  spellRule(
    "share",
    ["worm", "worm"],
    (context, a, b) => {
      const half = Math.floor((a.hp + b.hp) / 2);
      for (const worm of [a, b]) changeHp(context, worm, half - worm.hp, "spell");
    },
    (a, b) => a.seat === b.seat,
  ),
  spellRule(
    "give",
    ["worm", "worm"],
    (context, large, small) => {
      const gift = Math.min(SPELL.gift, large.hp);
      changeHp(context, large, -gift, "spell");
      changeHp(context, small, gift, "spell");
    },
    (large, small) => large.radius >= small.radius,
  ),
  spellRule("feed", ["worm", "food"], applyFood),
  spellRule("strike", ["worm", "projectile"], (context, worm, projectile) => {
    applyHit(context, worm, projectile);
    projectile.hp = context.random.pick(WEAPONS[projectile.weapon].hp);
  }),
  spellRule("flip", ["food", "food"], (_, ...portions) => {
    for (const portion of portions) portion.poisoned = !portion.poisoned;
  }),
  spellRule("destroy", ["food", "projectile"], ({ state }, ...both) => {
    for (const body of both) remove(state, body);
  }),
  spellRule("charge", ["projectile", "projectile"], (_, ...both) => {
    for (const one of both)
      one.hp = Math.min(one.hp + SPELL.charge, Math.max(...WEAPONS[one.weapon].hp));
  }),
];

export function castOn(context: ActionContext, one: Body, other: Body): void {
  for (const { spell, fits, cast } of SPELLS) {
    const [a, b] = fits(one, other) ? [one, other] : [other, one];
    if (!fits(a, b)) continue;
    context.events.push({
      type: "spell",
      spell,
      between: [
        { x: a.x, y: a.y },
        { x: b.x, y: b.y },
      ],
    });
    cast(context, a, b);
    return;
  }
}

export function callWizard(context: ActionContext): void {
  const [one, other] = context.random.shuffled(everything(context.state));
  context.state.turn.wizard = false;
  if (one && other) castOn(context, one, other);
}

import { SPELL, WEAPONS } from "../figures.ts";
import type { Bodies, Body, Kind, Spell } from "../types.ts";
import { everything, remove } from "../world.ts";
import { changeHp, digest, type Play, strike } from "./effects.ts";

interface Row {
  spell: Spell;
  fits(a: Body, b: Body): boolean;
  cast(play: Play, a: Body, b: Body): void;
}

function row<A extends Kind, B extends Kind>(
  spell: Spell,
  [first, second]: [A, B],
  cast: (play: Play, a: Bodies[A], b: Bodies[B]) => void,
  when: (a: Bodies[A], b: Bodies[B]) => boolean = () => true,
): Row {
  return {
    spell,
    fits: (a, b) => a.kind === first && b.kind === second && when(a as Bodies[A], b as Bodies[B]),
    cast: (play, a, b) => cast(play, a as Bodies[A], b as Bodies[B]),
  };
}

/** The first row that fits a pair, in either order, is cast. */
const SPELLS: Row[] = [
  row(
    "share",
    ["worm", "worm"],
    (play, a, b) => {
      const half = Math.floor((a.hp + b.hp) / 2);
      for (const worm of [a, b]) changeHp(play, worm, half - worm.hp, "spell");
    },
    (a, b) => a.seat === b.seat,
  ),
  row(
    "give",
    ["worm", "worm"],
    (play, large, small) => {
      const gift = Math.min(SPELL.gift, large.hp);
      changeHp(play, large, -gift, "spell");
      changeHp(play, small, gift, "spell");
    },
    (large, small) => large.radius >= small.radius,
  ),
  row("feed", ["worm", "food"], digest),
  row("strike", ["worm", "projectile"], (play, worm, projectile) => {
    strike(play, worm, projectile);
    projectile.hp = play.random.pick(WEAPONS[projectile.weapon].hp);
  }),
  row("flip", ["food", "food"], (_, ...portions) => {
    for (const portion of portions) portion.poisoned = !portion.poisoned;
  }),
  row("destroy", ["food", "projectile"], ({ state }, ...both) => {
    for (const body of both) remove(state, body);
  }),
  row("charge", ["projectile", "projectile"], (_, ...both) => {
    for (const one of both)
      one.hp = Math.min(one.hp + SPELL.charge, Math.max(...WEAPONS[one.weapon].hp));
  }),
];

export function castOn(play: Play, one: Body, other: Body): void {
  for (const { spell, fits, cast } of SPELLS) {
    const [a, b] = fits(one, other) ? [one, other] : [other, one];
    if (!fits(a, b)) continue;
    play.events.push({
      type: "spell",
      spell,
      between: [
        { x: a.x, y: a.y },
        { x: b.x, y: b.y },
      ],
    });
    cast(play, a, b);
    return;
  }
}

export function callWizard(play: Play): void {
  const [one, other] = play.random.shuffled(everything(play.state));
  play.state.turn.wizard = false;
  if (one && other) castOn(play, one, other);
}

import { entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { KEPT_HOME } from "../../rules/commands/standing-orders.ts";
import type { Figures } from "../../rules/figures.ts";
import { siegeDamage } from "../../rules/military/combat.ts";
import { areFoes, isContested, siegeStrength, threatsTo } from "../../rules/military/forces.ts";
import type { View } from "../../rules/types.ts";

const DANGERS = ["missile", "attacked", "approached"] as const;
const URGENCY = [...DANGERS, "failing", "barren", "fighting", "besieging"] as const;

export interface Alert {
  sector: number;
  kind: (typeof URGENCY)[number];
}

function alertIn(view: View, figures: Figures, sector: number, seat: number): Alert["kind"] | null {
  const here = at(view.sectors, sector);
  const { tower, armies } = here;
  const isHome = tower?.owner === seat;
  if (!isHome && !armies[seat]) return null;
  if (Object.values(view.missiles).some(({ to }) => to === sector)) return "missile";
  if (tower && areFoes(view, seat, tower.owner)) {
    const attack = entries(armies)
      .filter(([other]) => areFoes(view, other, tower.owner))
      .reduce((sum, [, troops]) => sum + siegeStrength(figures, troops), 0);
    return siegeDamage(figures, attack, tower) === 0 ? "failing" : "besieging";
  }
  if (isContested(view, here, seat)) return isHome ? "attacked" : "fighting";
  if (threatsTo(view, sector, seat).length > 0) return "approached";
  return isHome && (tower.inside?.men ?? KEPT_HOME) < KEPT_HOME ? "barren" : null;
}

/** The map outlines the sectors of these alerts. */
export function isDanger({ kind }: Alert): boolean {
  return DANGERS.some((danger) => danger === kind);
}

/** Returns what needs watching among the viewer's towers and armies, with the most urgent first. */
export function alertsOf(view: View, figures: Figures): Alert[] {
  const { seat } = view;
  if (seat === null) return [];
  const alerts = [...view.sectors.keys()].flatMap((sector): Alert[] => {
    const kind = alertIn(view, figures, sector, seat);
    return kind ? [{ sector, kind }] : [];
  });
  return alerts.sort((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind));
}

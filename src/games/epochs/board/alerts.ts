import { isContested, threatsTo } from "../rules/military/forces.ts";
import type { View } from "../rules/types.ts";

const URGENCY = ["missile", "attacked", "approached", "fighting"] as const;

export interface Alert {
  sector: number;
  kind: (typeof URGENCY)[number];
}

/**
 * Returns the dangers to the viewer's towers and to its armies on open land, with the most urgent
 * first.
 */
export function alertsOf(view: View): Alert[] {
  const { seat } = view;
  if (seat === null) return [];
  const alerts = view.sectors.flatMap((here, sector): Alert[] => {
    if (!(here.tower ? here.tower.owner === seat : here.armies[seat])) return [];
    if (Object.values(view.missiles).some(({ to }) => to === sector))
      return [{ sector, kind: "missile" }];
    if (isContested(view, here, seat))
      return [{ sector, kind: here.tower ? "attacked" : "fighting" }];
    return threatsTo(view, sector, seat).length > 0 ? [{ sector, kind: "approached" }] : [];
  });
  return alerts.sort((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind));
}

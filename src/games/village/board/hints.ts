// Chooses the hint at the bottom of the map, which leads a new player through the first steps.

import { at } from "../../../sdk/game/json.ts";
import { STARTING_WORKERS } from "../rules/economy/tree.ts";
import { nearestDeposit } from "../rules/map/deposits.ts";
import type { Level, View } from "../rules/types.ts";
import { kindOf, ownedBy, productions } from "../rules/units.ts";
import type { Controls } from "./controls.ts";
import { nameOf, rootName } from "./describe.ts";
import type { Props } from "./types.ts";

/** Tutorial hints are shown for this many ticks. */
const TUTORIAL_TICKS = 180;

function firstStep(level: Level, view: View): "select" | "hire" | "build" | null {
  if (!view.me || view.tick > TUTORIAL_TICKS) return null;
  const own = ownedBy(view.units, view.me.seat);
  const workers = own.filter((unit) => kindOf(level, unit).harvests.length > 0);
  if (workers.length === 0) return null;
  if (workers.every(({ orders }) => orders?.length === 0)) return "select";
  const roots = own.filter((unit) => kindOf(level, unit).root);
  const hiring = roots.some((root) => productions(root).length > 0);
  if (workers.length <= STARTING_WORKERS && !hiring) return "hire";
  const building = workers.some((worker) => productions(worker).length > 0);
  return !building && own.length === workers.length + roots.length ? "build" : null;
}

/** Returns the hint's sentence and the cell that it refers to. */
export function hintFor({ level, say }: Props, view: View, controls: Controls): [string?, number?] {
  const { placing, toggles, selected } = controls;
  if (placing) return [say("hint.place", { unit: nameOf(kindOf(level, placing), say) })];
  if (toggles.rally) return [say("hint.rally")];
  if (toggles.box) return [say("hint.box")];
  const short = level.economy.resources.find((_, resource) => view.me?.short[resource]);
  if (short) return [say("hint.short", { resource: nameOf(short, say) })];

  const step = firstStep(level, view);
  const unit = view.units[selected[0] ?? 0];
  const kind = unit && kindOf(level, unit);
  const resource = kind?.harvests[0];
  if (unit && resource !== undefined && step === "select")
    return [say("hint.harvest"), nearestDeposit(level, view.deposits, resource, unit.at)];
  if (kind?.behaviour === "soldier" && unit?.orders?.length === 0 && level.mode !== "prosperity")
    return [say("hint.attack")];
  if (step === "hire" && view.me && !kind?.root)
    return [say("hint.hire", { root: rootName(level, say) }), at(level.homes, view.me.seat)];
  if (step === "select" || (step === "build" && kind?.behaviour !== "worker"))
    return [say(`hint.${step}`)];
  return [];
}

// This module finds the faults that concern an economy as a whole.
import { at } from "../../../../sdk/game/json.ts";
import { makersOf, startingKinds, unlockSteps, walks } from "./tree.ts";
import type { Economy, Reporter } from "./types.ts";

/** Finds each cycle of prerequisites that passes through nothing that a seat starts with. */
function cycles(economy: Economy): number[][] {
  const settled = new Set(startingKinds(economy));
  const found: number[][] = [];
  const visit = (kind: number, trail: number[]): void => {
    if (trail.includes(kind)) found.push([...trail.slice(trail.indexOf(kind)), kind]);
    else if (!settled.has(kind)) {
      for (const need of at(economy.kinds, kind).requires) visit(need.kind, [...trail, kind]);
      settled.add(kind);
    }
  };
  for (const kind of economy.kinds.keys()) visit(kind, []);
  return found;
}

/** `lines` holds the line on which each kind is defined. */
export function validateEconomy(economy: Economy, lines: number[], { warn, fail }: Reporter): void {
  const { kinds, resources } = economy;
  if (!kinds.some(({ root }) => root)) {
    fail(lines[0] ?? 1, "no_root");
    return;
  }
  const loops = cycles(economy);
  for (const loop of loops) {
    const chain = loop.map((kind) => at(kinds, kind).name).join(" → ");
    fail(at(lines, at(loop, 0)), "cycle", { chain });
  }
  if (loops.length > 0) return;

  const reachable = new Set(unlockSteps(economy).flat());
  const rates = kinds.flatMap((kind) => (kind.collects || kind.root ? kind.yields : []));
  for (const [index, kind] of kinds.entries()) {
    const line = at(lines, index);
    const { name } = kind;
    if (!reachable.has(index))
      warn(line, makersOf(economy, index).length > 0 ? "unreachable" : "never_made", { name });
    if (!walks(kind) && !kind.collects && !kind.root && kind.yields.length > 0)
      warn(line, "no_collector", { name });
    for (const resource of kind.harvests) {
      if (![...rates, ...kind.yields].some((rate) => rate.resource === resource))
        warn(line, "no_yield", { name, resource: at(resources, resource).name });
    }
  }
}

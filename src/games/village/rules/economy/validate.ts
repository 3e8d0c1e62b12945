// This module finds the faults that concern an economy as a whole.
import { at } from "../../../../sdk/game/json.ts";
import { hasHouses, makersOf, startingKinds, total, unlockSteps, walks } from "./tree.ts";
import type { Economy, Reporter } from "./types.ts";
import { IMPROVABLE } from "./vocabulary.ts";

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

/** Warns of an improvement or a bonus that can never have an effect. */
function checkEffects(
  { kinds, resources }: Economy,
  index: number,
  line: number,
  { warn }: Reporter,
): void {
  const { name, behaviour, improves, bonuses, attack } = at(kinds, index);
  if (bonuses.length > 0 && attack === 0) warn(line, "bonus_unarmed", { name });
  if (!improves) {
    const isRequired = kinds.some(({ requires }) => requires.some(({ kind }) => kind === index));
    if (behaviour === "upgrade" && !isRequired) warn(line, "no_effect", { name });
    return;
  }
  const added = total([...IMPROVABLE.map((figure) => improves[figure]), ...improves.yields]);
  if (improves.kinds.length === 0 || added === 0) {
    warn(line, "no_effect", { name });
    return;
  }
  const gathered = improves.kinds.flatMap((kind) => {
    const { harvests, outputs } = at(kinds, kind);
    return [...harvests, ...outputs.map(({ resource }) => resource)];
  });
  for (const [resource, amount] of improves.yields.entries()) {
    if (amount > 0 && !gathered.includes(resource))
      warn(line, "unused_yield", { name, resource: at(resources, resource).name });
  }
}

/** Checks whether the starting units fill all the room that a seat can ever have. */
function lacksRoom(economy: Economy): boolean {
  const start = startingKinds(economy).map((kind) => at(economy.kinds, kind));
  const canAddRoom = economy.kinds.some(
    (kind, index) => kind.houses > 0 && !walks(kind) && makersOf(economy, index).length > 0,
  );
  const room = total(start.map(({ houses }) => houses));
  return hasHouses(economy) && !canAddRoom && room <= start.filter(walks).length;
}

/** `lines` holds the line on which each kind is defined. */
export function validateEconomy(economy: Economy, lines: number[], reporter: Reporter): void {
  const { warn, fail } = reporter;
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

  if (lacksRoom(economy))
    warn(
      at(
        lines,
        kinds.findIndex(({ houses }) => houses > 0),
      ),
      "no_room",
    );
  const reachable = new Set(unlockSteps(economy).flat());
  const rates = kinds.flatMap((kind) => (kind.collects || kind.root ? kind.yields : []));
  for (const [index, kind] of kinds.entries()) {
    const line = at(lines, index);
    const { name } = kind;
    if (!reachable.has(index))
      warn(line, makersOf(economy, index).length > 0 ? "unreachable" : "never_made", { name });
    if (!walks(kind) && !kind.collects && !kind.root && kind.yields.length > 0)
      warn(line, "no_collector", { name });
    checkEffects(economy, index, line, reporter);
    for (const resource of kind.harvests) {
      if (![...rates, ...kind.yields].some((rate) => rate.resource === resource))
        warn(line, "no_yield", { name, resource: at(resources, resource).name });
    }
  }
}

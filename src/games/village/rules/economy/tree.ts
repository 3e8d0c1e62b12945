// These functions answer questions about an economy's dependency tree.
import type { Economy, Kind } from "./types.ts";

export const STARTING_WORKERS = 3;

export function walks({ behaviour }: Pick<Kind, "behaviour">): boolean {
  return behaviour === "worker" || behaviour === "soldier";
}

/** An age or an upgrade is researched once by each seat, and never stands on the map. */
export function isResearch({ behaviour }: Pick<Kind, "behaviour">): boolean {
  return behaviour === "age" || behaviour === "upgrade";
}

export function isBuilding(kind: Pick<Kind, "behaviour">): boolean {
  return !walks(kind) && !isResearch(kind);
}

/** An economy limits the population only if some kind gives room. */
export function hasHouses({ kinds }: Economy): boolean {
  return kinds.some(({ houses }) => houses > 0);
}

export function kindsWhere({ kinds }: Economy, test: (kind: Kind) => boolean): number[] {
  return kinds.flatMap((kind, index) => (test(kind) ? index : []));
}

/** Lists the kind of each unit that a seat starts with. */
export function startingKinds(economy: Economy): number[] {
  const worker = economy.kinds.findIndex(({ behaviour }) => behaviour === "worker");
  const workers = worker < 0 ? [] : Array<number>(STARTING_WORKERS).fill(worker);
  return [...kindsWhere(economy, ({ root }) => root), ...workers];
}

export function makersOf(economy: Economy, kind: number): number[] {
  return kindsWhere(economy, ({ makes }) => makes.some((recipe) => recipe.kind === kind));
}

/**
 * Groups the kinds that a seat can come to own by the step that unlocks them. The first step is
 * what it starts with.
 */
export function unlockSteps(economy: Economy): number[][] {
  const owned = new Set(startingKinds(economy));
  const steps = [[...owned]];
  for (;;) {
    const next = [...economy.kinds.entries()]
      .filter(
        ([kind, { requires }]) => !owned.has(kind) && requires.every((r) => owned.has(r.kind)),
      )
      .map(([kind]) => kind)
      .filter((kind) => makersOf(economy, kind).some((maker) => owned.has(maker)));
    if (next.length === 0) return steps;
    for (const kind of next) owned.add(kind);
    steps.push(next);
  }
}

/** Lists the kinds of soldier that a seat can come to own, the earliest first. */
export function soldierKinds(economy: Economy): number[] {
  return unlockSteps(economy)
    .flat()
    .filter(
      (kind) => economy.kinds[kind]?.behaviour === "soldier" && economy.kinds[kind].attack > 0,
    );
}

/** Lists the ages that a seat can research, the earliest first. */
export function ageKinds(economy: Economy): number[] {
  return unlockSteps(economy)
    .flat()
    .filter((kind) => economy.kinds[kind]?.behaviour === "age");
}

/** Lists the resources that lie on the map. */
export function harvestable({ resources, kinds }: Economy): number[] {
  return [...resources.keys()].filter((one) =>
    kinds.some(({ harvests }) => harvests.includes(one)),
  );
}

export function total(amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

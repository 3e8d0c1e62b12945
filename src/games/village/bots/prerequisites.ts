// This module finds the next step through the dependency tree toward a kind that a bot wants.
import { at } from "../../../sdk/game/json.ts";
import { ageKinds, makersOf, soldierKinds, unlockSteps } from "../rules/economy/tree.ts";
import type { Level } from "../rules/types.ts";
import { kindOf } from "../rules/units.ts";
import type { Situation } from "./situation.ts";

export interface Purchase {
  kind: number;
  /** The building should stand near this cell. By default it stands near the bot's home. */
  near?: number;
}

/** The lists of kinds are in the order in which a seat can unlock them. */
interface Tree {
  reachable: number[];
  soldiers: number[];
  ages: number[];
}

const treeByLevel = new WeakMap<Level, Tree>();

export function treeOf(level: Level): Tree {
  const tree = treeByLevel.get(level) ?? {
    reachable: unlockSteps(level.economy).flat(),
    soldiers: soldierKinds(level.economy),
    ages: ageKinds(level.economy),
  };
  treeByLevel.set(level, tree);
  return tree;
}

export function isOpen({ level, owned }: Situation, kind: number): boolean {
  return (
    kindOf(level, { kind }).requires.every((need) => at(owned, need.kind) >= need.count) &&
    makersOf(level.economy, kind).some((maker) => at(owned, maker) > 0)
  );
}

/**
 * Returns `kind` if it can be ordered, and otherwise its first missing prerequisite that is not on
 * order.
 */
function stepTowards(
  situation: Situation,
  kind: number,
  tried = new Set<number>(),
): number | undefined {
  const { level, planned } = situation;
  if (isOpen(situation, kind)) return kind;
  if (tried.has(kind)) return undefined;
  tried.add(kind);
  const makers = makersOf(level.economy, kind);
  const lacking = kindOf(level, { kind })
    .requires.filter((need) => at(planned, need.kind) < need.count)
    .map((need) => need.kind);
  if (!makers.some((maker) => at(planned, maker) > 0)) lacking.push(...makers);
  for (const need of lacking) {
    const step = stepTowards(situation, need, tried);
    if (step !== undefined) return step;
  }
  return undefined;
}

export function towards(situation: Situation, kind: number | undefined, near?: number): Purchase[] {
  const step = kind === undefined ? undefined : stepTowards(situation, kind);
  return step === undefined ? [] : [{ kind: step, near: step === kind ? near : undefined }];
}

/** Does the same as `towards`, but leaves it to `agePurchases` when to research an age. */
export function towardsWithinAge(
  situation: Situation,
  kind: number | undefined,
  near?: number,
): Purchase[] {
  return towards(situation, kind, near).filter(
    (step) => kindOf(situation.level, step).behaviour !== "age",
  );
}

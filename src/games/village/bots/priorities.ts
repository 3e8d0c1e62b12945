// What a bot would like next, the most pressing first.
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { kindsWhere, makersOf, soldierKinds, tiers, total } from "../rules/economy/tree.ts";
import type { Kind } from "../rules/economy/types.ts";
import { MOST_UNITS } from "../rules/figures.ts";
import { collectorsAmong, perTick, rateAt } from "../rules/map/deposits.ts";
import type { Level } from "../rules/types.ts";
import { kindOf, productions } from "../rules/units.ts";
import type { Survey } from "./situation.ts";

export interface Wish {
  kind: number;
  /** Where a building is wanted, if not at home. */
  near?: number;
}

/** A surplus that it keeps in whatever its units live on, and a store that makes one needless. */
const MARGIN = { flow: 3, stock: 600 };
/** Workers on a deposit that make a collector worth its price. */
const BUSY = 3;
/** With these shares of its workers hired, it puts investments first, and it starts to arm. */
const INVESTS_AT = 0.3;
const ARMS_AT = 0.6;

const treeByLevel = new WeakMap<Level, { reachable: number[]; soldiers: number[] }>();

function treeOf(level: Level): { reachable: number[]; soldiers: number[] } {
  const tree = treeByLevel.get(level) ?? {
    reachable: tiers(level.economy).flat(),
    soldiers: soldierKinds(level.economy),
  };
  treeByLevel.set(level, tree);
  return tree;
}

function isOpen({ level, owned }: Survey, kind: number): boolean {
  return (
    kindOf(level, { kind }).requires.every((need) => at(owned, need.kind) >= need.count) &&
    makersOf(level.economy, kind).some((maker) => at(owned, maker) > 0)
  );
}

/** `kind` if it can be ordered, else the first thing that it waits for and that is not on order. */
function stepTowards(survey: Survey, kind: number, tried = new Set<number>()): number | undefined {
  const { level, planned } = survey;
  if (isOpen(survey, kind)) return kind;
  if (tried.has(kind)) return undefined;
  tried.add(kind);
  const makers = makersOf(level.economy, kind);
  const lacking = kindOf(level, { kind })
    .requires.filter((need) => at(planned, need.kind) < need.count)
    .map((need) => need.kind);
  if (!makers.some((maker) => at(planned, maker) > 0)) lacking.push(...makers);
  for (const need of lacking) {
    const step = stepTowards(survey, need, tried);
    if (step !== undefined) return step;
  }
  return undefined;
}

function towards(survey: Survey, kind: number | undefined, near?: number): Wish[] {
  const step = kind === undefined ? undefined : stepTowards(survey, kind);
  return step === undefined ? [] : [{ kind: step, near: step === kind ? near : undefined }];
}

function netOutput({ outputs, upkeep }: Kind, resource: number): number {
  const made = outputs.filter((rate) => rate.resource === resource).map(perTick);
  return total(made) - at(upkeep, resource);
}

/** The sources of a resource, the best value first. A large output also saves room under the cap. */
function sourcesOf({ level }: Survey, resource: number): number[] {
  const value = (kind: number): number => {
    const source = kindOf(level, { kind });
    return netOutput(source, resource) / (total(source.price) + 100);
  };
  return treeOf(level)
    .reachable.filter((kind) => value(kind) > 0)
    .sort((a, b) => value(b) - value(a));
}

function provisions(survey: Survey): Wish[] {
  const { level, flow, me } = survey;
  return flow.flatMap((net, resource) => {
    const eaten = level.economy.kinds.some(({ upkeep }) => at(upkeep, resource) > 0);
    const enough = at(me.stock, resource) > MARGIN.stock ? -MARGIN.flow : MARGIN.flow;
    if (!eaten || net >= enough) return [];
    const sources = sourcesOf(survey, resource);
    const open = sources.find((kind) => isOpen(survey, kind));
    return towards(survey, open ?? sources[0]);
  });
}

/** Better sources of what it lives on or cannot harvest, and the steps that lead to them. */
function progress(survey: Survey): Wish[] {
  const { level, me, planned } = survey;
  return [...me.stock.keys()].flatMap((resource) => {
    const [best] = sourcesOf(survey, resource);
    const harvested = level.economy.kinds.some(
      ({ harvests }, kind) => harvests.includes(resource) && at(planned, kind) > 0,
    );
    if (best === undefined) return [];
    const lacking = !harvested && at(me.stock, resource) < MARGIN.stock / 4;
    if (lacking || level.mode === "prosperity") return towards(survey, best);
    return isOpen(survey, best) || harvested ? [] : towards(survey, best);
  });
}

function collectors(survey: Survey): Wish[] {
  const { level, own } = survey;
  const coming = own
    .flatMap(productions)
    .map(({ kind, at: site }) => ({ kind, owner: null, at: site ?? 0 }));
  const standing = collectorsAmong(level, [...own, ...coming]);
  const harvesting = own.flatMap((worker) => {
    const [order] = worker.orders ?? [];
    return order?.type === "harvest" ? { worker, cell: order.at } : [];
  });
  return [...survey.me.stock.keys()].flatMap((resource) => {
    const yieldOf = ({ yields, collects, root }: Kind): number =>
      collects && !root ? total(yields.filter((one) => one.resource === resource).map(perTick)) : 0;
    const best = leastBy(treeOf(level).reachable, (kind) => -yieldOf(kindOf(level, { kind }))) ?? 0;
    const underserved = harvesting.filter(({ worker, cell }) => {
      const rate = level.deposits[cell] === resource && rateAt(level, standing, worker, cell);
      return rate && perTick(rate) < yieldOf(kindOf(level, { kind: best }));
    });
    return underserved.length >= BUSY ? towards(survey, best, underserved[0]?.cell) : [];
  });
}

function army(survey: Survey): Wish[] {
  const { level, planned, style, own } = survey;
  const { soldiers } = treeOf(level);
  const open = soldiers.filter((kind) => isOpen(survey, kind));
  open.sort((a, b) => at(planned, a) - at(planned, b));
  const [fewest] = open;
  if (fewest === undefined) return towards(survey, soldiers[0]);
  const wishes: Wish[] = open.map((kind) => ({ kind }));
  const schools = makersOf(level.economy, fewest);
  const allBusy = own.every((one) => !schools.includes(one.kind) || productions(one).length > 0);
  if (allBusy && total(schools.map((kind) => at(planned, kind))) < style.barracks)
    wishes.push(...towards(survey, schools[0]));
  const locked = soldiers.find((kind) => !open.includes(kind));
  return style.thrifty ? [...wishes, ...towards(survey, locked)] : wishes;
}

function towers(survey: Survey): Wish[] {
  const { level, planned, style } = survey;
  const { reachable, soldiers } = treeOf(level);
  const count = (kinds: number[]): number => total(kinds.map((kind) => at(planned, kind)));
  const kinds = reachable.filter((kind) => kindOf(level, { kind }).behaviour === "tower");
  const due = count(kinds) < style.towers && count(soldiers) >= style.army[0] / 2;
  return due ? towards(survey, kinds[0]) : [];
}

export function wishes(survey: Survey, threatened: boolean): Wish[] {
  const { level, planned, style } = survey;
  const { reachable } = treeOf(level);
  const peaceful = level.mode === "prosperity";
  const harvesters = kindsWhere(level.economy, ({ harvests }) => harvests.length > 0);
  const workers = total(harvesters.map((kind) => at(planned, kind)));
  const wanted = Math.min(peaceful ? 2 * style.workers : style.workers, MOST_UNITS * 0.6);
  const handiest = leastBy(
    harvesters.filter((kind) => reachable.includes(kind)),
    (kind) => -kindOf(level, { kind }).harvests.length,
  );
  const arming = !peaceful && (threatened || workers >= wanted * ARMS_AT || handiest === undefined);
  const soldiers = arming || (!peaceful && survey.view.tick > level.limit / 6) ? army(survey) : [];
  const hands = workers < wanted ? towards(survey, handiest) : [];
  const investments = style.thrifty ? [...progress(survey), ...collectors(survey)] : [];
  return [
    ...provisions(survey),
    ...(threatened ? soldiers : []),
    ...(workers < wanted * INVESTS_AT ? [...hands, ...investments] : [...investments, ...hands]),
    ...(threatened ? [] : [...towers(survey), ...soldiers]),
  ];
}

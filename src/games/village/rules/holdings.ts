// The options `goal` and `headStarts` list resources and kinds by name. This module reads them.
import type { Rejection } from "../../../sdk/game/contract.ts";
import { own } from "../../../sdk/game/json.ts";
import { isBuilding, isResearch, startingKinds, total } from "./economy/tree.ts";
import type { Economy, Named } from "./economy/types.ts";
import { MOST_STARTING_BUILDINGS, MOST_UNITS } from "./figures.ts";
import type { Holdings, Options, VillageTypes } from "./types.ts";

type Amounts = NonNullable<Options["goal"]>;

export function holdingsOf({ resources, kinds }: Economy, amounts: Amounts): Holdings {
  const amountOf = ({ name }: Named): number => own(amounts, name) ?? 0;
  return { stock: resources.map(amountOf), counts: kinds.map(amountOf) };
}

function faultIn(economy: Economy, amounts: Amounts): Rejection<VillageTypes> | null {
  const { resources, kinds } = economy;
  const names = [...resources, ...kinds].map(({ name }) => name);
  const unknown = Object.keys(amounts).find((name) => !names.includes(name));
  if (unknown !== undefined)
    return { refused: "unknown_name", params: { name: unknown, names: names.join(", ") } };
  const repeated = kinds.find((kind) => isResearch(kind) && (own(amounts, kind.name) ?? 0) > 1);
  return repeated ? { refused: "researched_once", params: { name: repeated.name } } : null;
}

function isTooLarge(economy: Economy, headStart: Amounts): boolean {
  const count = (kinds: Named[]): number =>
    total(kinds.map(({ name }) => own(headStart, name) ?? 0));
  const onMap =
    count(economy.kinds.filter((kind) => !isResearch(kind))) + startingKinds(economy).length;
  return onMap > MOST_UNITS || count(economy.kinds.filter(isBuilding)) > MOST_STARTING_BUILDINGS;
}

export function checkHoldings(
  economy: Economy,
  { goal = {}, headStarts = [] }: Options,
): Rejection<VillageTypes> | null {
  for (const amounts of [goal, ...headStarts]) {
    const fault = faultIn(economy, amounts);
    if (fault) return fault;
  }
  if (!headStarts.some((headStart) => isTooLarge(economy, headStart))) return null;
  return {
    refused: "large_head_start",
    params: { most: MOST_UNITS, buildings: MOST_STARTING_BUILDINGS },
  };
}

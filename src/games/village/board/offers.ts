// Lists what a seat can make, what each thing still needs, and where that comes from.
import type { Rejection } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { cannotMake } from "../rules/commands/refusals.ts";
import { isResearch, kindsWhere, makersOf, unlockSteps, walks } from "../rules/economy/tree.ts";
import type { Kind } from "../rules/economy/types.ts";
import type { Level, Me, View, VillageTypes } from "../rules/types.ts";
import { countHeld, kindOf, ownedBy, priceOf, productions } from "../rules/units.ts";
import { progressOf } from "./orders.ts";
import { depositFor, harvestersOf, makerFor } from "./staffing.ts";

export interface Offer {
  kind: number;
  /** This unit would make it. There is none if the seat owns no unit that can. */
  maker: number | undefined;
  price: number[];
  /** The seat must own or research these kinds first. */
  needs: number[];
  /** This is null if the order would be accepted, or if there is no maker. */
  refusal: Rejection<VillageTypes> | null;
  onOrder: number;
  /** This is the progress of the order that is furthest on, from 0 to 1. */
  progress: number;
}

/** A seat gets what it lacks by sending a worker to a resource, or by making a kind. */
export type Remedy = { harvest: number } | { make: number };

/**
 * What is ordered most often comes first, and a building that the seat already has comes last. Prices have no
 * part in this, so no card moves just before a tap.
 */
function placeOf(kind: Kind, isHeld: boolean): number {
  const { behaviour, houses, root, outputs } = kind;
  const isWanted = !isHeld || (outputs.length > 0 && !root);
  return [
    behaviour === "worker",
    houses > 0 && !root,
    walks(kind),
    behaviour === "age",
    !isResearch(kind) && isWanted,
    isResearch(kind),
    true,
  ].indexOf(true);
}

/** Returns an offer for each kind that the seat can ever make, and has not researched. */
export function offersOf(level: Level, view: View, me: Me, selected: number[]): Offer[] {
  const { economy } = level;
  const own = ownedBy(view.units, me.seat);
  const held = countHeld(level, me, own);
  const reachable = unlockSteps(economy).flat();
  const orders = own.flatMap((unit) =>
    productions(unit).map((order) => ({ kind: order.kind, done: progressOf(level, unit, order) })),
  );
  return [...economy.kinds.entries()]
    .filter(
      ([kind]) =>
        reachable.includes(kind) &&
        !me.researched.includes(kind) &&
        makersOf(economy, kind).length > 0,
    )
    .sort(([one, a], [other, b]) => placeOf(a, at(held, one) > 0) - placeOf(b, at(held, other) > 0))
    .map(([kind, { requires, price }]) => {
      const maker = makerFor(level, view, kind, selected);
      const unit = maker === undefined ? undefined : at(view.units, maker);
      const required = requires
        .filter((need) => at(held, need.kind) < need.count)
        .map((need) => need.kind);
      const makers = unit
        ? []
        : reachable.filter((one) => makersOf(economy, kind).includes(one)).slice(0, 1);
      const ordered = orders.filter((order) => order.kind === kind);
      return {
        kind,
        maker,
        price: unit ? priceOf(level, unit, kind) : price,
        needs: [...new Set([...required, ...makers])],
        refusal: unit ? cannotMake(level, me, own, unit, kind) : null,
        onOrder: ordered.length,
        progress: Math.max(0, ...ordered.map(({ done }) => done)),
      };
    });
}

export function isReady({ maker, refusal }: Offer): boolean {
  return maker !== undefined && refusal === null;
}

/** Returns the first of some kinds that is on offer. One without prerequisites goes before the others. */
function firstOffered(
  level: Level,
  offers: Offer[],
  test: (kind: Kind) => boolean,
): Remedy | undefined {
  const kinds = kindsWhere(level.economy, test);
  const fitting = offers.filter(({ kind }) => kinds.includes(kind));
  const offer = fitting.find(({ needs }) => needs.length === 0) ?? fitting[0];
  return offer && { make: offer.kind };
}

/** Returns how the seat gets more of a resource. */
export function sourceOf(
  level: Level,
  view: View,
  offers: Offer[],
  resource: number,
): Remedy | undefined {
  const isOnMap = depositFor(level, view, resource) !== undefined;
  if (isOnMap && harvestersOf(level, view, resource).length > 0) return { harvest: resource };
  return firstOffered(
    level,
    offers,
    ({ outputs, harvests, root }) =>
      !root &&
      (outputs.some((rate) => rate.resource === resource) ||
        (isOnMap && harvests.includes(resource))),
  );
}

export function housing(level: Level, offers: Offer[]): Remedy | undefined {
  return firstOffered(level, offers, ({ houses, root }) => houses > 0 && !root);
}

/** Returns the resources of which the stock does not cover an offer's price. */
export function lackedResources({ stock }: Me, { price }: Offer): number[] {
  return price.flatMap((amount, resource) => (amount > at(stock, resource) ? resource : []));
}

/** Returns what would bring an offer nearer. */
export function remediesFor(
  level: Level,
  view: View,
  me: Me,
  offers: Offer[],
  offer: Offer,
): Remedy[] {
  if (offer.needs.length > 0) return offer.needs.map((make) => ({ make }));
  if (offer.refusal?.refused === "no_room") return [housing(level, offers) ?? []].flat();
  const unpaid = kindOf(level, offer).upkeep.flatMap((amount, resource) =>
    amount > 0 && me.short[resource] ? resource : [],
  );
  return [...new Set([...unpaid, ...lackedResources(me, offer)])].flatMap(
    (resource) => sourceOf(level, view, offers, resource) ?? [],
  );
}

// Describes units, orders, cells and events in words.

import { unchecked } from "../../../sdk/board/text/catalogue.ts";
import { explainRefusal } from "../../../sdk/board/text/errors.ts";
import { at } from "../../../sdk/game/json.ts";
import { strongAgainst } from "../rules/damage.ts";
import { isBuilding, isResearch, kindsWhere } from "../rules/economy/tree.ts";
import type { Economy, Kind, Named, Rate } from "../rules/economy/types.ts";
import { IMPROVABLE } from "../rules/economy/vocabulary.ts";
import { leftAt, perTick, resourceAt } from "../rules/map/deposits.ts";
import type { Event, Level, Me, Order, View } from "../rules/types.ts";
import { allied, countHeld, kindOf, ownedBy } from "../rules/units.ts";
import { lackedResources, type Offer } from "./offers.ts";
import type { Props, Say } from "./types.ts";

/**
 * The names in the shipped economies are translated. Any other name shows as its author wrote it.
 */
export function nameOf({ name, label }: Named, say: Say): string {
  return unchecked(say)(`name.${name}`, {}, label);
}

export function isShipped({ name }: Named, say: Say): boolean {
  return unchecked(say)(`name.${name}`, {}, "") !== "";
}

/**
 * Returns the level with its names translated, so that the rules put translated names into a
 * refusal.
 */
export function translated(level: Level, say: Say): Level {
  const { economy } = level;
  const named = <T extends Named>(one: T): T => ({ ...one, label: nameOf(one, say) });
  const [resources, kinds] = [economy.resources.map(named), economy.kinds.map(named)];
  return { ...level, economy: { ...economy, resources, kinds } };
}

export function rootName({ economy }: Level, say: Say): string {
  return nameOf(economy.kinds.find(({ root }) => root) ?? at(economy.kinds, 0), say);
}

export function goalOf(level: Level, say: Say): string {
  return say(`goal.${level.mode}`, { root: rootName(level, say) });
}

/** Says what an age opens, or what an upgrade adds. */
function researchNotes(economy: Economy, kind: Kind, say: Say): string[] {
  const names = (kinds: number[]): string =>
    kinds.map((one) => nameOf(at(economy.kinds, one), say)).join(", ");
  const { improves } = kind;
  const opened = kindsWhere(economy, ({ requires }) =>
    requires.some((need) => economy.kinds[need.kind] === kind),
  );
  const gains = improves && [
    ...IMPROVABLE.flatMap((figure) =>
      improves[figure] > 0 ? say(`gain.${figure}`, { amount: improves[figure] }) : [],
    ),
    ...economy.resources.flatMap((resource, index) =>
      improves.yields[index] ? `${nameOf(resource, say)} +${improves.yields[index]}` : [],
    ),
  ];
  return [
    ...(improves && gains
      ? [say("note.improves", { units: names(improves.kinds), gains: gains.join(", ") })]
      : []),
    ...(opened.length > 0 ? [say("note.opens", { units: names(opened) })] : []),
  ];
}

/** Says in a few words what a kind is good for. */
export function purposeOf(economy: Economy, kind: Kind, say: Say): string {
  if (isResearch(kind)) return researchNotes(economy, kind, say).join(" · ");
  const resource = (index: number): string => nameOf(at(economy.resources, index), say);
  const rated = (key: "note.output" | "note.yield") => (rate: Rate) =>
    say(key, { amount: Math.round(perTick(rate) * 10) / 10, resource: resource(rate.resource) });
  const made = kind.makes.map((recipe) => nameOf(at(economy.kinds, recipe.kind), say));
  const harvested = kind.harvests.map(resource);
  const beaten = strongAgainst(kind).map((one) =>
    one === "buildings" ? say("note.buildings") : nameOf(at(economy.kinds, one), say),
  );
  const notes = [
    ...(beaten.length > 0 ? [say("note.beats", { units: beaten.join(", ") })] : []),
    ...(kind.attack > 0 ? [say("note.attack", { attack: kind.attack, hp: kind.hp })] : []),
    ...(kind.houses > 0 ? [say("note.houses", { count: kind.houses })] : []),
    ...(kind.buildSpeed > 1 ? [say("note.builder", { speed: kind.buildSpeed })] : []),
    ...kind.outputs.map(rated("note.output")),
    ...(kind.yields.length > 1
      ? [
          say("note.collects", {
            resources: kind.yields.map((rate) => resource(rate.resource)).join(", "),
          }),
        ]
      : kind.yields.map(rated("note.yield"))),
    ...(harvested.length > 0 ? [say("note.harvests", { resources: harvested.join(", ") })] : []),
    ...(made.length > 0 ? [say("note.makes", { units: made.slice(0, 3).join(", ") })] : []),
  ];
  const costs = kind.upkeep.flatMap((amount, index) =>
    amount > 0 ? say("note.upkeep", { amount, resource: resource(index) }) : [],
  );
  return [...notes.slice(0, 1), ...costs].join(" · ");
}

/** Says why an offer cannot be taken. All resources that are lacking are named. */
export function explainLack(level: Level, me: Me, offer: Offer, say: Say): string {
  const { refusal, needs, price } = offer;
  if (!refusal)
    return say("refusal.needs_units", {
      units: needs.map((kind) => nameOf(kindOf(level, { kind }), say)).join(", "),
    });
  if (refusal.refused !== "needs_stock") return explainRefusal(refusal, say);
  const lacking = (index: number): string =>
    say("refusal.needs_stock", {
      resource: nameOf(at(level.economy.resources, index), say),
      amount: at(price, index) - at(me.stock, index),
    });
  return lackedResources(me, offer).map(lacking).join(" ");
}

export function orderName(level: Level, order: Order, say: Say): string {
  if (order.type === "produce") return nameOf(kindOf(level, order), say);
  if (order.type !== "harvest") return say(`order.${order.type}`);
  return nameOf(at(level.economy.resources, at(level.deposits, order.at)), say);
}

function ownerName(owner: number | null, { players, say }: Props): string {
  return owner === null ? say("board.invaders") : (players[owner]?.label ?? "");
}

export function describeCell(view: View, cell: number, props: Props): string {
  const { level, say } = props;
  const unit = Object.values({ ...view.landmarks, ...view.units }).find((one) => one.at === cell);
  if (unit)
    return say("board.unit", {
      unit: nameOf(kindOf(level, unit), say),
      owner: ownerName(unit.owner, props),
    });
  const resource = resourceAt(level, view.deposits, cell);
  if (resource === undefined) return say("board.nothing");
  return say("board.left", {
    resource: nameOf(at(level.economy.resources, resource), say),
    amount: leftAt(level, view.deposits, cell),
  });
}

export function narrate(event: Event, props: Props): string | null {
  const { level, say, seat } = props;
  if (event.type === "fell") return say("event.fell", { player: ownerName(event.seat, props) });
  if (event.type === "wave") return say("event.wave", { wave: event.wave, count: event.count });
  if (event.type === "researched")
    return say("event.researched", {
      player: ownerName(event.seat, props),
      unit: nameOf(kindOf(level, event), say),
    });
  if (seat === null || event.owner !== seat) return null;
  return say(`event.${event.type}`, { unit: nameOf(kindOf(level, event), say) });
}

/** These events are shown as well as read out. */
export function isNotable(event: Event, { level, seat }: Props): boolean {
  if (event.type === "destroyed") return event.owner === seat && isBuilding(kindOf(level, event));
  return event.type !== "made" && event.type !== "attacked";
}

/** Names the seat's allies in a match of teams. */
export function alliesOf({ level, players, say }: Props, seat: number): string | null {
  const names = players
    .filter((_, other) => other !== seat && allied(level, seat, other))
    .map(({ label }) => label);
  return level.mode === "defence" || names.length === 0
    ? null
    : say("goal.allies", { names: names.join(", ") });
}

/** Says how much of the match's goal the seat holds, if it has one. */
export function goalProgress(level: Level, view: View, me: Me, say: Say): string | null {
  const { goal, economy } = level;
  if (!goal) return null;
  const held = countHeld(level, me, ownedBy(view.units, me.seat));
  const listed = (all: Named[], wanted: number[], amounts: number[]): string[] =>
    all.flatMap((one, index) =>
      wanted[index] ? `${nameOf(one, say)} ${amounts[index]}/${wanted[index]}` : [],
    );
  const list = [
    ...listed(economy.kinds, goal.counts, held),
    ...listed(economy.resources, goal.stock, me.stock),
  ];
  return say("goal.holdings", { list: list.join(", ") });
}

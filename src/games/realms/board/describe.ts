// Describes cells and events in words.

import { mountain } from "../../../sdk/board/models/rocks.ts";
import type { Instance } from "../../../sdk/board/sprites/sprite-cache.ts";
import { column, row } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { FOG, LAND, MOUNTAIN, OCEAN } from "../rules/figures.ts";
import { fullHp, supportedCount } from "../rules/holdings.ts";
import { isFriend } from "../rules/teams.ts";
import type { Event, View } from "../rules/types.ts";
import { buildingInstance, castleInstance, resourceInstance, unitInstance } from "./art.ts";
import { castleName } from "./castle-names.ts";
import type { Props, TextKey } from "./types.ts";

export interface CellItem {
  title: string;
  hp?: string;
  about: string;
  /** Only the list of everything on the cell has room for this. */
  more?: string;
  instance?: Instance;
}

const TERRAINS: Record<string, "land" | "mountain" | "ocean" | "fog"> = {
  [LAND]: "land",
  [MOUNTAIN]: "mountain",
  [OCEAN]: "ocean",
  [FOG]: "fog",
};

/** Lists what is on a cell, with the topmost item first. For an empty cell it lists the terrain. */
export function itemsAt(view: View, cell: number, { say, players, seat }: Props): CellItem[] {
  const ownerName = (owner: number): string => {
    const name = players[owner]?.label ?? "";
    return seat !== null && isFriend(view, seat, owner) ? say("board.ally", { name }) : name;
  };
  const titled = (
    name: string,
    owner: number | null,
    hp: number,
    full: number,
    side: TextKey = "board.neutral",
  ): Pick<CellItem, "title" | "hp"> => {
    const whose = owner === null ? [say(side)] : owner === seat ? [] : [ownerName(owner)];
    return { title: [name, ...whose].join(" · "), hp: say("board.hp", { hp, full }) };
  };
  const items: CellItem[] = [];
  const unit = view.units[cell];
  if (unit) {
    const { hp, attack, defence, move, stars } = view.figures.units[unit.kind];
    const extra =
      unit.owner === null
        ? say("board.bounty", { stars })
        : unit.ready === false && say("board.acted");
    const about = [say("board.unitFigures", { attack, defence, move }), extra]
      .filter(Boolean)
      .join(" · ");
    const heading = titled(say(`unit.${unit.kind}`), unit.owner, unit.hp, hp, "board.monster");
    items.push({ ...heading, about, instance: unitInstance(unit) });
  }
  const castle = view.castles[cell];
  if (castle) {
    const { name, income, soldiers: room, hp } = at(view.figures.castles, castle.level);
    const heading = titled(
      `${say(`castle.${name}`)} ${castleName(cell)}`,
      castle.owner,
      castle.hp,
      hp,
    );
    const own = castle.owner !== null && castle.owner === seat;
    const about = own
      ? say("board.castleFigures", { income, soldiers: supportedCount(view, cell), room })
      : say("board.income", { income });
    items.push({
      ...heading,
      about: castle.capital ? `${say("board.capital")} · ${about}` : about,
      more: own && view.figures.castles[castle.level + 1] ? say("board.growth") : undefined,
      instance: castleInstance(castle.level, castle.owner),
    });
  }
  const building = view.buildings[cell];
  if (building) {
    const { kind, owner, hp } = building;
    const heading = titled(say(`building.${kind}`), owner, hp, fullHp(view.figures, building));
    items.push({
      ...heading,
      about: say(`board.${kind}About`),
      instance: buildingInstance(building),
    });
  }
  const resource = view.resources[cell];
  if (resource) {
    const about = say("board.points", { points: view.figures.resources[resource].points });
    items.push({ title: say(`resource.${resource}`), about, instance: resourceInstance(resource) });
  }
  const terrain = TERRAINS[view.terrain.charAt(cell)] ?? "fog";
  const instance = terrain === "mountain" ? { model: mountain } : undefined;
  return items.length > 0
    ? items
    : [{ title: say(`terrain.${terrain}`), about: say(`terrain.${terrain}.about`), instance }];
}

export function headingOf({ title, hp }: CellItem): string {
  return hp ? `${title} · ${hp}` : title;
}

export function describeCell(view: View, cell: number, props: Props): string {
  const what = itemsAt(view, cell, props).map(headingOf);
  return props.say("board.cell", {
    x: column(view.size, cell) + 1,
    y: row(view.size, cell) + 1,
    what: what.join(", "),
  });
}

/** These events have a sentence that needs at most the name of a player. */
const NARRATED = ["captured", "founded", "razed", "thwarted", "fell"] as const;

export function narrate(event: Event, { say, players }: Props): string | null {
  const name = "seat" in event ? (players[event.seat]?.label ?? "") : "";
  if (event.type === "warned")
    return say("board.wave", {
      count: event.wave.monsters.length,
      direction: say(`direction.${event.wave.direction}`),
    });
  if ("unit" in event) return say(`event.${event.type}`, { unit: say(`unit.${event.unit.kind}`) });
  if (event.type === "hit") return say("event.hit", { damage: event.damage, hp: event.hp });
  const type = NARRATED.find((one) => one === event.type);
  return type ? say(`event.${type}`, { name }) : null;
}

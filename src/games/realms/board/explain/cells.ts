// Describes what is on a cell.
import { forest, wheatField } from "../../../../sdk/board/models/plants.ts";
import { mountain } from "../../../../sdk/board/models/rocks.ts";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { column, row } from "../../../../sdk/game/grid.ts";
import { yieldAt } from "../../rules/economy/income.ts";
import { FIELD, FOREST, LAND, MOUNTAIN, OCEAN } from "../../rules/figures.ts";
import { fullHp, supportedCount } from "../../rules/holdings.ts";
import {
  buildingFigures,
  castleFigures,
  figuresFor,
  nextTierOf,
  required,
  unitFigures,
} from "../../rules/tables/lookup.ts";
import { isFriend } from "../../rules/teams.ts";
import type { Building, Castle, ResourceKind, Unit, View } from "../../rules/types.ts";
import { buildingInstance, castleInstance, resourceInstance, unitInstance } from "../art.ts";
import { signpost } from "../models/terrain.ts";
import { ruin } from "../models/works.ts";
import type { Props, TextKey } from "../types.ts";
import { castleName } from "./castle-names.ts";
import { abilityFact, buildingFact, lairReward, rewardFact, unitTraits } from "./facts.ts";

export interface CellItem {
  title: string;
  hp?: string;
  about: string;
  /** Only the list of everything on the cell has room for these sentences. */
  more?: string[];
  instance?: Instance;
}

function titled(
  view: View,
  { say, players, seat }: Props,
  name: string,
  { owner, hp }: { owner: number | null; hp: number },
  full: number,
  side: TextKey,
): Pick<CellItem, "title" | "hp"> {
  const label = players[owner ?? -1]?.label ?? "";
  const ownerName =
    seat !== null && isFriend(view, seat, owner) ? say("board.ally", { name: label }) : label;
  const whose = owner === null ? [say(side)] : owner === seat ? [] : [ownerName];
  return { title: [name, ...whose].join(" · "), hp: say("board.hp", { hp, full }) };
}

function unitItem(view: View, unit: Unit, props: Props): CellItem {
  const { say, seat } = props;
  const { hp, attack, defence, move, stars } = unitFigures(view, unit);
  const { veteran, bountyFactor = 1 } = figuresFor(view, seat);
  const plainName = say(`unit.${unit.kind}`);
  const name = unit.veteran ? say("board.veteran", { name: plainName }) : plainName;
  const extra =
    unit.owner === null
      ? say("board.bounty", { stars: stars * bountyFactor })
      : unit.ready === false && say("board.acted");
  const isRising = veteran && unit.owner === seat && !unit.veteran;
  return {
    ...titled(view, props, name, unit, hp, "board.monster"),
    about: [say("board.unitFigures", { attack, defence, move }), extra].filter(Boolean).join(" · "),
    more: [
      ...unitTraits(view, unit, say),
      ...(isRising ? [say("board.kills", { ...veteran, count: unit.kills ?? 0 })] : []),
    ],
    instance: unitInstance(view, unit),
  };
}

function castleItem(view: View, cell: number, castle: Castle, props: Props): CellItem {
  const { say, seat } = props;
  const { name, income, soldiers: room, hp, works } = castleFigures(view, castle);
  const own = castle.owner !== null && castle.owner === seat;
  const about = own
    ? say("board.castleFigures", { income, soldiers: supportedCount(view, cell), room })
    : say("board.income", { income });
  return {
    ...titled(
      view,
      props,
      `${say(`castle.${name}`)} ${castleName(cell)}`,
      castle,
      hp,
      "board.neutral",
    ),
    about: castle.capital ? `${say("board.capital")} · ${about}` : about,
    more: [
      ...(castle.improvements ?? []).map(
        (one) => `${say(`reward.${one}`)}: ${rewardFact(view, castle.owner ?? 0, one, say)}`,
      ),
      ...(own && nextTierOf(view, castle) ? [say("board.growth")] : []),
      ...(own && works ? [say("board.works", { works })] : []),
    ],
    instance: castleInstance(view, castle),
  };
}

/** Says what a building yields on `cell`, or returns undefined for a kind that yields nothing. */
export function describeYield(
  view: View,
  cell: number,
  { kind, owner }: Omit<Building, "hp">,
  { say }: Pick<Props, "say">,
): string | undefined {
  const { yields } = buildingFigures(view, { kind, owner });
  if (!yields || owner === null) return undefined;
  return say("board.yields", {
    amount: say(`amount.${yields.of}`, { count: yieldAt(view, owner, kind, cell) }),
  });
}

function buildingItem(view: View, cell: number, building: Building, props: Props): CellItem {
  const { say, seat } = props;
  const gain =
    building.kind === "lair"
      ? lairReward(view, seat, say)
      : describeYield(view, cell, building, props);
  const fact = buildingFact(view, building, say);
  return {
    ...titled(
      view,
      props,
      say(`building.${building.kind}`),
      building,
      fullHp(view, building),
      "board.monster",
    ),
    about: gain ?? fact,
    more: gain ? [fact] : [],
    instance: buildingInstance(building),
  };
}

function resourceItem(view: View, resource: ResourceKind, { say }: Props): CellItem {
  const about = say("board.points", { points: view.figures.resources[resource].points });
  return { title: say(`resource.${resource}`), about, instance: resourceInstance(resource) };
}

function terrainItem(view: View, cell: number, { say, seat }: Props): CellItem {
  const figures = figuresFor(view, seat);
  switch (view.terrain[cell]) {
    case LAND:
      return {
        title: say("terrain.land"),
        about: say(figures.forest ? "terrain.land.open" : "terrain.land.about"),
      };
    case FOREST: {
      const { defence, slowsRiders } = required(figures.forest);
      const about = say(slowsRiders ? "terrain.forest.slow" : "terrain.forest.about", { defence });
      return { title: say("terrain.forest"), about, instance: { model: forest } };
    }
    case FIELD:
      return {
        title: say("terrain.field"),
        about: say("terrain.field.about"),
        instance: { model: wheatField },
      };
    case MOUNTAIN:
      return {
        title: say("terrain.mountain"),
        about: say("terrain.mountain.about"),
        instance: { model: mountain },
      };
    case OCEAN:
      return { title: say("terrain.ocean"), about: say("terrain.ocean.about") };
    default:
      return { title: say("terrain.fog"), about: say("terrain.fog.about") };
  }
}

/** Lists what is on a cell, with the topmost item first. Grassland is listed only if nothing is on it. */
export function itemsAt(view: View, cell: number, props: Props): CellItem[] {
  const { say } = props;
  const [unit, castle, building, resource] = [
    view.units[cell],
    view.castles[cell],
    view.buildings[cell],
    view.resources[cell],
  ];
  const items = [
    unit && unitItem(view, unit, props),
    castle && castleItem(view, cell, castle, props),
    building && buildingItem(view, cell, building, props),
    view.ruins[cell] && {
      title: say("board.ruin"),
      about: say("board.ruinAbout"),
      instance: { model: ruin },
    },
    resource && resourceItem(view, resource, props),
    view.roads[cell] && {
      title: say("action.road"),
      about: abilityFact(view.figures, "road", say),
      instance: { model: signpost },
    },
  ].filter((item) => item !== undefined);
  return items.length > 0 && view.terrain[cell] === LAND
    ? items
    : [...items, terrainItem(view, cell, props)];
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

// Lists what stands still on the map: buildings, sites, deposits, mountains and the forest around it.
import type { IsoGrid, Tile } from "../../../../sdk/board/isometric/iso-grid.ts";
import type { SceneItem } from "../../../../sdk/board/isometric/scene.ts";
import type { Model } from "../../../../sdk/board/solids/model.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import type { Area } from "../../../../sdk/board/viewport/camera.ts";
import { cellAt, entries, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { walks } from "../../rules/economy/tree.ts";
import { GRASS, ROCK } from "../../rules/figures.ts";
import { leftAt } from "../../rules/map/deposits.ts";
import type { Level, Placement, View } from "../../rules/types.ts";
import { kindOf, productions } from "../../rules/units.ts";
import { Looks } from "../looks.ts";
import { BUILDINGS, SITES } from "../models/buildings.ts";
import { FOREST, flock, flowers, PEAKS } from "../models/scenery.ts";
import { type Hit, progressOf } from "../orders.ts";
import type { Settlement } from "./ground.ts";
import { pathsAmong } from "./paths.ts";

/** Nothing reaches further above its cell than this, or further to a side. */
const TALLEST = 290;
const WIDEST = 120;
/** A deposit is drawn smaller once less than this share of it is left. */
const WORN = 0.35;

interface Standing {
  instance: Instance;
  id?: number;
  opacity?: number;
}

function oneOf(models: Model[], { x, y }: Tile): Model {
  return at(models, Math.floor(noiseAt(x + 5, y) * models.length));
}

export function buildingInstance(
  level: Level,
  view: View,
  { kind, owner, at: cell }: Placement,
): Instance {
  const model = Looks.of(level.economy).modelOf(kind, view.ages[owner ?? 0]);
  return {
    model,
    seat: owner,
    facing: !kindOf(level, { kind }).root && noiseAt(cell) > 0.5 ? "left" : "right",
  };
}

function sitesIn(level: Level, view: View): [cell: number, Standing][] {
  const [foundation, frame] = [at(SITES, 0), at(SITES, 1)];
  return entries(view.units).flatMap(([id, unit]): [number, Standing][] => {
    const seat = unit.owner;
    if (!unit.orders)
      return unit.doing === "produce" && unit.aim !== null
        ? [[unit.aim, { instance: { model: frame, seat } }]]
        : [];
    return productions(unit).flatMap((order): [number, Standing][] => {
      const isField = BUILDINGS.farm.includes(Looks.of(level.economy).modelOf(order.kind));
      const done = progressOf(level, unit, order);
      const instance = { model: done < 0.35 || isField ? foundation : frame, seat };
      return order.at === null ? [] : [[order.at, { instance, id, opacity: done > 0 ? 1 : 0.55 }]];
    });
  });
}

export class Scenery {
  /** Two views with the same key have the same scenery. */
  readonly key: string;
  readonly #level: Level;
  readonly #view: View;
  readonly #grid: IsoGrid;
  readonly #buildings: Placement[];
  readonly #built: Map<number, Standing>;
  #settlements: Settlement[] | undefined;
  #trodden: Set<number> | undefined;

  constructor(grid: IsoGrid, level: Level, view: View) {
    [this.#grid, this.#level, this.#view] = [grid, level, view];
    const buildings = entries({ ...view.landmarks, ...view.units }).filter(
      ([, unit]) => !walks(kindOf(level, unit)),
    );
    this.#buildings = buildings.map(([, unit]) => unit);
    this.#built = new Map([
      ...sitesIn(level, view),
      ...buildings.map(([id, unit]): [number, Standing] => [
        unit.at,
        { instance: buildingInstance(level, view, unit), id },
      ]),
    ]);
    this.key = [
      ...Array.from(this.#built, ([cell, { instance, id, opacity }]) => [
        cell,
        instance.model.name,
        id,
        opacity,
      ]),
      ...entries(view.deposits).flatMap(([cell]) =>
        this.#sizeOf(cell) < 1 ? [cell, this.#sizeOf(cell)] : [],
      ),
    ].join();
  }

  get settlements(): Settlement[] {
    const [grid, level] = [this.#grid, this.#level];
    this.#settlements ??= this.#view.ages.map((age, seat) => {
      const own = this.#buildings.filter(({ owner }) => owner === seat);
      return {
        material: Looks.of(level.economy).materialIn(age),
        paths: pathsAmong(level, grid, own),
        clearings: own.flatMap((building) => {
          const { root, makes, yields } = kindOf(level, building);
          return makes.length + yields.length > 0
            ? { ...grid.tileOf(building.at), reach: root ? 1.45 : 0.95 }
            : [];
        }),
      };
    });
    return this.#settlements;
  }

  readonly isWooded = (cell: number): boolean => {
    const resource = this.#level.deposits[cell];
    return (
      resource !== undefined &&
      Looks.of(this.#level.economy).resource(resource).harvester === "woodcutter" &&
      this.#sizeOf(cell) > 0
    );
  };

  itemsIn({ left, top, right, bottom }: Area): SceneItem<Hit>[] {
    const area = { left: left - WIDEST, top: top - WIDEST, right: right + WIDEST, bottom };
    return this.#grid.tilesIn(area, TALLEST).flatMap((tile) => this.itemOn(tile) ?? []);
  }

  itemOn(tile: Tile): SceneItem<Hit> | undefined {
    const { size, terrain, deposits, economy } = this.#level;
    const point = this.#grid.pointOf(tile);
    const cell = cellAt(size, tile.x, tile.y);
    const scattered = (model: Model, hit?: Hit, scale = 1): SceneItem<Hit> => ({
      instance: { model },
      pose: {
        x: point.x + 36 * (noiseAt(tile.x, tile.y) - 0.5),
        y: point.y + 20 * (noiseAt(tile.y, tile.x) - 0.5),
        size: scale,
      },
      depth: point.y,
      id: hit,
    });
    // The forest leaves a gap at the two near edges, where it would hide the map.
    if (cell === null)
      return Math.max(tile.x, tile.y) === size ? undefined : scattered(oneOf(FOREST, tile));
    const built = this.#built.get(cell);
    if (built)
      return {
        instance: built.instance,
        pose: { ...point, opacity: built.opacity },
        depth: point.y,
        id: { cell, id: built.id },
      };
    if (terrain[cell] === ROCK) return scattered(oneOf(PEAKS, tile));
    const resource = deposits[cell];
    if (resource !== undefined) {
      const look = Looks.of(economy).resource(resource);
      const scale = this.#sizeOf(cell);
      return scale > 0
        ? scattered(oneOf(look.deposits, tile), { cell }, scale)
        : look.remains && scattered(look.remains);
    }
    const chance = noiseAt(tile.y + 7, tile.x);
    if (terrain[cell] !== GRASS || chance < 0.9 || this.#isTrodden(cell)) return undefined;
    return scattered(chance > 0.994 ? flock : flowers);
  }

  /** Returns the size at which a deposit is drawn, which is 0 once it is used up. */
  #sizeOf(cell: number): number {
    const share = leftAt(this.#level, this.#view.deposits, cell) / leftAt(this.#level, {}, cell);
    return share > WORN ? 1 : share > 0 ? 0.72 : 0;
  }

  #isTrodden(cell: number): boolean {
    this.#trodden ??= new Set(
      [...this.#built.keys()].flatMap((one) => within(this.#level.size, one, 1)),
    );
    return this.#trodden.has(cell);
  }
}

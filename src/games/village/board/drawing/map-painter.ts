// Paints frames of the map, and says what a tap hits. The ground and the scenery are cached.
import { Effects } from "../../../../sdk/board/animation/effects.ts";
import { ripple } from "../../../../sdk/board/animation/particles.ts";
import { raised } from "../../../../sdk/board/animation/piece-effects.ts";
import { reducedMotion } from "../../../../sdk/board/animation/reduced-motion.ts";
import { progress } from "../../../../sdk/board/animation/tween.ts";
import type { Transition } from "../../../../sdk/board/contract.ts";
import { drawBadge } from "../../../../sdk/board/drawing/badge.ts";
import { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { drawScene, pickFromScene } from "../../../../sdk/board/isometric/scene.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import { CachedLayer } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Area, Point } from "../../../../sdk/board/viewport/camera.ts";
import { artLoaded, type Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { walks } from "../../rules/economy/tree.ts";
import type { Level, View, VillageTypes } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import type { Hit } from "../orders.ts";
import { type ShownTick, scheduleEffects } from "./effects.ts";
import { drawGround } from "./ground.ts";
import { drawBox, drawFreeSites, drawOrders, drawRings, drawSquare } from "./marks.ts";
import { drawBuildingBars, drawFigures, type Figure } from "./pieces.ts";
import { cellUnder, isNear, pointOfCell } from "./places.ts";
import { buildingInstance, Scenery } from "./scenery.ts";
import { opacityOf, poseOf, type Walker, walkersOf } from "./walkers.ts";

/** A finger may miss the middle of a person by this many world units. */
const TAP_RADIUS = 52;
/** The orders of at most this many selected units are drawn. */
const MOST_ROUTES = 3;

/** These are what the controls add to the map. */
export interface Marks {
  selected: number[];
  /** This kind of building is being placed. */
  placing?: number;
  /** These are its possible sites. The suggested one comes first. */
  sites: number[];
  inspected?: number;
  cursor: number | null;
  box: [Point, Point] | null;
}

export class MapPainter {
  readonly grid: IsoGrid;
  readonly #level: Level;
  readonly #land = new CachedLayer({ opaque: true });
  readonly #effects = new Effects();
  readonly #opacities = new WeakMap<Walker, (fraction: number) => number>();
  #tick: ShownTick | undefined;
  #scenery: { view: View; value: Scenery } | undefined;
  #last: { figures: Figure[]; scale: number } = { figures: [], scale: 1 };

  constructor(level: Level) {
    this.#level = level;
    this.grid = new IsoGrid(level.size);
  }

  /** `view` is the transition's, with the orders that are on their way. Returns whether anything still moves. */
  draw(
    ctx: Context2D,
    transition: Transition<VillageTypes>,
    view: View,
    marks: Marks,
    area: Area,
    now: number,
  ): boolean {
    const [grid, level] = [this.grid, this.#level];
    const painter = new SpritePainter(ctx);
    const tick = this.#tickOf(transition, area);
    const scenery = this.#sceneryOf(view);
    const fraction = progress(tick, now);
    const figures = tick.walkers
      .filter(({ to }) => isNear(to, area, 240))
      .map((walker): Figure => {
        const { instance, pose } = poseOf(walker, fraction);
        const opacity =
          this.#opacities.get(walker) ?? opacityOf(grid, scenery, walker, painter.scale);
        this.#opacities.set(walker, opacity);
        return { walker, instance, pose: { x: pose.x, y: pose.y, opacity: opacity(fraction) } };
      })
      .sort((a, b) => a.pose.y - b.pose.y);
    this.#last = { figures, scale: painter.scale };

    this.#land.draw(ctx, `${artLoaded.peek()} ${scenery.key}`, (layer, part) => {
      drawGround(layer, grid, level, scenery.settlements, scenery.isWooded, part);
      drawScene(new SpritePainter(layer), scenery.itemsIn(part));
    });
    this.#drawGroundMarks(ctx, view, marks, area);
    drawFigures(painter, level, view, figures, new Set(marks.selected));
    drawBuildingBars(ctx, grid, level, view, area);
    this.#drawTopMarks(painter, view, marks);
    const hasEffects = this.#effects.draw(painter, now);
    return hasEffects || (fraction < 1 && figures.some(({ walker }) => walker.motion !== "still"));
  }

  /** Shows where an order went. */
  acknowledge(cell: number): void {
    this.#effects.add(
      ripple(pointOfCell(this.grid, cell), "#fff", 110),
      performance.now(),
      reducedMotion(),
    );
  }

  /** Returns what a tap may mean, the likeliest first: a person, scenery, a person close by, and the ground. */
  hitsAt(point: Point): Hit[] {
    const { figures, scale } = this.#last;
    const hitOf = ({ walker }: Figure): Hit => ({ cell: walker.unit.at, id: walker.id });
    const area = { left: point.x, top: point.y, right: point.x, bottom: point.y };
    const people = figures.map((figure) => ({
      ...figure,
      depth: figure.pose.y,
      id: hitOf(figure),
      isUnit: true,
    }));
    const { units, scenery } = pickFromScene(
      [...people, ...(this.#scenery?.value.itemsIn(area) ?? [])],
      point,
      scale,
    );
    const away = ({ pose }: Figure): number => Math.hypot(pose.x - point.x, pose.y - 40 - point.y);
    const near = leastBy(
      figures.filter((figure) => away(figure) < TAP_RADIUS),
      away,
    );
    const cell = cellUnder(this.grid, point);
    return [
      ...units,
      ...scenery,
      ...(near ? [hitOf(near)] : []),
      ...(cell === null ? [] : [{ cell }]),
    ];
  }

  /** Returns the ids of the people who are drawn between two corners. */
  idsBetween(one: Point, other: Point): number[] {
    const [left, right] = [Math.min(one.x, other.x), Math.max(one.x, other.x)];
    const area = { left, right, top: Math.min(one.y, other.y), bottom: Math.max(one.y, other.y) };
    return this.#last.figures.flatMap(({ walker, pose }) =>
      isNear(raised(pose, 30), area, 20) ? walker.id : [],
    );
  }

  /** A command also starts a transition, which must not cut the tick's animation short. */
  #tickOf(
    { before, view, events, startedAt, duration }: Transition<VillageTypes>,
    area: Area,
  ): ShownTick {
    const known = this.#tick;
    const isSameTick =
      known?.view.tick === view.tick &&
      known.view.omniscient === view.omniscient &&
      known.view.me?.seat === view.me?.seat &&
      known.view.fell.join() === view.fell.join();
    if (known && isSameTick) return known;
    const tick = {
      view,
      events,
      startedAt,
      duration,
      walkers: walkersOf(this.grid, this.#level, before, view),
    };
    scheduleEffects(this.#effects, this.grid, this.#level, tick, area);
    this.#tick = tick;
    return tick;
  }

  #sceneryOf(view: View): Scenery {
    const known = this.#scenery;
    if (known?.view === view) return known.value;
    const fresh = new Scenery(this.grid, this.#level, view);
    this.#scenery = { view, value: fresh.key === known?.value.key ? known.value : fresh };
    return this.#scenery.value;
  }

  #drawGroundMarks(ctx: Context2D, view: View, { selected, sites }: Marks, area: Area): void {
    const [grid, level] = [this.grid, this.#level];
    drawFreeSites(
      ctx,
      grid,
      sites.filter((cell) => isNear(pointOfCell(grid, cell), area, 80)),
    );
    for (const id of selected.slice(0, MOST_ROUTES)) {
      const unit = view.units[id];
      if (!unit) continue;
      const kind = kindOf(level, unit);
      const point =
        this.#last.figures.find(({ walker }) => walker.id === id)?.pose ??
        pointOfCell(grid, unit.at);
      if (kind.collects && !kind.root)
        drawSquare(ctx, grid, unit.at, level.figures.collectorReach, PALETTE.gold);
      if (!walks(kind)) drawRings(ctx, [point], kind.root ? 190 : 125, "#ffe06630");
      drawOrders(ctx, grid, point, unit);
    }
  }

  #drawTopMarks(
    painter: SpritePainter,
    view: View,
    { placing, sites, inspected, cursor, box }: Marks,
  ): void {
    const [grid, level, { ctx }] = [this.grid, this.#level, painter];
    // A rival's start is no secret. Its badge marks that cell until the player has seen a building there.
    for (const [seat, home] of level.homes.entries()) {
      if (view.fell[seat] !== null || this.#scenery?.value.itemOn(grid.tileOf(home))?.id) continue;
      const { x, y } = pointOfCell(grid, home);
      drawBadge(ctx, seat, x, y, 56);
    }
    const [site] = sites;
    if (placing !== undefined && site !== undefined) {
      const point = pointOfCell(grid, site);
      drawRings(ctx, [point], 115, "#ffe06680");
      painter.draw(
        buildingInstance(level, view, { kind: placing, owner: view.me?.seat ?? null, at: site }),
        { ...point, opacity: 0.8 },
      );
      if (kindOf(level, { kind: placing }).collects)
        drawSquare(ctx, grid, site, level.figures.collectorReach, PALETTE.gold);
    }
    if (inspected !== undefined) drawSquare(ctx, grid, inspected, 0, "#fff");
    if (cursor !== null) drawSquare(ctx, grid, cursor, 0, PALETTE.ink);
    if (box) drawBox(ctx, ...box);
  }
}

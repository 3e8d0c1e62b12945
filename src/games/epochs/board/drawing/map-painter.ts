// Paints frames of the map. The ground is cached, and only the sectors in sight are drawn over it.
import { Effects } from "../../../../sdk/board/animation/effects.ts";
import { raised } from "../../../../sdk/board/animation/piece-effects.ts";
import { reducedMotion } from "../../../../sdk/board/animation/reduced-motion.ts";
import { progress } from "../../../../sdk/board/animation/tween.ts";
import { drawScene } from "../../../../sdk/board/isometric/scene.ts";
import { prepareSprites, scaleFor, spriteOf } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import { colourOf } from "../../../../sdk/board/teams.ts";
import { CachedLayer } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Camera, Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { at } from "../../../../sdk/game/json.ts";
import { EPOCH, type Invention } from "../../rules/figures.ts";
import { areFoes } from "../../rules/military/forces.ts";
import { routeOf } from "../../rules/military/marches.ts";
import type { View } from "../../rules/types.ts";
import { armInstance, buildingInstance } from "../art.ts";
import type { Island } from "../layout.ts";
import type { Props } from "../types.ts";
import {
  type Army,
  armyItems,
  type Figure,
  figuresOf,
  marchingArmy,
  stationedArmies,
} from "./armies.ts";
import { effectsOf } from "./effects.ts";
import { cycle, type Frame } from "./frame.ts";
import { drawIsland, groundKey, SCENERY_MODELS } from "./ground.ts";
import { drawAim, drawArmyBadge, drawBars, drawOutlines, drawRoute, type Marks } from "./marks.ts";
import { drawMissile } from "./nukes.ts";
import { sectorItems, shownCrews } from "./settlements.ts";
import { drawDisc, drawShot } from "./shots.ts";

/** Figures keep moving for this many milliseconds after a tick, which covers the wait for the next. */
const LIVELY = 1600;
/** What stands in a sector reaches this far from its centre. */
const REACH = { across: 340, up: 310, down: 220 };
const CHEST = 40;
const FAR = 0.2;

function drawMarchRoutes(ctx: Context2D, frame: Frame): void {
  const { island, view } = frame;
  for (const march of Object.values(view.marches)) {
    const { to, goal } = march;
    const rest =
      goal === undefined ? [] : routeOf(view, island.level, { ...march, from: to, to: goal });
    const ahead = [to, ...rest].map((id) => island.placeOf(id, "crossing"));
    drawRoute(ctx, [marchingArmy(frame, march).place, ...ahead], colourOf(march.seat));
  }
}

function drawFights(ctx: Context2D, frame: Frame, forces: [Army, Figure[]][]): void {
  const { view, clock } = frame;
  const defended = new Set<number>();
  for (const [{ targets, seat, sector, place }, figures] of forces) {
    if (targets.length === 0 || sector === null) continue;
    for (const [index, { arm, ground, lift }] of figures.entries())
      drawShot(
        ctx,
        arm,
        raised(ground, lift || CHEST),
        at(targets, index % targets.length),
        clock,
        index + seat,
      );
    const { tower } = at(view.sectors, sector);
    if (!tower || !areFoes(view, seat, tower.owner) || defended.has(sector)) continue;
    defended.add(sector);
    const target = raised(place, figures[0]?.lift ?? 0);
    for (const [index, [{ weapon }, stand]] of shownCrews(frame, sector, tower).entries())
      drawShot(ctx, weapon, raised(stand, CHEST), target, clock, index + 5);
  }
}

function drawFactorySmoke(ctx: Context2D, { island, view, clock }: Frame, sector: number): void {
  if (!at(view.sectors, sector).tower?.inside?.production?.men) return;
  for (const puff of [0, 1, 2]) {
    const age = cycle(clock, 1800, puff);
    ctx.globalAlpha = 0.8 * (1 - age);
    drawDisc(
      ctx,
      island.placeOf(sector, "factory", 6 + 24 * age, -108 - 60 * age),
      7 + 12 * age,
      "#fff",
    );
  }
  ctx.globalAlpha = 1;
}

/** Has the sprites made that the next ticks may need: each tower's next epoch, and its weapons. */
function prepareArt({ sectors }: View, scale: number): void {
  const instances = sectors.flatMap(({ tower }) => {
    if (!tower) return [];
    const known = Object.keys(tower.inside?.known ?? {}) as Invention[];
    const next = buildingInstance("tower", {
      ...tower,
      epoch: Math.min(EPOCH.last, tower.epoch + 1),
    });
    const research = tower.inside?.research?.invention ?? known.at(-1);
    return research ? [next, armInstance(research, tower.owner)] : [next];
  });
  prepareSprites(instances, scale);
}

export class MapPainter {
  readonly #island: Island;
  readonly #ground = new CachedLayer({ opaque: true });
  readonly #effects = new Effects();
  #transition: Props["transition"] | undefined;
  #clock = 0;
  #paintedAt = 0;

  constructor(island: Island) {
    this.#island = island;
  }

  /** Returns whether a later frame will differ. */
  draw(
    ctx: Context2D,
    camera: Camera,
    board: Props,
    view: View,
    marks: Marks,
    now: number,
  ): boolean {
    const island = this.#island;
    const { transition } = board;
    const painter = new SpritePainter(ctx);
    if (transition !== this.#transition) this.#begin(board, painter.scale, now);
    const isLively = transition.duration > 0 && now < transition.startedAt + LIVELY;
    if (isLively) this.#clock += Math.min(100, now - this.#paintedAt);
    this.#paintedAt = now;
    const frame = {
      island,
      view,
      step: view.step + progress(transition, now),
      clock: this.#clock,
      isFar: camera.zoom < FAR,
    };

    const { left, top, right, bottom } = camera.visible;
    const isInSight = ({ x, y }: Point): boolean =>
      x > left - REACH.across &&
      x < right + REACH.across &&
      y > top - REACH.down &&
      y < bottom + REACH.up;
    const sectors = [...view.sectors.keys()].filter((id) => isInSight(island.placeOf(id)));
    const armies = [
      ...sectors.flatMap((id) => stationedArmies(island, view, id)),
      ...Object.values(view.marches)
        .map((march) => marchingArmy(frame, march))
        .filter(({ place }) => isInSight(place)),
    ];
    const forces = armies.map((army): [Army, Figure[]] => [army, figuresOf(army, frame.clock)]);

    const ready = SCENERY_MODELS.filter(
      (model) => (spriteOf({ model }, painter.scale)?.scale ?? 0) >= scaleFor(painter.scale),
    );
    this.#ground.draw(ctx, `${groundKey(view)} ${ready.length}`, (layer, area) =>
      drawIsland(layer, island, view, area),
    );
    drawOutlines(ctx, island, marks);
    drawMarchRoutes(ctx, frame);
    drawScene(painter, [
      ...sectors.flatMap((id) => sectorItems(frame, id)),
      ...forces.flatMap((force) => armyItems(...force)),
    ]);
    drawFights(ctx, frame, forces);
    for (const id of sectors) {
      drawFactorySmoke(ctx, frame, id);
      drawBars(ctx, frame, id);
    }
    for (const army of armies) drawArmyBadge(ctx, army, 1 / Math.max(0.3, camera.zoom));
    for (const missile of Object.values(view.missiles)) drawMissile(painter, frame, missile);
    drawAim(ctx, marks.arrow);
    return this.#effects.draw(painter, now) || isLively;
  }

  #begin(board: Props, scale: number, now: number): void {
    const { transition } = board;
    this.#transition = transition;
    if (transition.view.step < transition.before.step) this.#effects.clear();
    for (const event of transition.events)
      for (const effect of effectsOf(event, this.#island, board))
        this.#effects.add(effect, now, reducedMotion());
    prepareArt(transition.view, scale);
  }
}

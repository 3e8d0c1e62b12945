// Handles drags on the map: from a tower or an army to a sector, and from one job to another.
import type { Camera, Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Drag } from "../../../../sdk/board/viewport/gestures.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { ownTower } from "../../rules/economy/towers.ts";
import { stationedArmies } from "../drawing/armies.ts";
import type { Island, Spot } from "../layout.ts";
import type { Controls } from "./controls.ts";
import { type Job, menAt } from "./jobs.ts";

/** A handle is something that can be dragged, or dragged to. */
interface Handle {
  sector: number;
  of: Job | "army";
  centre: Point;
  radius: number;
}

const JOB_SPOTS: [Job, Spot, radius: number][] = [
  ["idle", "tower", 105],
  ["research", "lab", 62],
  ["mine", "mine", 70],
  ["work", "factory", 70],
];
const ARMY_RADIUS = 75;
/** A handle's middle lies this far above the ground. */
const MIDDLE = 25;
/** A drag within this many pixels of the screen's edge moves the map, by this many pixels a millisecond. */
const EDGE = { width: 30, speed: 0.5 };

function handlesOf(island: Island, { view, board }: Controls): Handle[] {
  if (!board.canAct) return [];
  return view.sectors.flatMap((here, sector): Handle[] => {
    const jobs = ownTower(here, view.seat) ? JOB_SPOTS : [];
    const armies = stationedArmies(island, view, sector).filter(({ seat }) => seat === view.seat);
    return [
      ...jobs.map(([of, spot, radius]) => ({
        sector,
        of,
        radius,
        centre: island.placeOf(sector, spot, 0, -MIDDLE),
      })),
      ...armies.map(
        ({ place: { x, y } }): Handle => ({
          sector,
          of: "army",
          radius: ARMY_RADIUS,
          centre: { x, y: y - MIDDLE },
        }),
      ),
    ];
  });
}

function handleAt(handles: Handle[], { x, y }: Point): Handle | undefined {
  const away = ({ centre, radius }: Handle): number =>
    Math.hypot(centre.x - x, centre.y - y) / radius;
  return leastBy(
    handles.filter((handle) => away(handle) < 1),
    away,
  );
}

export class Dragging {
  readonly #island: Island;
  readonly #camera: Camera;
  /** A drag outlasts many renders, so it asks for the latest controls. */
  readonly #controls: () => Controls;
  #held: { from: Handle; onScreen: Point; at: number } | null = null;

  constructor(island: Island, camera: Camera, controls: () => Controls) {
    this.#island = island;
    this.#camera = camera;
    this.#controls = controls;
  }

  /** Returns null where a drag should pan the map. Workers can be dragged only in the selected sector. */
  start(point: Point): Drag | null {
    const controls = this.#controls();
    const canStart = ({ of, sector }: Handle): boolean =>
      of === "idle" ||
      of === "army" ||
      (sector === controls.site?.sector && menAt(controls.site.tower, of) > 0);
    const from = handleAt(handlesOf(this.#island, controls).filter(canStart), point);
    if (!from) return null;
    const type = from.of === "army" ? "move" : from.of === "idle" ? "deploy" : null;
    controls.pick({ sector: from.sector, aim: type && { type, to: null } });
    return {
      move: (to) => {
        const { visible, zoom } = this.#camera;
        const onScreen = { x: (to.x - visible.left) * zoom, y: (to.y - visible.top) * zoom };
        this.#held = { from, onScreen, at: this.#held?.at ?? performance.now() };
        // This changes nothing, and has the map painted.
        this.#camera.pan(0, 0);
      },
      end: (to) => this.#end(from, to),
    };
  }

  /** Updates the aim, and returns the drag's arrow. At an edge, the map moves as far as the last target. */
  advance(now: number): Point[] | null {
    if (!this.#held) return null;
    const { from, onScreen, at } = this.#held;
    this.#held.at = now;
    const push = (place: number, size: number): number =>
      (Number(place < EDGE.width) - Number(place > size - EDGE.width)) *
      EDGE.speed *
      Math.min(50, now - at);
    const { width, height } = this.#camera.screen;
    const [dx, dy] = [push(onScreen.x, width), push(onScreen.y, height)];
    const { aim, targets, pick } = this.#controls();
    const before = this.#camera.toWorld(onScreen);
    const isAhead = ({ x, y }: Point): boolean => (before.x - x) * dx + (before.y - y) * dy > 0;
    if (targets.some((target) => isAhead(this.#island.placeOf(target)))) this.#camera.pan(dx, dy);
    const point = this.#camera.toWorld(onScreen);
    const sector = this.#island.sectorAt(point);
    const to = sector === from.sector ? null : sector;
    if (aim && aim.to !== to) pick({ aim: { ...aim, to } });
    return [from.centre, point];
  }

  #end(from: Handle, point: Point | null): void {
    this.#held = null;
    const controls = this.#controls();
    const { sector } = from;
    const handles = handlesOf(this.#island, controls).filter(
      (one) => one.sector === sector && one.of !== "army",
    );
    const job = point && handleAt(handles, point)?.of;
    controls.drop(point && !job ? this.#island.sectorAt(point) : null);
    if (!job || job === "army") return;
    if (from.of !== "army") controls.moveMen(from.of, job);
    else if (job === "idle") controls.order({ type: "withdraw", sector });
  }
}

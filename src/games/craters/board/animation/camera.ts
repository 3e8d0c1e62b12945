// Moves the camera with the action, and back to whoever is next.
import { frame as fit, keepClear } from "../../../../sdk/board/side-view/framing.ts";
import { Camera } from "../../../../sdk/board/viewport/camera.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { distanceBetween } from "../../rules/physics/geometry.ts";
import type { Event, Level, Point, World } from "../../rules/types.ts";
import { areAllied } from "../../rules/world.ts";
import { type Frame, shellsOf } from "./frame.ts";
import { placeAt } from "./schedule.ts";

/** The camera glides, so it heads for where a thing will be this many steps later. */
const LOOK_AHEAD = 22;
/** A drag upward, and a damage number, need this many more cells above a worm. */
const HEADROOM = 30;
/** At the start of a turn, the camera also shows the rivals within this distance. */
const NEARBY = 260;
/** The camera stays on these events for this many milliseconds. */
const ATTENTION: Partial<Record<Event["type"], number>> = {
  blast: 900,
  fired: 400,
  hurt: 1000,
  died: 700,
  triggered: 900,
  added: 1000,
};

export function cameraFor(level: Level): Camera {
  return new Camera(level, { zoom: 1, maxZoom: 4, glideMs: 210 });
}

/** If this point is clear of the controls, the water shows between them. */
function shoreBelow({ x }: Point, { water }: Frame): Point {
  return { x, y: water - 62 };
}

/** Shows the active worm and its nearest rival. Once the match is over, it shows those that are left. */
function frameTurn(camera: Camera, world: World, frame: Frame): void {
  const { worms, active } = frame;
  const all = Object.values(worms);
  const worm = worms[active ?? -1];
  if (!worm) {
    if (all[0]) fit(camera, all[0], { others: all, extra: shoreBelow(all[0], frame) });
    return;
  }
  const rivals = all.filter(({ seat }) => !areAllied(world, seat, worm.seat));
  const rival = leastBy(rivals, (other) => distanceBetween(other, worm));
  const neighbours = rivals.filter((other) => distanceBetween(other, worm) < NEARBY);
  fit(camera, worm, {
    others: [{ x: worm.x, y: worm.y - HEADROOM }, rival ?? worm, ...neighbours],
    extra: shoreBelow(worm, frame),
  });
}

/** Returns the points that matter now, with the most important first. */
function pointsOfInterest(frame: Frame): Point[] {
  const ahead = frame.clock + LOOK_AHEAD;
  // A shell is framed with the ground that it comes down to, so that a high shot does not show only sky.
  const shells = shellsOf(frame).flatMap((shell) => {
    const place = placeAt(shell, ahead);
    return [place, placeAt(shell, frame.clock), { x: place.x, y: shell.path.at(-1) ?? place.y }];
  });
  const thrown = [...frame.motions.values()]
    .filter(({ id, how }) => id in frame.worms && how !== "walk" && how !== "jump")
    .map((motion) => placeAt(motion, ahead));
  const recent = frame.happenings
    .filter(({ event, age }) => age < (ATTENTION[event.type] ?? 0))
    .flatMap(({ event, place }) =>
      event.type === "hurt" ? [{ x: place.x, y: place.y - HEADROOM }, place] : [place],
    );
  return [...shells, ...thrown, ...recent.reverse()];
}

/** Follows shells, blasts and thrown worms. Returns false if there is none. */
export function followAction(camera: Camera, frame: Frame): boolean {
  const [subject, ...others] = pointsOfInterest(frame);
  if (subject) fit(camera, subject, { others, extra: shoreBelow(subject, frame) });
  return subject !== undefined;
}

/** Points the camera at what matters, and leaves it to the player while nothing is going on. */
export class Follower {
  readonly camera: Camera;
  /** This names the turn that the camera was last pointed at, unless it has followed a shot since. */
  #framed: string | null = null;
  #isPlaced = false;
  #isLetGo = false;

  constructor(camera: Camera) {
    this.camera = camera;
  }

  /** A player who pans keeps the camera until the animation is over. */
  letGo(): void {
    this.#isLetGo = true;
  }

  /** Shows a point that the player has asked for. */
  visit(point: Point): void {
    this.letGo();
    keepClear(this.camera, point);
  }

  /** The board calls this for each frame that it draws. */
  follow(world: World, frame: Frame, isMoving: boolean, now: number): void {
    const { camera } = this;
    this.#isLetGo &&= isMoving;
    if (this.#isLetGo) return;
    const turn = [frame.round, frame.active, camera.screen.width].join();
    const hasBegun = frame.happenings.some(({ event }) => event.type === "turn");
    const active = frame.worms[frame.active ?? -1];
    if (!hasBegun && followAction(camera, frame)) this.#framed = null;
    else if (this.#framed !== turn && (hasBegun || !isMoving || !this.#isPlaced)) {
      this.#framed = turn;
      frameTurn(camera, world, frame);
    } else if (active && frame.motions.has(active.id)) keepClear(camera, active);
    if (!this.#isPlaced) camera.advance(now, true);
    this.#isPlaced = true;
  }
}

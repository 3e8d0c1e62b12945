import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { progress } from "../../../sdk/board/animation/tween.ts";
import { drawTrail } from "../../../sdk/board/side-view/figures/aiming.ts";
import type { Pointer } from "../../../sdk/board/side-view/figures/tags.ts";
import { skyStyle } from "../../../sdk/board/side-view/landscape/themes.ts";
import type { Context2D } from "../../../sdk/board/viewport/canvas.ts";
import type { Drag } from "../../../sdk/board/viewport/gestures.ts";
import { Viewport } from "../../../sdk/board/viewport/Viewport.tsx";
import { leastBy } from "../../../sdk/game/order.ts";
import { distanceBetween, sideOf } from "../rules/physics/geometry.ts";
import type { Point, View } from "../rules/types.ts";
import { areAllied } from "../rules/world.ts";
import { cameraFor, Follower } from "./animation/camera.ts";
import { type Frame, frameAt, stillFrame } from "./animation/frame.ts";
import { pointsOf, scheduleOf } from "./animation/schedule.ts";
import { dragFrom, pressKey, tapAt } from "./controls/input.ts";
import { useControls } from "./controls/use-controls.ts";
import { drawAim } from "./drawing/aim-marks.ts";
import { drawOutcome } from "./drawing/happenings.ts";
import { drawMap, sceneryOf } from "./drawing/map.ts";
import { Panel } from "./panels/Panel.tsx";
import { WindCard } from "./panels/WindCard.tsx";
import type { Props } from "./types.ts";
import "./craters.css";

/** A tap within this many pixels of a tag at the screen's edge shows its worm. */
const POINTER_REACH = 28;

/** Returns how far the active worm may still walk in a frame of a move that started from `from`. */
function walkLeftIn(frame: Frame, from: View): number {
  const spent = frame.happenings.map(({ event }) =>
    event.type === "moved" && event.how === "walk"
      ? Math.min(event.steps, frame.clock - event.at)
      : 0,
  );
  return Math.round(spent.reduce((left, steps) => left - steps, from.turn?.walk ?? 0));
}

export function Board(props: Props): JSX.Element {
  const { transition, level, seat, say } = props;
  const { before, view, events } = transition;
  const scenery = useMemo(() => sceneryOf(level), [level]);
  const follower = useMemo(() => new Follower(cameraFor(level)), [level]);
  const { camera } = follower;
  const schedule = useMemo(() => scheduleOf(events), [events]);
  const isAnimating = progress(transition, performance.now()) < 1;
  const controls = useControls(props, isAnimating);
  const { turn, prediction } = controls;
  const predicted = useMemo(() => prediction && scheduleOf(prediction.events), [prediction]);
  // This is set on every frame, so that the panels render again whenever a number in them changes.
  const [, setPanelKey] = useState("");
  const targets = useRef(0);
  const drawnPointers = useRef<Pointer[]>([]);
  const allies = [...view.teams.keys()].filter(
    (other) => seat !== null && other !== seat && areAllied(view, seat, other),
  );

  const shownAt = (now: number): { frame: Frame; walkLeft: number; isMoving: boolean } => {
    if (prediction && predicted) {
      const time = now - prediction.startedAt;
      const frame = frameAt(view, predicted, Math.min(time, predicted.length));
      return { frame, walkLeft: walkLeftIn(frame, view), isMoving: time < predicted.length };
    }
    const done = progress(transition, now);
    if (done === 1)
      return { frame: stillFrame(view), walkLeft: view.turn?.walk ?? 0, isMoving: false };
    const frame = frameAt(before, schedule, done * schedule.length);
    return { frame, walkLeft: walkLeftIn(frame, before), isMoving: true };
  };

  const draw = (ctx: Context2D, now: number): boolean => {
    const { frame, walkLeft, isMoving } = shownAt(now);
    const hp = Object.values(frame.worms).map((worm) => worm.hp);
    setPanelKey([isMoving, frame.wind, frame.round, walkLeft, ...hp].join());
    const worm = turn && !isMoving ? frame.worms[turn.worm.id] : undefined;
    if (turn && worm) {
      worm.facing = sideOf(turn.setting.angle);
      if (!controls.isRetreating) frame.wielded = turn.setting;
    }
    const isAiming = worm !== undefined && controls.hasAimed;
    const { scale, pointers } = drawMap(ctx, level, scenery, frame, { isAiming, allies });
    drawnPointers.current = pointers;
    if (transition.duration === 0) drawOutcome(ctx, frame, events, scale);
    if (turn && view.lastShot) drawTrail(ctx, pointsOf(view.lastShot.path), scale.pixel);
    if (turn && worm && !controls.isRetreating)
      drawAim(ctx, level, worm, turn.setting, view.water, scale.pixel);
    follower.follow(view, frame, isMoving, now);
    return isMoving;
  };

  const drag = (from: Point): Drag | null => {
    const aiming = dragFrom(props, controls, from, 1 / camera.zoom);
    // The world must hold still under a finger that aims.
    if (aiming) camera.jumpTo(camera);
    else follower.letGo();
    return aiming;
  };

  const tap = (point: Point): void => {
    const pixelsTo = (pointer: Point): number => distanceBetween(pointer, point) * camera.zoom;
    const pointer = leastBy(drawnPointers.current, pixelsTo);
    if (pointer && pixelsTo(pointer) < POINTER_REACH) follower.visit(pointer.target);
    else tapAt(props, controls, point);
  };

  const { frame, walkLeft } = shownAt(performance.now());
  return (
    <div class="board full side-view craters" style={skyStyle(level.landscape)}>
      <Viewport
        camera={camera}
        label={say("board.label")}
        draw={draw}
        onKey={(event) => pressKey(props, controls, event, targets)}
        onTap={tap}
        onDrag={drag}
      />
      <WindCard view={view} frame={frame} say={say} />
      <Panel board={props} controls={controls} frame={frame} walkLeft={walkLeft} />
    </div>
  );
}

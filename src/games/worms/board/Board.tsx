import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { progress } from "../../../sdk/board/animation/tween.ts";
import { GRIP_RADIUS } from "../../../sdk/board/side-view/figures/aiming.ts";
import { keepClear } from "../../../sdk/board/side-view/framing.ts";
import { skyStyle } from "../../../sdk/board/side-view/landscape/themes.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import type { Context2D } from "../../../sdk/board/viewport/canvas.ts";
import type { Drag } from "../../../sdk/board/viewport/gestures.ts";
import { Viewport } from "../../../sdk/board/viewport/Viewport.tsx";
import { distanceBetween } from "../rules/physics/geometry.ts";
import type { Point } from "../rules/types.ts";
import { cameraFor, focusOn } from "./camera.ts";
import { useControls } from "./controls.ts";
import { narrate } from "./describe.ts";
import { drawFrame } from "./drawing/frame.ts";
import { flipY, sceneryOf } from "./drawing/landscape.ts";
import { handleOf } from "./drawing/overlays.ts";
import { Panel } from "./panels/Panel.tsx";
import {
  alongPath,
  duration,
  durationOf,
  type Frame,
  frameAt,
  stillFrame,
  viewAt,
} from "./timeline.ts";
import type { Props } from "./types.ts";
import { coveredBy } from "./walking.ts";
import "./worms.css";

export function Board(props: Props): JSX.Element {
  const { transition, level, say } = props;
  const { view, before, events } = transition;
  const scenery = useMemo(() => sceneryOf(level), [level]);
  const camera = useMemo(() => cameraFor(level), [level]);
  const controls = useControls(props);
  const { worm, forecast, walk } = controls;
  // This is set on every frame, so that the panels render again whenever a number in them changes.
  const [, setPanelKey] = useState<string | null>(null);
  /** This names the turn and the screen for which the camera was last pointed at the active worm. */
  const focused = useRef<string | null>(null);

  useEffect(() => {
    const spell = events.find(({ type }) => type === "spell");
    if (spell) toast(narrate(spell, props) ?? "");
  }, [transition]);

  /** Returns the frame to show, or null once the transition is over. */
  const playing = (now: number): Frame | null => {
    const walked =
      before === controls.shownFrom ? events.findIndex(({ type }) => type === "walked") : -1;
    const seen = events.slice(0, walked + 1).reduce((sum, event) => sum + durationOf(event), 0);
    const time = seen + progress(transition, now) * duration(events);
    return time < duration(events) ? frameAt(level.figures, before, events, time) : null;
  };

  const follow = (frame: Frame, moving: boolean, now: number): void => {
    const active = frame.worms[frame.active ?? -1];
    const place = frame.effects.at(-1)?.place ?? active;
    const turn = [view.round, frame.active, camera.screen.width].join();
    const isFirst = focused.current === null;
    if (active && focused.current !== turn && (isFirst || !moving)) {
      focused.current = turn;
      focusOn(camera, level, frame, active);
      if (isFirst) camera.advance(now, true);
    } else if (place && moving) {
      // After a shot, the camera returns to the worm.
      if (frame.effects.some(({ event }) => event.type === "fired")) focused.current = "";
      keepClear(camera, flipY(level, place));
    }
  };

  const draw = (ctx: Context2D, now: number): boolean => {
    const played = walk ? null : playing(now);
    const frame = played ?? stillFrame(view);
    setPanelKey(
      played && [played.active, ...Object.values(played.worms).map(({ hp }) => hp)].join(),
    );
    const active = frame.worms[worm?.id ?? -1];
    if (active && walk)
      Object.assign(active, walk.route[0], alongPath(walk.route, coveredBy(walk, now)));
    else if (active && forecast && !played) active.heading = forecast.aimed.heading;
    const moving = played !== null || walk !== null;
    const programs = view.me?.programs ?? {};
    const drawOptions = { level, scenery, frame, programs, crawling: walk !== null };
    drawFrame(ctx, { ...drawOptions, forecast: moving ? null : forecast }, say);
    follow(frame, moving, now);
    return moving;
  };

  const aimAt = (point: Point): void => controls.aimAt(flipY(level, point));
  const drag = (from: Point): Drag | null => {
    const pixel = 1 / camera.zoom;
    const grips = forecast ? [forecast.aimed, handleOf(forecast.aimed, pixel)] : [];
    const near = grips.some(
      (grip) => distanceBetween(grip, flipY(level, from)) < GRIP_RADIUS * pixel,
    );
    return near ? { move: aimAt, end: (point) => point && aimAt(point) } : null;
  };

  const reached = playing(performance.now());
  const shown = reached ? viewAt(before, view, reached) : view;
  return (
    <div class="board full side-view worms" style={skyStyle(level.landscape)}>
      <Viewport
        camera={camera}
        label={say("board.label")}
        draw={draw}
        onKey={controls.onKey}
        onTap={aimAt}
        onDrag={drag}
      />
      <Panel board={props} view={shown} controls={controls} />
    </div>
  );
}

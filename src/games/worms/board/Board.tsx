import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { progress } from "../../../sdk/board/animation/tween.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import type { Context2D } from "../../../sdk/board/viewport/canvas.ts";
import type { Drag } from "../../../sdk/board/viewport/gestures.ts";
import { Minimap } from "../../../sdk/board/viewport/Minimap.tsx";
import { Viewport } from "../../../sdk/board/viewport/Viewport.tsx";
import { distanceBetween } from "../rules/physics/geometry.ts";
import type { Point, View } from "../rules/types.ts";
import { cameraFor, focusOn } from "./camera.ts";
import { type Controls, useControls } from "./controls.ts";
import { narrate } from "./describe.ts";
import { drawFrame, drawOverview, fullHpOf } from "./drawing/frame.ts";
import { flipY, landscapeOf } from "./drawing/landscape.ts";
import { handleOf } from "./drawing/overlays.ts";
import { isOnTarget } from "./forecast.ts";
import { Hud } from "./panels/Hud.tsx";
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
import type { Props, TextKey } from "./types.ts";
import { coveredBy } from "./walking.ts";
import "./worms.css";

/** A drag aims if it starts within this many pixels of the worm or its aiming handle. */
const DRAG_RADIUS = 52;

function hintFor({ round }: View, { forecast, aiming, tooFewAp, walk }: Controls): TextKey | null {
  if (!forecast || walk || round > 1) return null;
  if (tooFewAp) return "hint.spent";
  if (!aiming) return "hint.aim";
  return isOnTarget(forecast) ? "hint.fire" : "hint.closer";
}

export function Board(props: Props): JSX.Element {
  const { transition, level, options, say } = props;
  const { view, before, events } = transition;
  const landscape = useMemo(() => landscapeOf(level), [level]);
  const camera = useMemo(() => cameraFor(level, view), [level]);
  const controls = useControls(props);
  const { worm, forecast, walk } = controls;
  // This is set on every frame, so that the panels render again whenever a number in them changes.
  const [, setPanelKey] = useState<string | null>(null);
  const focusedView = useRef<View | null>(null);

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

  const follow = (frame: Frame, moving: boolean): void => {
    const margin = Math.min(camera.screen.width, camera.screen.height) / camera.zoom / 4;
    const active = frame.worms[frame.active ?? -1];
    const place = frame.effects.at(-1)?.place ?? active;
    const last = focusedView.current;
    if (!moving) focusedView.current = view;
    if (!place || (!moving && last === view)) return;
    if (!moving && active && last?.turn?.worm !== active.id) focusOn(camera, level, view, active);
    else camera.keepInSight(flipY(level, place), margin);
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
    const fullHp = fullHpOf(view, options.scene ? 4 : options.worms);
    const drawOptions = { landscape, frame, fullHp, crawling: walk !== null };
    drawFrame(ctx, camera, { ...drawOptions, forecast: moving ? null : forecast }, say);
    follow(frame, moving);
    return moving;
  };

  const aimAt = (point: Point): void => controls.aimAt(flipY(level, point));
  const drag = (from: Point): Drag | null => {
    const pixel = 1 / camera.zoom;
    const grips = forecast ? [forecast.aimed, handleOf(forecast.aimed, pixel)] : [];
    const near = grips.some(
      (grip) => distanceBetween(grip, flipY(level, from)) < DRAG_RADIUS * pixel,
    );
    return near ? { move: aimAt, end: (point) => point && aimAt(point) } : null;
  };

  const hint = hintFor(view, controls);
  const reached = playing(performance.now());
  const shown = reached ? viewAt(before, view, reached) : view;
  return (
    <div class="board worms">
      <Viewport
        camera={camera}
        label={say("board.label")}
        draw={draw}
        onKey={controls.onKey}
        onTap={aimAt}
        onDrag={drag}
      >
        <Hud {...props} view={shown} />
        {hint && <p class="hint">{say(hint)}</p>}
      </Viewport>
      <Minimap camera={camera} draw={(ctx) => drawOverview(ctx, landscape, view)} />
      <Panel
        board={props}
        view={shown}
        controls={controls}
        onShow={(one) => focusOn(camera, level, view, one)}
      />
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { progress } from "../../../sdk/board/drawing/paint.ts";
import type { Pen } from "../../../sdk/board/stage/canvas.ts";
import type { Drag } from "../../../sdk/board/stage/gestures.ts";
import { Minimap } from "../../../sdk/board/stage/Minimap.tsx";
import { Stage } from "../../../sdk/board/stage/Stage.tsx";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { distanceBetween } from "../rules/physics/geometry.ts";
import type { Point, View } from "../rules/types.ts";
import { type Controls, useControls } from "./controls.ts";
import { narrate } from "./describe.ts";
import { flipped, landscapeOf } from "./drawing/landscape.ts";
import { handleOf } from "./drawing/marks.ts";
import { drawOverview, drawPicture, fullHpOf } from "./drawing/picture.ts";
import { cameraFor, frame } from "./follow.ts";
import { isOnTarget } from "./forecast.ts";
import { Hud } from "./panels/Hud.tsx";
import { Panel } from "./panels/Panel.tsx";
import {
  alongPath,
  duration,
  lengthOf,
  type Moment,
  momentAt,
  stillMoment,
  viewAt,
} from "./timeline.ts";
import type { Props, TextKey } from "./types.ts";
import { coveredBy } from "./walking.ts";
import "./worms.css";

/** In pixels: how near a worm or its sight a drag must start to aim. */
const GRAB = 52;

function hintFor({ round }: View, { forecast, aiming, spent, walk }: Controls): TextKey | null {
  if (!forecast || walk || round > 1) return null;
  if (spent) return "hint.spent";
  if (!aiming) return "hint.aim";
  return isOnTarget(forecast) ? "hint.fire" : "hint.closer";
}

export function Board(props: Props): JSX.Element {
  const { scene, level, options, say } = props;
  const { view, before, events } = scene;
  const landscape = useMemo(() => landscapeOf(level), [level]);
  const camera = useMemo(() => cameraFor(level, view), [level]);
  const controls = useControls(props);
  const { worm, forecast, walk } = controls;
  // Set on every frame, so that the panels render again whenever a figure in them changes.
  const [, setFigures] = useState<string | null>(null);
  const settledOn = useRef<View | null>(null);

  useEffect(() => {
    const spell = events.find(({ type }) => type === "spell");
    if (spell) toast(narrate(spell, props) ?? "");
  }, [scene]);

  /** Null once the scene is over. */
  const playing = (now: number): Moment | null => {
    const walked =
      before === controls.shownFrom ? events.findIndex(({ type }) => type === "walked") : -1;
    const seen = events.slice(0, walked + 1).reduce((sum, event) => sum + lengthOf(event), 0);
    const time = seen + progress(scene, now) * duration(events);
    return time < duration(events) ? momentAt(level.figures, before, events, time) : null;
  };

  const follow = (moment: Moment, moving: boolean): void => {
    const margin = Math.min(camera.screen.width, camera.screen.height) / camera.zoom / 4;
    const active = moment.worms[moment.active ?? -1];
    const place = moment.cues.at(-1)?.place ?? active;
    const last = settledOn.current;
    if (!moving) settledOn.current = view;
    if (!place || (!moving && last === view)) return;
    if (!moving && active && last?.turn?.worm !== active.id) frame(camera, level, view, active);
    else camera.keepInSight(flipped(level, place), margin);
  };

  const draw = (pen: Pen, now: number): boolean => {
    const played = walk ? null : playing(now);
    const moment = played ?? stillMoment(view);
    setFigures(
      played && [played.active, ...Object.values(played.worms).map(({ hp }) => hp)].join(),
    );
    const active = moment.worms[worm?.id ?? -1];
    if (active && walk)
      Object.assign(active, walk.route[0], alongPath(walk.route, coveredBy(walk, now)));
    else if (active && forecast && !played) active.heading = forecast.aimed.heading;
    const moving = played !== null || walk !== null;
    const fullHp = fullHpOf(view, options.scene ? 4 : options.worms);
    const picture = { landscape, moment, fullHp, crawling: walk !== null };
    drawPicture(pen, camera, { ...picture, forecast: moving ? null : forecast }, say);
    follow(moment, moving);
    return moving;
  };

  const aimAt = (point: Point): void => controls.aimAt(flipped(level, point));
  const drag = (from: Point): Drag | null => {
    const pixel = 1 / camera.zoom;
    const grips = forecast ? [forecast.aimed, handleOf(forecast.aimed, pixel)] : [];
    const near = grips.some((grip) => distanceBetween(grip, flipped(level, from)) < GRAB * pixel);
    return near ? { move: aimAt, end: (point) => point && aimAt(point) } : null;
  };

  const hint = hintFor(view, controls);
  const reached = playing(performance.now());
  const shown = reached ? viewAt(before, view, reached) : view;
  return (
    <div class="board worms">
      <Stage
        camera={camera}
        label={say("board.label")}
        draw={draw}
        onKey={controls.onKey}
        onTap={aimAt}
        onDrag={drag}
      >
        <Hud {...props} view={shown} />
        {hint && <p class="hint">{say(hint)}</p>}
      </Stage>
      <Minimap camera={camera} draw={(pen) => drawOverview(pen, landscape, view)} />
      <Panel
        board={props}
        view={shown}
        controls={controls}
        onShow={(one) => frame(camera, level, view, one)}
      />
    </div>
  );
}

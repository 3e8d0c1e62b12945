import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { progress } from "../../../sdk/board/animation/tween.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { CachedLayer } from "../../../sdk/board/viewport/cached-layer.ts";
import { Camera } from "../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../sdk/board/viewport/canvas.ts";
import { centreOf } from "../../../sdk/board/viewport/cells.ts";
import { Minimap } from "../../../sdk/board/viewport/Minimap.tsx";
import { Viewport } from "../../../sdk/board/viewport/Viewport.tsx";
import { at } from "../../../sdk/game/json.ts";
import type { Level } from "../rules/types.ts";
import { useControls } from "./controls.ts";
import { narrate } from "./describe.ts";
import { drawFrame } from "./drawing/frame.ts";
import { fogOf, overviewOf } from "./drawing/ground.ts";
import { drawnUnitsOf } from "./drawing/pieces.ts";
import { hintFor } from "./hints.ts";
import { predictView, sitesFor } from "./orders.ts";
import { Hud } from "./panels/Hud.tsx";
import { Panel } from "./panels/Panel.tsx";
import type { Props } from "./types.ts";
import "./village.css";

/** From this many pixels per cell, walking units are drawn with faces and tools. */
const DETAIL_ZOOM = 20;

function cameraFor({ size, homes }: Level, seat: number | null): Camera {
  const world = { width: size, height: size };
  if (seat === null) return new Camera(world, { zoom: 0, maxZoom: 90 });
  const zoom = innerWidth > 900 && innerHeight > 560 ? 50 : 36;
  return new Camera(world, { ...centreOf(size, at(homes, seat)), zoom, maxZoom: 90 });
}

export function Board(props: Props): JSX.Element {
  const { transition, level, pending, seat, say, canAct } = props;
  const [camera] = useState(() => cameraFor(level, seat));
  const [land] = useState(() => new CachedLayer({ opaque: true }));
  const view = predictView(level, transition.view, pending);
  // A drag outlives the render in which it started, and it must select units where they are when it
  // ends.
  const latest = useRef({ transition, view });
  latest.current = { transition, view };
  const controls = useControls(props, view, camera, () => {
    const { transition: shown, view: known } = latest.current;
    const fraction = progress(shown, performance.now());
    return drawnUnitsOf({ level, before: shown.before, view: known, fraction });
  });
  const fog = useMemo(() => fogOf(level, transition.view), [transition.view]);
  const overview = useMemo(() => overviewOf(level, transition.view, fog), [transition.view]);
  const sites = useMemo(
    () => (controls.placing ? sitesFor(level, view, controls.placing) : []),
    [transition.view, controls.placing],
  );
  const [hint, highlighted] = canAct ? hintFor(props, view, controls) : [];

  useEffect(() => {
    const notable = transition.events.find(({ type }) =>
      ["thwarted", "wave", "fell"].includes(type),
    );
    const sentence = notable && narrate(notable, props);
    if (sentence && !props.result) toast(sentence);
  }, [transition]);

  const draw = (ctx: Context2D, now: number): boolean => {
    const fraction = progress(transition, now);
    const frame = {
      level,
      before: transition.before,
      view,
      fraction,
      close: camera.zoom >= DETAIL_ZOOM,
    };
    const overlay = { controls, events: transition.events, land, fog, sites, highlighted };
    return drawFrame(ctx, camera, frame, overlay) && fraction < 1;
  };
  const drawOverview = (ctx: Context2D): void => {
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(overview, 0, 0);
  };

  return (
    <div class="board village">
      <Viewport
        camera={camera}
        label={say("board.label")}
        draw={draw}
        onTap={controls.onTap}
        onDrag={controls.onDrag}
        onKey={controls.onKey}
      >
        <Hud board={props} view={view} camera={camera} />
        {hint && <p class="hint">{hint}</p>}
      </Viewport>
      <Minimap camera={camera} draw={drawOverview} />
      <Panel board={props} view={view} controls={controls} suggested={sites[0]} />
    </div>
  );
}

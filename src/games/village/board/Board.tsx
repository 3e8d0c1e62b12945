import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { IsoGrid } from "../../../sdk/board/isometric/iso-grid.ts";
import { artProgress } from "../../../sdk/board/sprites/sprite-cache.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { CachedLayer } from "../../../sdk/board/viewport/cached-layer.ts";
import { Camera } from "../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../sdk/board/viewport/canvas.ts";
import { Minimap } from "../../../sdk/board/viewport/Minimap.tsx";
import { Viewport } from "../../../sdk/board/viewport/Viewport.tsx";
import { type MapFeedback, useControls } from "./controls.ts";
import { isNotable, narrate } from "./describe.ts";
import { drawFog, FOG_PIXELS, sightPicture } from "./drawing/fog.ts";
import { FOREST_FLOOR } from "./drawing/ground.ts";
import { MapPainter } from "./drawing/map-painter.ts";
import { drawOverview } from "./drawing/overview.ts";
import { pointOfCell } from "./drawing/places.ts";
import { useInput } from "./input.ts";
import { homeOf, predictView } from "./orders.ts";
import { Hud } from "./panels/Hud.tsx";
import { Panel } from "./panels/Panel.tsx";
import type { Props } from "./types.ts";
import "./village.css";

/** A player starts at home, close enough to see its first deposits. Whoever has no seat starts further out. */
function cameraFor(grid: IsoGrid, { level, transition, seat }: Props): Camera {
  const maxZoom = 1.2;
  if (seat === null)
    return new Camera(grid.world, { zoom: Math.max(0.15, innerWidth / grid.world.width), maxZoom });
  const zoom = innerWidth > 900 && innerHeight > 560 ? 0.6 : 0.425;
  return new Camera(grid.world, {
    ...pointOfCell(grid, homeOf(level, transition.view, seat)),
    zoom,
    maxZoom,
  });
}

export function Board(props: Props): JSX.Element {
  const { transition, level, pending, say } = props;
  const [map] = useState(() => new MapPainter(level));
  const { grid } = map;
  const [camera] = useState(() => cameraFor(grid, props));
  const [overview] = useState(() => new CachedLayer({ opaque: true }));
  const fog = useRef<HTMLCanvasElement>(null);
  const earlier = useRef(camera.destination);
  const view = useMemo(
    () => predictView(level, transition.view, pending),
    [transition.view, JSON.stringify(pending)],
  );
  const sight = useMemo(() => sightPicture(level, transition.view), [transition.view]);
  const feedback: MapFeedback = {
    show(cell) {
      earlier.current = camera.destination;
      camera.keepInSight(pointOfCell(grid, cell), 120, (0.27 * camera.screen.height) / camera.zoom);
    },
    goBack: () => camera.glideTo(earlier.current),
    acknowledge: (cell) => map.acknowledge(cell),
  };
  const controls = useControls(props, view, feedback);
  const input = useInput(props, view, controls, map, camera, feedback);

  useEffect(() => {
    const notable = transition.events.find((event) => isNotable(event, props));
    const sentence = notable && narrate(notable, props);
    if (sentence && !props.result) toast(sentence);
  }, [transition]);

  const draw = (ctx: Context2D, now: number): boolean => {
    const isMoving = map.draw(
      ctx,
      transition,
      view,
      { ...controls, ...input },
      camera.visible,
      now,
    );
    const shade = fog.current?.getContext("2d");
    if (shade && sight) drawFog(shade, grid, sight, camera.visible);
    // The benchmark reads this attribute, to time the first picture.
    ctx.canvas.dataset.art = artProgress();
    return isMoving;
  };

  return (
    <div class="board full village" style={{ "--viewport": FOREST_FLOOR }}>
      <Viewport
        camera={camera}
        label={say("board.label")}
        draw={draw}
        onTap={input.onTap}
        onDrag={input.onDrag}
        onKey={input.onKey}
      >
        {sight && (
          <div class="village-fog">
            <canvas ref={fog} width={FOG_PIXELS} height={FOG_PIXELS} />
          </div>
        )}
      </Viewport>
      <Hud
        board={props}
        view={view}
        look={(cell) => camera.glideTo(pointOfCell(grid, cell))}
        goHome={controls.pickHome}
      />
      <Minimap
        camera={camera}
        area={grid.bounds}
        draw={(ctx) =>
          overview.draw(ctx, transition.view, (layer) =>
            drawOverview(layer, grid, level, transition.view),
          )
        }
      />
      <Panel board={props} view={view} controls={controls} />
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { progress } from "../../../sdk/board/drawing/paint.ts";
import { Camera } from "../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../sdk/board/stage/canvas.ts";
import { centreOf } from "../../../sdk/board/stage/cells.ts";
import { Minimap } from "../../../sdk/board/stage/Minimap.tsx";
import { Stage } from "../../../sdk/board/stage/Stage.tsx";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { at } from "../../../sdk/game/json.ts";
import type { Level } from "../rules/types.ts";
import { useControls } from "./controls.ts";
import { narrate } from "./describe.ts";
import { fogOf, overviewOf } from "./drawing/ground.ts";
import { spotsOf } from "./drawing/pieces.ts";
import { drawScene } from "./drawing/scene.ts";
import { hintFor } from "./hints.ts";
import { foresee, sitesFor } from "./intents.ts";
import { Hud } from "./panels/Hud.tsx";
import { Panel } from "./panels/Panel.tsx";
import type { Props } from "./types.ts";
import "./village.css";

/** In pixels a cell: from here on, walkers have faces and tools. */
const CLOSE = 20;

function cameraFor({ size, homes }: Level, seat: number | null): Camera {
  const world = { width: size, height: size };
  if (seat === null) return new Camera(world, { zoom: 0, closest: 90 });
  const zoom = innerWidth > 900 && innerHeight > 560 ? 50 : 36;
  return new Camera(world, { ...centreOf(size, at(homes, seat)), zoom, closest: 90 });
}

export function Board(props: Props): JSX.Element {
  const { scene, level, pending, seat, say, canAct } = props;
  const [camera] = useState(() => cameraFor(level, seat));
  const view = foresee(level, scene.view, pending);
  // A drag outlives the render that began it, and must catch units where they are by its end.
  const latest = useRef({ scene, view });
  latest.current = { scene, view };
  const controls = useControls(props, view, camera, () => {
    const { scene: shown, view: known } = latest.current;
    const share = progress(shown, performance.now());
    return spotsOf({ level, before: shown.before, view: known, share });
  });
  const fog = useMemo(() => fogOf(level, scene.view), [scene.view]);
  const overview = useMemo(() => overviewOf(level, scene.view, fog), [scene.view]);
  const sites = useMemo(
    () => (controls.placing ? sitesFor(level, view, controls.placing) : []),
    [scene.view, controls.placing],
  );
  const [hint, pointed] = canAct ? hintFor(props, view, controls) : [];

  useEffect(() => {
    const news = scene.events.find(({ type }) => ["thwarted", "wave", "fell"].includes(type));
    const sentence = news && narrate(news, props);
    if (sentence && !props.result) toast(sentence);
  }, [scene]);

  const draw = (pen: Pen, now: number): boolean => {
    const share = progress(scene, now);
    const frame = { level, before: scene.before, view, share, close: camera.zoom >= CLOSE };
    const overlay = { controls, events: scene.events, fog, sites, pointed };
    return drawScene(pen, camera, frame, overlay) && share < 1;
  };
  const drawOverview = (pen: Pen): void => {
    pen.imageSmoothingEnabled = false;
    pen.drawImage(overview, 0, 0);
  };

  return (
    <div class="board village">
      <Stage
        camera={camera}
        label={say("board.label")}
        draw={draw}
        onTap={controls.onTap}
        onDrag={controls.onDrag}
        onKey={controls.onKey}
      >
        <Hud board={props} view={view} camera={camera} />
        {hint && <p class="hint">{hint}</p>}
      </Stage>
      <Minimap camera={camera} draw={drawOverview} />
      <Panel board={props} view={view} controls={controls} suggested={sites[0]} />
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { at } from "../../../engine/json.ts";
import { distance, squaredDistance, within } from "../../../games/common/grid.ts";
import { leastBy } from "../../../games/common/order.ts";
import { nearestDeposit } from "../../../games/village/deposits.ts";
import { walks } from "../../../games/village/economy/tree.ts";
import { COLLECTOR_REACH } from "../../../games/village/figures.ts";
import { kindOf, ownedBy } from "../../../games/village/holdings.ts";
import { siteFault, takenCells } from "../../../games/village/sites.ts";
import type { Level, View } from "../../../games/village/types.ts";
import { toast } from "../../ui/toasts.tsx";
import { Camera } from "../kit/camera.ts";
import type { Pen } from "../kit/canvas.ts";
import { centreOf } from "../kit/cells.ts";
import { Minimap } from "../kit/Minimap.tsx";
import { progress } from "../kit/paint.ts";
import { Stage } from "../kit/Stage.tsx";
import { type Controls, useControls } from "./controls.ts";
import { firstStep, hintText, nameOf, narrate, type Props } from "./describe.ts";
import { fogOf, overviewOf } from "./ground.ts";
import { Hud } from "./Hud.tsx";
import { foresee } from "./intents.ts";
import { Panel } from "./Panel.tsx";
import { spotsOf } from "./pieces.ts";
import { drawScene } from "./scene.ts";
import "./village.css";

/** In pixels a cell: from here on, walkers have faces and tools. */
const CLOSE = 20;

function cameraFor({ size, homes }: Level, seat: number | null): Camera {
  const world = { width: size, height: size };
  if (seat === null) return new Camera(world, { zoom: 0, closest: 90 });
  const zoom = innerWidth > 900 && innerHeight > 560 ? 50 : 36;
  return new Camera(world, { ...centreOf(size, at(homes, seat)), zoom, closest: 90 });
}

/** Where the building being placed may stand. First comes the cell nearest to what it is for. */
function sitesFor(level: Level, view: View, { placing }: Controls): number[] {
  if (!placing || !view.me) return [];
  const { size } = level;
  const maker = at(view.units, placing.unit);
  const taken = takenCells(level, ownedBy(view.units, view.me.seat), view.landmarks);
  const { yields, root } = kindOf(level, placing);
  const served = root ? undefined : yields[0];
  const near =
    (served && nearestDeposit(level, view.deposits, served.resource, maker.at)) ?? maker.at;
  return within(size, maker.at, walks(kindOf(level, maker)) ? size : COLLECTOR_REACH)
    .filter((cell) => siteFault(level, view.deposits, taken, cell) === null)
    .sort((a, b) => squaredDistance(size, a, near) - squaredDistance(size, b, near));
}

/** A sentence for the foot of the map, and the cell that it speaks of. */
function hintFor({ level, say }: Props, view: View, controls: Controls): [string?, number?] {
  const { placing, switches, chosen } = controls;
  if (placing)
    return [say("hint.place", { unit: nameOf(kindOf(level, placing), say).toLowerCase() })];
  if (switches.box) return [say("hint.box")];
  const short = level.economy.resources.find((_, resource) => view.me?.short[resource]);
  if (short) return [say("hint.short", { resource: nameOf(short, say) })];
  const step = firstStep(level, view);
  const unit = view.units[chosen[0] ?? 0];
  const kind = unit && kindOf(level, unit);
  if (unit && kind && step === "select" && kind.harvests.length > 0) {
    const deposits = kind.harvests.flatMap(
      (one) => nearestDeposit(level, view.deposits, one, unit.at) ?? [],
    );
    return [say("hint.harvest"), leastBy(deposits, (cell) => distance(level.size, cell, unit.at))];
  }
  if (kind?.behaviour === "soldier" && unit?.orders?.length === 0 && level.mode !== "prosperity")
    return [say("hint.attack")];
  if (!step || (step === "hire" ? kind?.root : step === "build" && kind?.behaviour === "worker"))
    return [];
  return [hintText(step, level, say)];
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
  const sites = useMemo(() => sitesFor(level, view, controls), [scene.view, controls.placing]);
  const [hint, pointed] = canAct ? hintFor(props, view, controls) : [];

  useEffect(() => {
    const news = scene.events.find(({ type }) => ["thwarted", "wave", "fell"].includes(type));
    const sentence = news && narrate(news, props);
    if (sentence) toast(sentence);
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

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PALETTE } from "../../../sdk/board/solids/palette.ts";
import { artProgress } from "../../../sdk/board/sprites/sprite-cache.ts";
import { announce, toast } from "../../../sdk/board/ui/toasts.tsx";
import { CachedLayer } from "../../../sdk/board/viewport/cached-layer.ts";
import type { Point } from "../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../sdk/board/viewport/canvas.ts";
import { Minimap } from "../../../sdk/board/viewport/Minimap.tsx";
import { ARROWS, Viewport } from "../../../sdk/board/viewport/Viewport.tsx";
import { towersOf } from "../rules/economy/towers.ts";
import { cameraFor, playingZoom, viewpointOf } from "./camera.ts";
import { describeSector, noticeFor } from "./describe.ts";
import { Details } from "./details/Details.tsx";
import { drawOverview } from "./drawing/ground.ts";
import { MapPainter } from "./drawing/map-painter.ts";
import { Island } from "./layout.ts";
import { Hud } from "./panels/Hud.tsx";
import { Panel } from "./panels/Panel.tsx";
import { SectorPlates } from "./panels/SectorPlates.tsx";
import { routeFor } from "./play/aiming.ts";
import { alertsOf, isDanger } from "./play/alerts.ts";
import { type Controls, useControls } from "./play/controls.ts";
import { Dragging } from "./play/dragging.ts";
import { JOBS } from "./play/jobs.ts";
import type { Props } from "./types.ts";
import "./epochs.css";

function actionFor(key: string, controls: Controls): (() => void) | undefined {
  const job = JOBS[Number(key)];
  if (job && job !== "idle") return () => controls.moveMen("idle", job);
  return {
    s: controls.startAim,
    n: controls.nextTower,
    a: controls.switchAutomatic,
    d: () => controls.pick({ showsDetails: true }),
    escape: () => controls.tap(null),
  }[key.toLowerCase()];
}

export function Board(props: Props): JSX.Element {
  const { transition, level, say, seat } = props;
  const [island] = useState(() => new Island(level));
  const [map] = useState(() => new MapPainter(island));
  const [overview] = useState(() => new CachedLayer());
  const home = towersOf(transition.view, props.watching ? null : seat)[0]?.[0];
  const [camera] = useState(() => cameraFor(island, home, props.watching));
  const controls = useControls(props, (id) => camera.glideTo(viewpointOf(island, id)));
  const latest = useRef(controls);
  latest.current = controls;
  const [dragging] = useState(() => new Dragging(island, camera, () => latest.current));
  const [cursor, setCursor] = useState<number | null>(null);
  const { view, sector, aimed, targets } = controls;
  const alerts = props.watching ? [] : alertsOf(view, level.figures);
  const dangers = alerts.filter(isDanger).map((alert) => alert.sector);

  useEffect(() => {
    // The result says how a match ended.
    const notice = props.result ? null : noticeFor(props);
    if (notice) toast(notice);
    // The camera follows the player's own nuke. For someone who only watches, it follows any.
    for (const event of transition.events)
      if (event.type === "launched" && (props.watching || event.seat === seat))
        camera.keepInSight(island.placeOf(event.to), 300, 450);
  }, [transition]);
  useEffect(() => {
    if (home !== undefined && sector !== null)
      camera.glideTo(viewpointOf(island, sector), playingZoom());
  }, [view.phase]);

  const draw = (ctx: Context2D, now: number): boolean => {
    const route = aimed ? [aimed.sector, ...routeFor(view, level, aimed)] : [];
    const arrow = dragging.advance(now) ?? route.map((id) => island.placeOf(id));
    const marks = { selected: sector, cursor, targets, aimedAt: aimed?.to ?? null, dangers, arrow };
    const isChanging = map.draw(ctx, camera, props, view, marks, now);
    // The benchmark reads this attribute, to time the first picture.
    ctx.canvas.dataset.art = artProgress();
    return isChanging;
  };

  const onKey = ({ key }: KeyboardEvent): boolean => {
    const direction = ARROWS[key];
    const from = cursor ?? sector ?? 0;
    if (direction) {
      const to = island.sectorTowards(from, direction);
      setCursor(to);
      camera.keepInSight(island.placeOf(to), 200, 300);
      announce(describeSector(view, to, props));
      return true;
    }
    const action =
      key === "Enter" || key === " " ? () => controls.tap(from) : actionFor(key, controls);
    if (key.toLowerCase() === "n") setCursor(null);
    action?.();
    return action !== undefined;
  };

  const onTap = (point: Point): void => {
    setCursor(null);
    controls.tap(island.sectorAt(point));
  };

  return (
    <div class="board full epochs" style={{ "--viewport": PALETTE.deep }}>
      <Viewport
        camera={camera}
        label={say("board.label")}
        draw={draw}
        onKey={onKey}
        onTap={onTap}
        onDrag={(point) => dragging.start(point)}
      >
        <SectorPlates controls={controls} island={island} camera={camera} />
      </Viewport>
      <Hud controls={controls} alerts={alerts} />
      <Minimap
        camera={camera}
        area={island.bounds}
        draw={(ctx) =>
          overview.draw(ctx, view, (layer) => drawOverview(layer, island, view, dangers))
        }
      />
      <Panel controls={controls} />
      {controls.showsDetails && sector !== null && <Details controls={controls} sector={sector} />}
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { SKY } from "../../../sdk/board/isometric/cloud-banks.ts";
import { plateUnder } from "../../../sdk/board/isometric/Plates.tsx";
import { isUnderDock } from "../../../sdk/board/panels/Dock.tsx";
import { artProgress } from "../../../sdk/board/sprites/sprite-cache.ts";
import { SpritePainter } from "../../../sdk/board/sprites/sprite-painter.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { CachedLayer } from "../../../sdk/board/viewport/cached-layer.ts";
import type { Point } from "../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../sdk/board/viewport/canvas.ts";
import { Minimap } from "../../../sdk/board/viewport/Minimap.tsx";
import { Viewport } from "../../../sdk/board/viewport/Viewport.tsx";
import { FOG } from "../rules/figures.ts";
import { Animator } from "./animation/animator.ts";
import { cameraFor } from "./camera.ts";
import { useControls } from "./controls.ts";
import { MapPainter } from "./drawing/map-painter.ts";
import { drawOverview } from "./drawing/overview.ts";
import { prepareArt } from "./drawing/prepare-art.ts";
import { noticeFor } from "./explain/events.ts";
import { Follower } from "./follower.ts";
import { useHint } from "./hints/hint.ts";
import { CastlePlates } from "./panels/CastlePlates.tsx";
import { Hud } from "./panels/Hud.tsx";
import { Panel } from "./panels/Panel.tsx";
import { Scoreboard } from "./panels/Standings.tsx";
import { Warning } from "./panels/Warning.tsx";
import { cellMeant } from "./picking.ts";
import type { Props } from "./types.ts";
import "./realms.css";

export function Board(props: Props): JSX.Element {
  const { me, terrain } = props.transition.view;
  return !me && terrain.includes(FOG) ? <Scoreboard board={props} /> : <MapBoard {...props} />;
}

function MapBoard(props: Props): JSX.Element {
  const { transition, pending, send, say, seat } = props;
  const { view } = transition;
  const [map] = useState(() => new MapPainter(view.size));
  const { grid } = map;
  const [camera] = useState(() => cameraFor(grid, view));
  const [animator] = useState(() => new Animator(grid, view));
  const [overview] = useState(() => new CachedLayer({ opaque: true }));
  const [follower] = useState(() => new Follower(camera, grid));
  const { keepInSight } = follower;
  const controls = useControls(props, keepInSight, (command) => {
    if (command.type === "move") animator.anticipate(view, command);
    void send(command);
  });
  const { selection, orders, cursor } = controls;
  const hint = useHint(props, selection?.suggested ? undefined : selection?.cell, () =>
    controls.tap(null),
  );
  const pointer = hint.advice;
  const marks = useMemo(
    () => ({ selection, orders, cursor, pointer }),
    [selection?.cell, selection?.target, selection?.castleOnly, orders, cursor, pointer],
  );

  useEffect(() => {
    // The result says how a match ended.
    const notice = props.result ? null : noticeFor(props);
    if (notice) toast(notice);
  }, [transition]);

  useEffect(() => {
    if (hint.advice?.to !== undefined) keepInSight(hint.advice.to);
  }, [hint.advice]);

  // A selection's commands make the dock taller, and it may then hide what was selected.
  useEffect(() => {
    const point = selection && grid.pointOf(grid.tileOf(selection.target ?? selection.cell));
    if (point && isUnderDock(camera, point)) camera.glideTo(point);
  }, [selection?.cell, selection?.target]);

  const draw = (ctx: Context2D, now: number): boolean => {
    const frame = animator.frameAt(transition, pending, now);
    follower.follow(
      frame.event,
      transition.before.turn !== seat || view.round !== transition.before.round,
    );
    if (!frame.moving && props.canAct) follower.goBack();

    const painter = new SpritePainter(ctx);
    const isChanging = map.draw(ctx, frame, marks, now);
    const hasEffects = animator.effects.draw(painter, now);
    // The benchmark reads this attribute, to time the first picture.
    ctx.canvas.dataset.art = artProgress();
    if (artProgress() === "all" && !frame.moving) prepareArt(view, painter.scale);
    return frame.moving || hasEffects || isChanging;
  };

  const onTap = (point: Point, event: PointerEvent): void => {
    const plate = plateUnder(event);
    const hits = { ...map.hitsAt(point), plate: plate && Number(plate.value) };
    const cell = cellMeant(grid, view, orders, point, hits);
    controls.tap(cell, cell === hits.plate);
  };

  const onKey = (event: KeyboardEvent): boolean => {
    if (event.key.toLowerCase() !== "h" || !hint.ask) return controls.onKey(event);
    hint.ask();
    return true;
  };

  return (
    <div class="board full realms" style={{ "--viewport": SKY }}>
      <Viewport camera={camera} label={say("board.label")} draw={draw} onKey={onKey} onTap={onTap}>
        <CastlePlates
          board={props}
          shown={animator.shown}
          grid={grid}
          camera={camera}
          controls={controls}
        />
      </Viewport>
      <Hud board={props} />
      <Warning board={props} look={(cell) => camera.glideTo(grid.pointOf(grid.tileOf(cell)))} />
      <Minimap
        camera={camera}
        area={grid.bounds}
        draw={(ctx) =>
          overview.draw(ctx, view, (layer) => drawOverview(layer, grid, view, say("board.north")))
        }
      />
      <Panel board={props} controls={controls} hint={hint} />
    </div>
  );
}

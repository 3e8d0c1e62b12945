import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../sdk/board/animation/tween.ts";
import { SKY } from "../../../sdk/board/isometric/cloud-banks.ts";
import type { IsoGrid } from "../../../sdk/board/isometric/iso-grid.ts";
import { FigurePainter } from "../../../sdk/board/sprites/draw-figure.ts";
import { artProgress } from "../../../sdk/board/sprites/sprite-cache.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { CachedLayer } from "../../../sdk/board/viewport/cached-layer.ts";
import { Camera } from "../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../sdk/board/viewport/canvas.ts";
import { Minimap } from "../../../sdk/board/viewport/Minimap.tsx";
import { Viewport } from "../../../sdk/board/viewport/Viewport.tsx";
import { FOG } from "../rules/figures.ts";
import type { Event, View } from "../rules/types.ts";
import { Animator } from "./animation/animator.ts";
import { cellOf } from "./animation/timeline.ts";
import { prepareArt } from "./art.ts";
import { Briefing } from "./campaign/in-match.tsx";
import { homeOf, useControls } from "./controls.ts";
import { narrate } from "./describe.ts";
import { IGNITION, MapPainter } from "./drawing/map-painter.ts";
import { drawOverview } from "./drawing/overview.ts";
import { useHint } from "./hints/hint.ts";
import { CastlePlates } from "./panels/CastlePlates.tsx";
import { Hud } from "./panels/Hud.tsx";
import { Panel } from "./panels/Panel.tsx";
import { Scoreboard } from "./panels/Standings.tsx";
import type { Props } from "./types.ts";
import "./realms.css";

/** A cell counts as in sight if it is this many pixels from the screen's sides, and from its top and bottom. */
const SIGHT_MARGIN = { x: 56, y: 190 };

/** A player starts at home. Whoever has no seat starts further out, to see most of the map. */
function cameraFor(grid: IsoGrid, view: View): Camera {
  const isRoomy = innerWidth > 900 && innerHeight > 560;
  const zoom = view.me ? (isRoomy ? 0.85 : 0.6) : Math.max(0.3, innerWidth / grid.world.width);
  return new Camera(grid.world, { ...grid.pointOf(grid.tileOf(homeOf(view))), zoom, maxZoom: 1.2 });
}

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
  const [animator] = useState(() => new Animator(grid));
  const [overview] = useState(() => new CachedLayer());
  const followed = useRef<Event | null>(null);

  const keepInSight = (cell: number): void => {
    const vertical = Math.min(SIGHT_MARGIN.y, camera.screen.height / 4);
    camera.keepInSight(
      grid.pointOf(grid.tileOf(cell)),
      SIGHT_MARGIN.x / camera.zoom,
      vertical / camera.zoom,
    );
  };
  const controls = useControls(props, keepInSight, (command) => {
    if (command.type === "move") animator.anticipate(view, command);
    void send(command);
  });
  const { selection, orders, cursor } = controls;
  const hint = useHint(props, () => controls.tap(null));
  const marks = { selection, orders, cursor, pointer: hint.advice };
  const selectedAt = useMemo(() => performance.now(), [selection?.cell]);

  useEffect(() => {
    const notable = transition.events.find(({ type }) => type === "thwarted" || type === "fell");
    if (notable) toast(narrate(notable, props) ?? "");
  }, [transition]);

  useEffect(() => {
    if (hint.advice?.to !== undefined) keepInSight(hint.advice.to);
  }, [hint.advice]);

  const draw = (ctx: Context2D, now: number): boolean => {
    const frame = animator.frameAt(transition, pending, now);
    const { event } = frame;
    const isOthers =
      transition.before.turn !== seat || transition.view.round !== transition.before.round;
    const watched = event && event !== followed.current && isOthers ? cellOf(event) : undefined;
    if (watched !== undefined) keepInSight(watched);
    followed.current = event;

    const painter = new FigurePainter(ctx);
    const lit = selection && !reducedMotion() ? now - selectedAt : IGNITION;
    map.draw(painter, camera.visible, frame, marks, lit);
    const hasEffects = animator.effects.draw(painter, now);
    // The benchmark reads this attribute, to time the first picture.
    ctx.canvas.dataset.art = artProgress();
    if (artProgress() === "all") prepareArt(view, painter.scale);
    return frame.moving || hasEffects || lit < IGNITION;
  };

  const onKey = (event: KeyboardEvent): boolean => {
    if (event.key.toLowerCase() !== "h" || !hint.ask) return controls.onKey(event);
    hint.ask();
    return true;
  };

  return (
    <div class="board full realms" style={{ "--viewport": SKY }}>
      <Viewport
        camera={camera}
        label={say("board.label")}
        draw={draw}
        onKey={onKey}
        onTap={(point) => controls.tap(map.cellAt(point, view, marks))}
      >
        <CastlePlates board={props} grid={grid} camera={camera} controls={controls} />
      </Viewport>
      <Hud board={props} />
      <Minimap
        camera={camera}
        draw={(ctx) =>
          overview.draw(ctx, view, (layer) => drawOverview(layer, grid, view, say("board.north")))
        }
      />
      <Panel board={props} controls={controls} hint={hint} />
      <Briefing {...props} />
    </div>
  );
}

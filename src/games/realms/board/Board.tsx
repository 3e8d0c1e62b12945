import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../sdk/board/drawing/motion.ts";
import { DARK, progress } from "../../../sdk/board/drawing/paint.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { CachedLayer } from "../../../sdk/board/viewport/cached-layer.ts";
import { Camera } from "../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../sdk/board/viewport/canvas.ts";
import { cellsIn, cellUnder, centreOf } from "../../../sdk/board/viewport/cells.ts";
import { Minimap } from "../../../sdk/board/viewport/Minimap.tsx";
import { Viewport } from "../../../sdk/board/viewport/Viewport.tsx";
import { at } from "../../../sdk/game/json.ts";
import { pathTo } from "../../../sdk/game/paths.ts";
import { reachableCells } from "../rules/commands/movement.ts";
import { FOG } from "../rules/figures.ts";
import type { Command, Event, View } from "../rules/types.ts";
import { Briefing } from "./campaign/in-match.tsx";
import { homeOf, useControls } from "./controls.ts";
import { narrate } from "./describe.ts";
import { cellOf, drawUnits, durationOf, type Frame, frameOf } from "./drawing/animation.ts";
import { drawMap, drawOverview } from "./drawing/ground.ts";
import {
  drawPointer,
  drawPreview,
  drawReach,
  drawWaveWarning,
  outlineCell,
} from "./drawing/overlays.ts";
import { drawScenery } from "./drawing/pieces.ts";
import { useHint } from "./hint.ts";
import { Hud } from "./panels/Hud.tsx";
import { Panel } from "./panels/Panel.tsx";
import { Standings } from "./panels/Standings.tsx";
import { isInTutorial, nextStep, selectionHintKey } from "./tutorial.ts";
import type { Props } from "./types.ts";
import "./realms.css";

/** An optimistic move is shown before the server has answered. */
interface OptimisticMove {
  command: Command;
  event: Extract<Event, { type: "moved" }>;
  view: View;
  startedAt: number;
}

function cameraFor(view: View): Camera {
  const world = { width: view.size, height: view.size };
  const zoom = view.me ? (innerWidth > 900 ? 76 : 58) : 0;
  return new Camera(world, { ...centreOf(view.size, homeOf(view)), zoom, maxZoom: 130 });
}

export function Board(props: Props): JSX.Element {
  const { transition, canAct, pending, send, say, seat } = props;
  const { view } = transition;
  const [camera] = useState(() => cameraFor(view));
  const [ground] = useState(() => new CachedLayer());
  const optimistic = useRef<OptimisticMove | null>(null);
  const followed = useRef<Event | null>(null);

  const controls = useControls(props, camera, (command) => {
    if (command.type === "move") {
      const path = pathTo(reachableCells(view, view.me?.techs ?? [], command.from), command.to);
      const event = {
        type: "moved",
        unit: { ...at(view.units, command.from), ready: false },
        path,
      } as const;
      optimistic.current = { command, event, view, startedAt: performance.now() };
    }
    void send(command);
  });
  const { selection, orders, cursor } = controls;
  const strike = orders.find(({ to }) => to === selection?.target);
  const hint = useHint(props, () => controls.tap(null));
  const step = useMemo(() => nextStep(view, canAct), [view, canAct]);
  const inTutorial = isInTutorial(props);
  const pointer = hint.advice ?? (inTutorial && !selection && pending.length === 0 ? step : null);

  useEffect(() => {
    const notable = transition.events.find(({ type }) => type === "thwarted" || type === "fell");
    if (notable) toast(narrate(notable, props) ?? "");
  }, [transition]);

  useEffect(() => {
    if (pointer?.to !== undefined) camera.keepInSight(centreOf(view.size, pointer.to), 1.2);
  }, [pointer]);

  const frameAt = (now: number): Frame => {
    const frame = frameOf(transition, progress(transition, now));
    const move = optimistic.current;
    if (!move) return frame;
    const fraction = progress(
      { startedAt: move.startedAt, duration: reducedMotion() ? 0 : durationOf(move.event) },
      now,
    );
    if (view === move.view && pending.includes(move.command))
      return { units: view.units, event: move.event, fraction };
    // The server's event for that move continues from the point that the optimistic animation has
    // reached.
    const same =
      transition.before === move.view &&
      frame.event?.type === "moved" &&
      frame.event.path[0] === move.event.path[0];
    return same ? { ...frame, fraction } : frame;
  };

  const draw = (ctx: Context2D, now: number): boolean => {
    const frame = frameAt(now);
    const watched =
      frame.event && frame.event !== followed.current && transition.before.turn !== seat
        ? cellOf(frame.event)
        : undefined;
    if (watched !== undefined) camera.keepInSight(centreOf(view.size, watched), 0.8);
    followed.current = frame.event;

    ground.draw(ctx, view, (tile, area) => drawMap(tile, view, cellsIn(view.size, area)));
    drawReach(ctx, view, orders);
    if (selection) outlineCell(ctx, view.size, selection.cell, "#fff");
    drawScenery(ctx, view, cellsIn(view.size, camera.visible));
    drawWaveWarning(ctx, view);
    drawUnits(ctx, view, frame, (unit) => canAct && unit.ready === true);
    if (strike) drawPreview(ctx, view, strike);
    if (pointer?.to !== undefined) drawPointer(ctx, view.size, pointer.to, pointer.from);
    if (cursor !== null) outlineCell(ctx, view.size, cursor, DARK);
    return progress(transition, now) < 1 || frame.fraction < 1;
  };

  const onKey = (event: KeyboardEvent): boolean => {
    if (event.key.toLowerCase() !== "h" || !hint.ask) return controls.onKey(event);
    hint.ask();
    return true;
  };

  if (!view.me && view.terrain.includes(FOG)) return <Standings board={props} fullPage />;
  const tip = selectionHintKey(orders, strike, inTutorial);
  return (
    <div class="board realms">
      <Viewport
        camera={camera}
        label={say("board.label")}
        draw={draw}
        onKey={onKey}
        onTap={(point) => controls.tap(cellUnder(view.size, point))}
      >
        <Hud view={view} say={say} />
        {tip && <p class="hint">{say(tip)}</p>}
      </Viewport>
      <Minimap camera={camera} draw={(ctx) => drawOverview(ctx, view)} />
      <Panel board={props} controls={controls} hint={hint} step={step} />
      <Briefing {...props} />
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../sdk/board/drawing/motion.ts";
import { INK, progress } from "../../../sdk/board/drawing/paint.ts";
import { Camera } from "../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../sdk/board/stage/canvas.ts";
import { cellsIn, cellUnder, centreOf } from "../../../sdk/board/stage/cells.ts";
import { Layer } from "../../../sdk/board/stage/layer.ts";
import { Minimap } from "../../../sdk/board/stage/Minimap.tsx";
import { Stage } from "../../../sdk/board/stage/Stage.tsx";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { at } from "../../../sdk/game/json.ts";
import { pathTo } from "../../../sdk/game/paths.ts";
import { reachableCells } from "../rules/commands/movement.ts";
import { FOG } from "../rules/figures.ts";
import type { Command, Event, View } from "../rules/types.ts";
import { Briefing } from "./campaign/in-match.tsx";
import { homeOf, useControls } from "./controls.ts";
import { narrate } from "./describe.ts";
import { drawMap, drawOverview } from "./drawing/ground.ts";
import {
  drawPointer,
  drawPreview,
  drawReach,
  drawWaveWarning,
  outlineCell,
} from "./drawing/marks.ts";
import { cellOf, drawMoment, lengthOf, type Moment, momentOf } from "./drawing/motion.ts";
import { drawScenery } from "./drawing/pieces.ts";
import { isLearning, nextStep, whileSelected } from "./guide.ts";
import { useHint } from "./hint.ts";
import { Hud } from "./panels/Hud.tsx";
import { Panel } from "./panels/Panel.tsx";
import { Standings } from "./panels/Standings.tsx";
import type { Props } from "./types.ts";
import "./realms.css";

/** A move that is shown before the server has answered. */
interface EarlyMove {
  command: Command;
  event: Extract<Event, { type: "moved" }>;
  view: View;
  startedAt: number;
}

function cameraFor(view: View): Camera {
  const world = { width: view.size, height: view.size };
  const zoom = view.me ? (innerWidth > 900 ? 76 : 58) : 0;
  return new Camera(world, { ...centreOf(view.size, homeOf(view)), zoom, closest: 130 });
}

export function Board(props: Props): JSX.Element {
  const { scene, canAct, pending, send, say, seat } = props;
  const { view } = scene;
  const [camera] = useState(() => cameraFor(view));
  const [ground] = useState(() => new Layer());
  const early = useRef<EarlyMove | null>(null);
  const followed = useRef<Event | null>(null);

  const controls = useControls(props, camera, (command) => {
    if (command.type === "move") {
      const path = pathTo(reachableCells(view, view.me?.techs ?? [], command.from), command.to);
      const event = {
        type: "moved",
        unit: { ...at(view.units, command.from), ready: false },
        path,
      } as const;
      early.current = { command, event, view, startedAt: performance.now() };
    }
    void send(command);
  });
  const { selection, orders, cursor } = controls;
  const strike = orders.find(({ to }) => to === selection?.target);
  const hint = useHint(props, () => controls.tap(null));
  const step = useMemo(() => nextStep(view, canAct), [view, canAct]);
  const learning = isLearning(props);
  const pointer = hint.advice ?? (learning && !selection && pending.length === 0 ? step : null);

  useEffect(() => {
    const news = scene.events.find(({ type }) => type === "thwarted" || type === "fell");
    if (news) toast(narrate(news, props) ?? "");
  }, [scene]);

  useEffect(() => {
    if (pointer?.to !== undefined) camera.keepInSight(centreOf(view.size, pointer.to), 1.2);
  }, [pointer]);

  const momentAt = (now: number): Moment => {
    const moment = momentOf(scene, progress(scene, now));
    const move = early.current;
    if (!move) return moment;
    const share = progress(
      { startedAt: move.startedAt, duration: reducedMotion() ? 0 : lengthOf(move.event) },
      now,
    );
    if (view === move.view && pending.includes(move.command))
      return { units: view.units, event: move.event, share };
    // The server's own account of that move carries on from where the early one has got to.
    const same =
      scene.before === move.view &&
      moment.event?.type === "moved" &&
      moment.event.path[0] === move.event.path[0];
    return same ? { ...moment, share } : moment;
  };

  const draw = (pen: Pen, now: number): boolean => {
    const moment = momentAt(now);
    const watched =
      moment.event && moment.event !== followed.current && scene.before.turn !== seat
        ? cellOf(moment.event)
        : undefined;
    if (watched !== undefined) camera.keepInSight(centreOf(view.size, watched), 0.8);
    followed.current = moment.event;

    ground.draw(pen, view, (tile, area) => drawMap(tile, view, cellsIn(view.size, area)));
    drawReach(pen, view, orders);
    if (selection) outlineCell(pen, view.size, selection.cell, "#fff");
    drawScenery(pen, view, cellsIn(view.size, camera.visible));
    drawWaveWarning(pen, view);
    drawMoment(pen, view, moment, (unit) => canAct && unit.ready === true);
    if (strike) drawPreview(pen, view, strike);
    if (pointer?.to !== undefined) drawPointer(pen, view.size, pointer.to, pointer.from);
    if (cursor !== null) outlineCell(pen, view.size, cursor, INK);
    return progress(scene, now) < 1 || moment.share < 1;
  };

  const onKey = (event: KeyboardEvent): boolean => {
    if (event.key.toLowerCase() !== "h" || !hint.ask) return controls.onKey(event);
    hint.ask();
    return true;
  };

  if (!view.me && view.terrain.includes(FOG)) return <Standings board={props} instead />;
  const tip = whileSelected(orders, strike, learning);
  return (
    <div class="board realms">
      <Stage
        camera={camera}
        label={say("board.label")}
        draw={draw}
        onKey={onKey}
        onTap={(point) => controls.tap(cellUnder(view.size, point))}
      >
        <Hud view={view} say={say} />
        {tip && <p class="hint">{say(tip)}</p>}
      </Stage>
      <Minimap camera={camera} draw={(pen) => drawOverview(pen, view)} />
      <Panel board={props} controls={controls} hint={hint} step={step} />
      <Briefing {...props} />
    </div>
  );
}

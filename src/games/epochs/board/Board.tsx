import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GOLD, HARM, INK, progress } from "../../../sdk/board/drawing/paint.ts";
import { Camera, type Point } from "../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../sdk/board/stage/canvas.ts";
import { ARROWS, Stage } from "../../../sdk/board/stage/Stage.tsx";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import type { Level } from "../rules/types.ts";
import { alertsOf } from "./alerts.ts";
import { useControls } from "./controls.ts";
import { narrate } from "./describe.ts";
import { drawEffects } from "./drawing/effects.ts";
import { centreOf, drawGround, outline, sectorUnder, worldOf } from "./drawing/ground.ts";
import { drawTravellers, drawWay, drawWays } from "./drawing/journeys.ts";
import { drawSectors } from "./drawing/pieces.ts";
import { useHint } from "./hints.ts";
import { Hud } from "./panels/Hud.tsx";
import { Panel } from "./panels/Panel.tsx";
import type { Props } from "./types.ts";
import "./epochs.css";

const NEWS = ["fell", "nuked", "intercepted"];

/** The nearest sector in a direction, across water too. */
function sectorTowards(level: Level, from: number, way: Point): number {
  const start = at(level.sectors, from);
  const ahead = level.sectors
    .map(({ x, y }, id) => ({ id, dx: x - start.x, dy: y - start.y }))
    .filter(({ dx, dy }) => dx * way.x + dy * way.y > 0);
  return (
    leastBy(ahead, ({ dx, dy }) => dx * dx + dy * dy + Math.abs(dx * way.y + dy * way.x))?.id ??
    from
  );
}

export function Board(props: Props): JSX.Element {
  const { scene, level, say } = props;
  const [camera] = useState(() => new Camera(worldOf(level), { zoom: 0, closest: 320 }));
  const [cursor, setCursor] = useState<number | null>(null);
  const controls = useControls(props);
  const { view, sector, aim } = controls;
  const alerts = alertsOf(view);
  const hint = useHint(
    controls,
    alerts.some(({ kind }) => kind !== "fighting"),
  );
  const goals = [...level.sectors.keys()].filter((to) => {
    const command = to !== sector && controls.aimedAt(to);
    return command && !controls.why(command);
  });

  useEffect(() => {
    const news = scene.events.find(({ type }) => NEWS.includes(type));
    if (news && !props.result) toast(narrate(news, props) ?? "");
  }, [scene]);
  useEffect(() => {
    const watched = cursor ?? sector;
    if (watched !== null) camera.keepInSight(centreOf(level, watched), 0.4);
  }, [sector, cursor]);

  const draw = (pen: Pen, now: number): boolean => {
    const share = progress(scene, now);
    drawGround(pen, level, view);
    for (const alert of alerts) outline(pen, level, alert.sector, HARM);
    for (const goal of goals) outline(pen, level, goal, GOLD, goal !== aim?.to);
    if (sector !== null) outline(pen, level, sector, "#fff");
    if (cursor !== null) outline(pen, level, cursor, INK, true);
    if (sector !== null)
      drawWay(
        pen,
        [sector, ...controls.route].map((id) => centreOf(level, id)),
        GOLD,
      );
    drawWays(pen, level, view, share);
    drawSectors(pen, level, view, share);
    drawTravellers(pen, level, view, share);
    if (share < 1) drawEffects(pen, props, share);
    const travelling = Object.keys({ ...view.marches, ...view.missiles }).length > 0;
    return share < 1 && (travelling || scene.events.length > 0);
  };

  const onKey = ({ key }: KeyboardEvent): boolean => {
    const way = ARROWS[key];
    const from = cursor ?? sector ?? 0;
    if (way) setCursor(sectorTowards(level, from, way));
    else if (key === "Enter" || key === " ") controls.tap(from);
    else if (key === "Escape") controls.tap(null);
    else return false;
    return true;
  };

  const onTap = (point: Point): void => {
    setCursor(null);
    controls.tap(sectorUnder(level, point));
  };

  return (
    <div class="board epochs">
      <Stage camera={camera} label={say("board.label")} draw={draw} onKey={onKey} onTap={onTap}>
        <Hud controls={controls} alerts={alerts} />
        {hint && <p class="hint">{say(hint)}</p>}
      </Stage>
      <Panel controls={controls} goals={goals} hint={hint} />
    </div>
  );
}

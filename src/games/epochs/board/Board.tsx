import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { progress } from "../../../sdk/board/animation/tween.ts";
import { DARK, GOLD, RED } from "../../../sdk/board/drawing/paint.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { CachedLayer } from "../../../sdk/board/viewport/cached-layer.ts";
import { Camera, type Point } from "../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../sdk/board/viewport/canvas.ts";
import { ARROWS, Viewport } from "../../../sdk/board/viewport/Viewport.tsx";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import type { Level } from "../rules/types.ts";
import { alertsOf } from "./alerts.ts";
import { useControls } from "./controls.ts";
import { narrate } from "./describe.ts";
import { drawEffects } from "./drawing/effects.ts";
import { centreOf, drawGround, outline, sectorUnder, worldOf } from "./drawing/ground.ts";
import { drawMovingForces, drawRoute, drawRoutes } from "./drawing/movement.ts";
import { drawSectors } from "./drawing/pieces.ts";
import { useHint } from "./hints.ts";
import { Hud } from "./panels/Hud.tsx";
import { Panel } from "./panels/Panel.tsx";
import type { Props } from "./types.ts";
import "./epochs.css";

const NOTABLE_EVENTS = ["fell", "nuked", "intercepted"];

/** Returns the nearest sector in a direction, even if it lies across water. */
function sectorTowards(level: Level, from: number, direction: Point): number {
  const start = at(level.sectors, from);
  const ahead = level.sectors
    .map(({ x, y }, id) => ({ id, dx: x - start.x, dy: y - start.y }))
    .filter(({ dx, dy }) => dx * direction.x + dy * direction.y > 0);
  return (
    leastBy(
      ahead,
      ({ dx, dy }) => dx * dx + dy * dy + Math.abs(dx * direction.y + dy * direction.x),
    )?.id ?? from
  );
}

export function Board(props: Props): JSX.Element {
  const { transition, level, say } = props;
  const [camera] = useState(() => new Camera(worldOf(level), { zoom: 0, maxZoom: 320 }));
  const [cursor, setCursor] = useState<number | null>(null);
  const controls = useControls(props);
  const [ground] = useState(() => new CachedLayer({ opaque: true }));
  const { view, sector, aim } = controls;
  const alerts = alertsOf(view);
  const hint = useHint(
    controls,
    alerts.some(({ kind }) => kind !== "fighting"),
  );
  const targets = [...level.sectors.keys()].filter((to) => {
    const command = to !== sector && controls.aimedAt(to);
    return command && !controls.why(command);
  });

  useEffect(() => {
    const notable = transition.events.find(({ type }) => NOTABLE_EVENTS.includes(type));
    if (notable && !props.result) toast(narrate(notable, props) ?? "");
  }, [transition]);
  useEffect(() => {
    const watched = cursor ?? sector;
    if (watched !== null) camera.keepInSight(centreOf(level, watched), 0.4);
  }, [sector, cursor]);

  const draw = (ctx: Context2D, now: number): boolean => {
    const fraction = progress(transition, now);
    drawGround(ctx, ground, level, view);
    for (const alert of alerts) outline(ctx, level, alert.sector, RED);
    for (const target of targets) outline(ctx, level, target, GOLD, target !== aim?.to);
    if (sector !== null) outline(ctx, level, sector, "#fff");
    if (cursor !== null) outline(ctx, level, cursor, DARK, true);
    if (sector !== null)
      drawRoute(
        ctx,
        [sector, ...controls.route].map((id) => centreOf(level, id)),
        GOLD,
      );
    drawRoutes(ctx, level, view, fraction);
    drawSectors(ctx, level, view, fraction);
    drawMovingForces(ctx, level, view, fraction);
    if (fraction < 1) drawEffects(ctx, props, fraction);
    const travelling = Object.keys({ ...view.marches, ...view.missiles }).length > 0;
    return fraction < 1 && (travelling || transition.events.length > 0);
  };

  const onKey = ({ key }: KeyboardEvent): boolean => {
    const direction = ARROWS[key];
    const from = cursor ?? sector ?? 0;
    if (direction) setCursor(sectorTowards(level, from, direction));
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
      <Viewport camera={camera} label={say("board.label")} draw={draw} onKey={onKey} onTap={onTap}>
        <Hud controls={controls} alerts={alerts} />
        {hint && <p class="hint">{say(hint)}</p>}
      </Viewport>
      <Panel controls={controls} targets={targets} hint={hint} />
    </div>
  );
}

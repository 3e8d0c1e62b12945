import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../../sdk/board/animation/reduced-motion.ts";
import { frame as fit } from "../../../../sdk/board/side-view/framing.ts";
import { skyStyle } from "../../../../sdk/board/side-view/landscape/themes.ts";
import { Icon } from "../../../../sdk/board/ui/Icon.tsx";
import { useCanvas } from "../../../../sdk/board/viewport/canvas.ts";
import type { BestShot } from "../../rules/types.ts";
import { cameraFor, followAction } from "../animation/camera.ts";
import { frameAt, type Opening } from "../animation/frame.ts";
import { scheduleOf } from "../animation/schedule.ts";
import { drawMap, sceneryOf } from "../drawing/map.ts";
import type { Props } from "../types.ts";

/** Until it is played, the picture shows the moment this many milliseconds after the first impact. */
const POSTER_MS = 230;

/** Shows the match's best shot on a small map of its own. */
export function BestShotReplay({ board, shot }: { board: Props; shot: BestShot }): JSX.Element {
  const { transition, level, players, say } = board;
  const [startedAt, setStartedAt] = useState<number | null>(null);
  const framed = useRef<string | null>(null);
  const { camera, scenery, schedule, opening } = useMemo(() => {
    const fired = shot.events.find((event) => event.type === "fired");
    const changes = { ...Object.values(transition.view.changes).slice(0, shot.before.changes) };
    const before: Opening = {
      ...shot.before,
      changes,
      round: shot.round,
      clock: 0,
      turn: fired ?? null,
    };
    return {
      camera: cameraFor(level),
      scenery: sceneryOf(level),
      schedule: scheduleOf(shot.events),
      opening: before,
    };
  }, [level, shot]);

  const canvas = useCanvas(camera, (ctx, size, now) => {
    if (size.width !== camera.screen.width) camera.resize(size);
    const isAnimating = startedAt !== null && now - startedAt < schedule.length;
    const impact = schedule.entries.find(({ event }) =>
      ["blast", "splash", "hurt"].includes(event.type),
    );
    const frame = frameAt(
      opening,
      schedule,
      isAnimating ? now - startedAt : (impact?.start ?? 0) + POSTER_MS,
    );
    const shooter = frame.worms[frame.active ?? -1];
    // Moving the camera asks for another paint, so the poster is framed only once.
    if (isAnimating || framed.current !== `${startedAt} ${size.width}`) {
      if (!followAction(camera, frame) && shooter) fit(camera, shooter);
      camera.advance(now, !isAnimating || reducedMotion());
    }
    framed.current = isAnimating ? null : `${startedAt} ${size.width}`;
    const { left, top } = camera.visible;
    ctx.transform(camera.zoom, 0, 0, camera.zoom, -left * camera.zoom, -top * camera.zoom);
    drawMap(ctx, level, scenery, frame);
    return isAnimating;
  });

  const name = players[shot.seat]?.label ?? "";
  return (
    <figure class="best-shot side-view" style={skyStyle(level.landscape)}>
      <figcaption>
        {say("summary.best", { name, damage: shot.damage, round: shot.round })}
      </figcaption>
      <canvas ref={canvas} />
      <button type="button" class="paper" onClick={() => setStartedAt(performance.now())}>
        <Icon name="play" /> {say("summary.again")}
      </button>
    </figure>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Camera } from "../../../../sdk/board/viewport/camera.ts";
import { useCanvas } from "../../../../sdk/board/viewport/canvas.ts";
import { Random } from "../../../../sdk/game/random.ts";
import { ALL_SEEING } from "../../../../sdk/game/viewers.ts";
import { capitalOf } from "../../rules/holdings.ts";
import { plainOptions } from "../../rules/options.ts";
import { setup } from "../../rules/setup.ts";
import { view } from "../../rules/view.ts";
import { MapPainter } from "../drawing/map-painter.ts";
import { NO_MARKS } from "../drawing/marks.ts";

const SIZE = 20;
const ZOOM = 0.6;
/** A capital stands this many pixels down, in the gap below the page's title. */
const CAPITAL_FROM_TOP = 110;
const OPTIONS = plainOptions({
  edition: "peoples",
  shape: "lakes",
  size: SIZE,
  rounds: 1,
  start: "rich",
});
const SEATS = [0, 1, 2, 3].map((team) => ({ team }));

/**
 * Draws a generated map behind the start screen. It is only decoration, and is not the map of any
 * mission.
 */
export function Backdrop(): JSX.Element {
  const [land] = useState(() => view(setup(OPTIONS, SEATS, Random.seeded("backdrop")), ALL_SEEING));
  const [map] = useState(() => new MapPainter(SIZE));
  const [camera] = useState(() => new Camera(map.grid.world, { zoom: ZOOM, maxZoom: ZOOM }));
  const canvas = useCanvas(camera, (ctx, size, now) => {
    const { x, y } = map.grid.pointOf(map.grid.tileOf(capitalOf(land, 0) ?? 0));
    const [left, top] = [x - size.width / 2 / ZOOM, y - CAPITAL_FROM_TOP / ZOOM];
    ctx.transform(ZOOM, 0, 0, ZOOM, -left * ZOOM, -top * ZOOM);
    return map.draw(ctx, { view: land, event: null, elapsed: 0 }, NO_MARKS, now);
  });
  return <canvas ref={canvas} />;
}

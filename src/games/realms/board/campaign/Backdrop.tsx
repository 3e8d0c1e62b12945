import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Camera } from "../../../../sdk/board/viewport/camera.ts";
import { useCanvas } from "../../../../sdk/board/viewport/canvas.ts";
import { allCells } from "../../../../sdk/game/grid.ts";
import { Random } from "../../../../sdk/game/random.ts";
import { ALL_SEEING } from "../../../../sdk/game/viewers.ts";
import { WAVES } from "../../rules/figures.ts";
import { setup } from "../../rules/setup.ts";
import type { Options } from "../../rules/types.ts";
import { view } from "../../rules/view.ts";
import { drawUnits } from "../drawing/animation.ts";
import { drawBorders, drawGround } from "../drawing/ground.ts";
import { drawScenery } from "../drawing/pieces.ts";

const SIZE = 20;
const OPTIONS: Options = {
  size: SIZE,
  rounds: 1,
  waves: "off",
  waveEvery: WAVES.every,
  firstWave: 1,
  defeat: "capital",
  start: "rich",
  campaign: null,
};

/**
 * Draws a generated map behind the start screen. It is only decoration, and is not the map of any
 * mission.
 */
export function Backdrop(): JSX.Element {
  const [land] = useState(() => view(setup(OPTIONS, 4, Random.seeded("backdrop")), ALL_SEEING));
  const [camera] = useState(
    () => new Camera({ width: SIZE, height: SIZE }, { zoom: 0, maxZoom: 0 }),
  );
  const canvas = useCanvas(camera, (ctx, { width, height }) => {
    const scale = Math.max(width, height) / SIZE;
    ctx.scale(scale, scale);
    for (const draw of [drawGround, drawBorders, drawScenery]) draw(ctx, land, allCells(SIZE));
    drawUnits(ctx, land, { units: land.units, event: null, fraction: 1 }, () => false);
    return false;
  });
  return <canvas ref={canvas} class="campaign-backdrop" />;
}

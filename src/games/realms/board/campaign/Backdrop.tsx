import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Camera } from "../../../../sdk/board/stage/camera.ts";
import { useCanvas } from "../../../../sdk/board/stage/canvas.ts";
import { allCells } from "../../../../sdk/game/grid.ts";
import { Random } from "../../../../sdk/game/random.ts";
import { ALL_SEEING } from "../../../../sdk/game/viewers.ts";
import { WAVES } from "../../rules/figures.ts";
import { setup } from "../../rules/setup.ts";
import type { Options } from "../../rules/types.ts";
import { view } from "../../rules/view.ts";
import { drawBorders, drawGround } from "../drawing/ground.ts";
import { drawMoment } from "../drawing/motion.ts";
import { drawScenery } from "../drawing/pieces.ts";

const SIZE = 20;
const LAND: Options = {
  size: SIZE,
  rounds: 1,
  waves: "off",
  waveEvery: WAVES.every,
  firstWave: 1,
  defeat: "capital",
  start: "rich",
  campaign: null,
};

/** A generated land behind the start screen. It is scenery, and no level's map. */
export function Backdrop(): JSX.Element {
  const [land] = useState(() => view(setup(LAND, 4, Random.seeded("backdrop")), ALL_SEEING));
  const [camera] = useState(
    () => new Camera({ width: SIZE, height: SIZE }, { zoom: 0, closest: 0 }),
  );
  const canvas = useCanvas(camera, (pen, { width, height }) => {
    const scale = Math.max(width, height) / SIZE;
    pen.scale(scale, scale);
    for (const draw of [drawGround, drawBorders, drawScenery]) draw(pen, land, allCells(SIZE));
    drawMoment(pen, land, { units: land.units, event: null, share: 1 }, () => false);
    return false;
  });
  return <canvas ref={canvas} class="campaign-backdrop" />;
}

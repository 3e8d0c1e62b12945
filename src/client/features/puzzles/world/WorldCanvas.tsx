import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Moment, PuzzleBoard } from "../../../../sdk/board/programs/puzzles.ts";
import { artProgress } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { Camera } from "../../../../sdk/board/viewport/camera.ts";
import { useCanvas } from "../../../../sdk/board/viewport/canvas.ts";
import "./world.css";

interface Props {
  board: PuzzleBoard;
  world: unknown;
  moment: Moment;
  /** Without a label, the picture is hidden from screen readers. */
  label?: string;
  /** This many pixels at the top are left free for controls. */
  inset?: number;
}

/** Shows the whole of one world. The canvas fills its parent. */
export function WorldCanvas({ board, world, moment, label, inset = 0 }: Props): JSX.Element {
  const picture = useMemo(() => board.pictureOf(world), [board, world]);
  const camera = useMemo(() => new Camera(picture.size, { zoom: 0, maxZoom: 0 }), [picture]);
  const canvas = useCanvas(camera, (ctx, { width, height }) => {
    if (width !== camera.screen.width || height - inset !== camera.screen.height)
      camera.resize({ width, height: height - inset });
    const { zoom, visible } = camera;
    ctx.transform(zoom, 0, 0, zoom, -visible.left * zoom, inset - visible.top * zoom);
    picture.draw(ctx, moment, 1 / zoom);
    ctx.canvas.dataset.art = artProgress();
    return false;
  });
  return (
    <canvas
      ref={canvas}
      class="world-canvas"
      style={picture.sky}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    />
  );
}

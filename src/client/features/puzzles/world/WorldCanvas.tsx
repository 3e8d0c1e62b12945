import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Moment, PuzzleBoard } from "../../../../sdk/board/programs/puzzles.ts";
import { artProgress } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { Camera, type Size } from "../../../../sdk/board/viewport/camera.ts";
import { useCanvas } from "../../../../sdk/board/viewport/canvas.ts";
import "./world.css";

interface Props {
  board: PuzzleBoard;
  world: unknown;
  moment: Moment;
  /** Without a label, the picture is hidden from screen readers. */
  label?: string;
  /** Each of the top corners has controls of this size, which must not cover the world. */
  corner?: Size;
}

/** Shows the whole of one world. The canvas fills its parent. */
export function WorldCanvas({ board, world, moment, label, corner }: Props): JSX.Element {
  const picture = useMemo(() => board.pictureOf(world), [board, world]);
  const camera = useMemo(() => new Camera(picture.size, { zoom: 0, maxZoom: 0 }), [picture]);
  const canvas = useCanvas(camera, (ctx, { width, height }) => {
    const spare = width - (height * picture.size.width) / picture.size.height;
    const inset = corner && spare < 2 * corner.width ? corner.height : 0;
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

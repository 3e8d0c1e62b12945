import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { PaintingSupport, PuzzleBoard } from "../../../../sdk/board/programs/puzzles.ts";
import { t, type UncheckedSay } from "../../../../sdk/board/text/catalogue.ts";
import { announce } from "../../../../sdk/board/ui/toasts.tsx";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import { ARROWS } from "../../../../sdk/board/viewport/Viewport.tsx";
import { clamp } from "../../../../sdk/game/math.ts";
import type { Painting } from "../../../../sdk/game/puzzles.ts";
import { WorldCanvas } from "../world/WorldCanvas.tsx";

interface Props {
  board: PuzzleBoard;
  support: PaintingSupport;
  say: UncheckedSay;
  painting: Painting;
  onPaint(cell: Point): void;
}

/** Shows a painting's world. Its cells are painted by tapping, by dragging, or with the arrow keys and Enter. */
export function PaintingGrid({ board, support, say, painting, onPaint }: Props): JSX.Element {
  const { rows, energy } = painting;
  const { world, start, cells } = useMemo(() => support.preview(painting), [rows.join(), energy]);
  const { size } = useMemo(() => board.pictureOf(world), [world]);
  const [width, height] = [rows[0]?.length ?? 1, rows.length];
  const within = ({ x, y }: Point): Point => ({
    x: clamp(Math.floor(x), 0, width - 1),
    y: clamp(Math.floor(y), 0, height - 1),
  });
  const [wanted, setCursor] = useState({ x: 0, y: 0 });
  const cursor = within(wanted);

  const point = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    const box = event.currentTarget.getBoundingClientRect();
    const cell = within({
      x: (width * (event.clientX - box.left)) / box.width,
      y: (height * (event.clientY - box.top)) / box.height,
    });
    if (cell.x !== cursor.x || cell.y !== cursor.y) setCursor(cell);
    if (event.buttons === 1) onPaint(cell);
  };
  const press = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (arrow) {
      const { x, y } = within({ x: cursor.x + arrow.x, y: cursor.y + arrow.y });
      const name = say(support.brushes.find(({ mark }) => mark === rows[y]?.[x])?.name ?? "");
      setCursor({ x, y });
      announce(t("painter.cell", { column: x + 1, row: y + 1, name }));
    } else onPaint(cursor);
  };
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return (
    <div class="painting" style={{ "--ratio": size.width / size.height }}>
      <WorldCanvas {...{ board, world }} moment={{ frames: [start], fraction: 1, isPlain: true }} />
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: this role takes the arrow keys
        tabIndex={0}
        role="application"
        aria-label={t("painter.world")}
        style={{
          left: share(cells.left, size.width),
          top: share(cells.top, size.height),
          width: share(cells.right - cells.left, size.width),
          height: share(cells.bottom - cells.top, size.height),
        }}
        onPointerDown={point}
        onPointerMove={point}
        onKeyDown={press}
      >
        <i
          style={{
            left: share(cursor.x, width),
            top: share(cursor.y, height),
            width: share(1, width),
            height: share(1, height),
          }}
        />
      </div>
    </div>
  );
}

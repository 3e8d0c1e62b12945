// Shows a plate for each owned castle, and the walls of whatever is damaged.

import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { Pinned, Plates } from "../../../../sdk/board/isometric/Plates.tsx";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { Badge } from "../../../../sdk/board/players.tsx";
import type { Pair } from "../../../../sdk/board/solids/vector.ts";
import { colourOf } from "../../../../sdk/board/teams.ts";
import type { Camera } from "../../../../sdk/board/viewport/camera.ts";
import { cellAt, entries } from "../../../../sdk/game/grid.ts";
import { castleCommands } from "../../rules/commands/legal.ts";
import { fullHp } from "../../rules/holdings.ts";
import { castleFigures, nextTierOf } from "../../rules/tables/lookup.ts";
import type { Castle, View } from "../../rules/types.ts";
import type { Controls } from "../controls.ts";
import { castleName } from "../explain/castle-names.ts";
import { describeCell } from "../explain/cells.ts";
import { surfaceOf } from "../surface.ts";
import type { Props } from "../types.ts";

interface PlatesProps {
  board: Props;
  /** The plates follow the animation, so that they do not give away what it has yet to show. */
  shown: ReadonlySignal<View>;
  grid: IsoGrid;
  camera: Camera;
  controls: Controls;
}

/** A whole plate hangs this far below its castle if the cells at these offsets are free. */
const PLACES: { down: number; over: Pair[] }[] = [
  {
    down: 28,
    over: [
      [1, 0],
      [0, 1],
      [1, 1],
    ],
  },
  {
    down: 68,
    over: [
      [1, 1],
      [2, 1],
      [1, 2],
      [2, 2],
    ],
  },
];

/** A plate makes way for units and marks. This returns undefined if there is no room for it. */
function plateOffset(
  grid: IsoGrid,
  view: View,
  cell: number,
  { orders }: Controls,
): number | undefined {
  const { x, y } = grid.tileOf(cell);
  const cellsAt = (offsets: Pair[]): number[] =>
    offsets.flatMap(([right, down]) => cellAt(view.size, x + right, y + down) ?? []);
  const near = cellsAt(PLACES.flatMap(({ over }) => over));
  if (orders.some(({ to }) => near.includes(to))) return undefined;
  return PLACES.find(({ over }) => cellsAt(over).every((one) => !(one in view.units)))?.down;
}

function CastlePlate({
  board,
  shown,
  grid,
  controls,
  cell,
  castle,
  owner,
}: PlatesProps & { cell: number; castle: Castle; owner: number }): JSX.Element {
  const view = shown.value;
  const { x, y } = surfaceOf(grid, view, cell);
  const down = plateOffset(grid, view, cell, controls);
  const small = down === undefined;
  const needed = nextTierOf(view, castle)?.points ?? 0;
  const canGrow = board.canAct && castleCommands(view, cell).some(({ type }) => type === "upgrade");
  return (
    <Pinned at={small ? { x: x + 40, y: y - 76 } : { x, y: y + down }}>
      <button
        type="button"
        class={small ? "plate small" : "plate"}
        style={{ "--side": colourOf(owner) }}
        value={cell}
        tabIndex={owner === board.seat ? 0 : -1}
        onClick={() => controls.show(cell)}
      >
        <span class="visually-hidden">{describeCell(view, cell, board)}</span>
        <Badge seat={owner} />
        <span class="plate-name">{castleName(cell)}</span>
        {castle.capital && <Glyph name="crown" />}
        <span class="plate-income">
          <Glyph name="star" />
          {castleFigures(view, castle).income}
        </span>
        {canGrow && <Glyph name="grow" />}
      </button>
      {!small && castle.points !== undefined && needed > 0 && (
        <span class={needed > 8 ? "pips many" : "pips"} style={{ "--side": colourOf(owner) }}>
          {Array.from({ length: needed }, (_, point) => (
            <i key={point} class={point < (castle.points ?? 0) ? "full" : undefined} />
          ))}
        </span>
      )}
    </Pinned>
  );
}

export function CastlePlates(props: PlatesProps): JSX.Element {
  const { shown, grid, camera } = props;
  const view = shown.value;
  const damaged = [...entries(view.castles), ...entries(view.buildings)].filter(
    ([, thing]) => thing.hp < fullHp(view, thing),
  );
  return (
    <Plates camera={camera}>
      {entries(view.castles).map(
        ([cell, castle]) =>
          castle.owner !== null && (
            <CastlePlate key={cell} {...props} cell={cell} castle={castle} owner={castle.owner} />
          ),
      )}
      {damaged.map(([cell, thing]) => {
        const { x, y } = surfaceOf(grid, view, cell);
        return (
          <Pinned key={`walls ${cell}`} at={{ x: x - 26, y: y - 46 }}>
            <span
              class="realms-walls"
              style={{ "--left": thing.hp / fullHp(view, thing) }}
              aria-hidden="true"
            >
              {thing.hp}
            </span>
          </Pinned>
        );
      })}
    </Plates>
  );
}

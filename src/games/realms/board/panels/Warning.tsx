// Warns of the announced wave, or else of enemies at the player's castles and buildings. A tap shows the place.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { entries, neighbours } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { structureAt } from "../../rules/holdings.ts";
import { ownerOf } from "../../rules/map/territory.ts";
import { isFriend } from "../../rules/teams.ts";
import type { View } from "../../rules/types.ts";
import { unitInstance } from "../art.ts";
import { homeOf } from "../controls.ts";
import type { Props } from "../types.ts";

/** Lists the enemies beside a castle or a building of the seat's, and the monsters in or beside its territory. */
function intrudersOf(view: View, seat: number): number[] {
  return entries(view.units).flatMap(([cell, { owner }]) => {
    const isOwn = (near: number): boolean =>
      (owner === null ? ownerOf(view, near) : structureAt(view, near)?.owner) === seat;
    return !isFriend(view, seat, owner) && neighbours(view.size, cell).some(isOwn) ? cell : [];
  });
}

export function Warning({
  board,
  look,
}: {
  board: Props;
  look(cell: number): void;
}): JSX.Element | null {
  const {
    transition: { view },
    say,
    result,
  } = board;
  const taps = useRef(0);
  if (!view.me || result) return null;
  const { wave, seat } = view.me;
  const cells = wave ? [wave.lair ?? homeOf(view)] : intrudersOf(view, seat);
  if (cells.length === 0) return null;
  const count = wave?.monsters.length ?? cells.length;
  const shown = wave
    ? { kind: wave.monsters[0] ?? "wolf", owner: null }
    : at(view.units, at(cells, 0));
  return (
    <button
      type="button"
      class="warning-chip"
      aria-label={
        wave
          ? say("board.wave", { count, direction: say(`direction.${wave.direction}`) })
          : undefined
      }
      onClick={() => look(at(cells, taps.current++ % cells.length))}
    >
      <Portrait instance={unitInstance(view, shown)} size={26} />
      {say(wave ? "board.waveShort" : "board.intruders", { count })}
    </button>
  );
}

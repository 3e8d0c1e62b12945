// Turns taps and keys into selections and commands.

import { useEffect, useMemo, useState } from "preact/hooks";
import { usePlatform } from "../../../sdk/board/platform.ts";
import { announce } from "../../../sdk/board/ui/toasts.tsx";
import { ARROWS } from "../../../sdk/board/viewport/Viewport.tsx";
import { cellAt, column, row } from "../../../sdk/game/grid.ts";
import { castleCommands } from "../rules/commands/legal.ts";
import { FOG } from "../rules/figures.ts";
import { capitalOf, castlesOf, soldiersOf, structureAt } from "../rules/holdings.ts";
import { isFriend } from "../rules/teams.ts";
import type { Command, View } from "../rules/types.ts";
import { type Order, ordersFrom, type Selection } from "./choices.ts";
import { describeCell } from "./explain/cells.ts";
import type { Props } from "./types.ts";

export interface Controls {
  selection: Selection | null;
  /** These are the commands that the selected soldier can be given. */
  orders: Order[];
  /** This is the cell of the keyboard cursor. It is null until a key has been used. */
  cursor: number | null;
  tap(cell: number | null, castleOnly?: boolean): void;
  /** Selects a cell and moves the camera to it. */
  show(cell: number): void;
  act(command: Command): void;
  onKey(event: KeyboardEvent): boolean;
  /** This many soldiers can still act. */
  ready: number;
  /** Selects the next soldier that can act, and after those each castle that can. It is null if there is none. */
  next: (() => void) | null;
}

/**
 * Returns the cell of the capital. Without a capital it returns a soldier's cell, or else the map's
 * centre.
 */
export function homeOf(view: View): number {
  const seat = view.me?.seat ?? -1;
  return (
    capitalOf(view, seat) ??
    soldiersOf(view, seat)[0]?.[0] ??
    (view.size + 1) * Math.floor(view.size / 2)
  );
}

/** A match opens with a soldier selected, so that one tap makes the first move. The first mission has its guide instead. */
function openingSelection({
  transition: { view },
  seat,
  options,
  canAct,
}: Props): Selection | null {
  const soldiers = soldiersOf(view, seat ?? -1);
  const isOpening =
    canAct &&
    view.round === 1 &&
    options.campaign !== 1 &&
    soldiers.every(([, { ready }]) => ready);
  return isOpening && soldiers[0] ? { cell: soldiers[0][0], target: null, suggested: true } : null;
}

export function useControls(
  board: Props,
  keepInSight: (cell: number) => void,
  onSend: (command: Command) => void,
): Controls {
  const { transition, canAct, pending, seat } = board;
  const { view } = transition;
  const [chosen, select] = useState(() => openingSelection(board));
  const [cursor, setCursor] = useState<number | null>(null);
  const busy = (cell: number): boolean =>
    pending.some((command) => "from" in command && command.from === cell);
  const free = canAct && chosen !== null && !chosen.castleOnly && !busy(chosen.cell);
  // A player who taps a castle first means the castle, and not a move of a soldier that they never selected.
  const orders = useMemo(
    () =>
      free
        ? ordersFrom(view, chosen.cell).filter(({ to }) => !chosen.suggested || !view.castles[to])
        : [],
    [view, chosen, free],
  );
  // A target is kept only while there is a ready soldier and something for it to attack.
  const aimed =
    chosen &&
    chosen.target !== null &&
    view.units[chosen.cell]?.ready &&
    isTarget(view, chosen.target);
  const selection = chosen && !aimed ? { ...chosen, target: null } : chosen;
  const ready = soldiersOf(view, seat ?? -1).filter(([cell, unit]) => unit.ready && !busy(cell));
  const castles = castlesOf(view, seat ?? -1).filter(
    ([cell]) => castleCommands(view, cell).length > 0,
  );
  const waiting = [...new Set([...ready, ...castles].map(([cell]) => cell))];

  useEffect(() => {
    if (canAct) select(openingSelection(board));
  }, [canAct]);

  const { playSound } = usePlatform();
  useEffect(() => {
    if (orders.length > 0 && !chosen?.suggested) playSound("select");
  }, [chosen?.cell, chosen?.castleOnly, chosen?.suggested]);

  const act = (command: Command): void => {
    if (!canAct || pending.some(({ type }) => type === "endTurn")) return;
    if (command.type !== "research") select(null);
    onSend(command);
  };

  const tap = (cell: number | null, castleOnly = false): void => {
    const order = orders.find(({ to }) => to === cell);
    if (cell === null || (view.terrain[cell] === FOG && selection && !selection.suggested))
      select(null);
    else if (order && (order.type === "move" || selection?.target === cell)) act(order);
    else if (
      selection &&
      orders.length > 0 &&
      (order || (view.castles[cell] && isTarget(view, cell)))
    ) {
      select({ cell: selection.cell, target: cell });
    } else {
      const isSame =
        selection?.cell === cell &&
        selection.target === null &&
        !selection.suggested &&
        Boolean(selection.castleOnly) === castleOnly;
      select(isSame ? null : { cell, target: null, castleOnly });
    }
  };

  const look = (cell: number): void => {
    keepInSight(cell);
    announce(describeCell(view, cell, board));
  };

  const show = (cell: number): void => {
    select({ cell, target: null });
    if (cursor !== null) setCursor(cell);
    look(cell);
  };

  const next = (): void => {
    const cell =
      waiting[
        (waiting.indexOf(selection && !selection.suggested ? selection.cell : -1) + 1) %
          waiting.length
      ];
    if (cell !== undefined) show(cell);
  };

  const onKey = ({ key }: KeyboardEvent): boolean => {
    const here = cursor ?? (selection && !selection.suggested ? selection.cell : homeOf(view));
    const arrow = ARROWS[key];
    if (arrow) {
      const cell =
        cellAt(view.size, column(view.size, here) + arrow.x, row(view.size, here) + arrow.y) ??
        here;
      setCursor(cell);
      look(cell);
    } else if (key === "Enter" || key === " ") tap(here);
    else if (key === "Escape") select(null);
    else if (key.toLowerCase() === "n") next();
    else if (key.toLowerCase() === "e") act({ type: "endTurn" });
    else return false;
    return true;
  };

  return {
    selection,
    orders,
    cursor,
    tap,
    show,
    act,
    onKey,
    ready: canAct ? ready.length : 0,
    next: canAct && waiting.length > 0 ? next : null,
  };
}

function isTarget(view: View, cell: number): boolean {
  const thing = view.units[cell] ?? structureAt(view, cell);
  return thing !== undefined && !isFriend(view, view.me?.seat ?? -1, thing.owner);
}

// Turns taps, drags and keys into selections and commands.

import { useState } from "preact/hooks";
import { explainRefusal } from "../../../sdk/board/text/errors.ts";
import { announce, toast } from "../../../sdk/board/ui/toasts.tsx";
import type { Camera, Point } from "../../../sdk/board/viewport/camera.ts";
import { cellBeside, cellUnder, centreOf } from "../../../sdk/board/viewport/cells.ts";
import type { Drag } from "../../../sdk/board/viewport/gestures.ts";
import { ARROWS } from "../../../sdk/board/viewport/Viewport.tsx";
import { at } from "../../../sdk/game/json.ts";
import { refusal } from "../rules/commands/refusals.ts";
import { walks } from "../rules/economy/tree.ts";
import type { Command, View } from "../rules/types.ts";
import { hires, kindOf } from "../rules/units.ts";
import { describeCell, translated } from "./describe.ts";
import { type DrawnUnit, drawnUnitAt, idleWorkers, ordersFor, ownIds, soldiers } from "./orders.ts";
import type { Props, TextKey } from "./types.ts";

export type Toggle = "box" | "march" | "queue" | "rally";

export interface Selection {
  /** These are the ids of the selected units, which all belong to the seat. */
  selected: number[];
  /** The player tapped this cell only to read about it. */
  inspected?: number;
  /** The player is choosing a site for this building. */
  placing?: { unit: number; kind: number };
}

export interface Controls extends Selection {
  toggles: Partial<Record<Toggle, boolean>>;
  /** This is the cell of the keyboard cursor. It is null until a key has been used. */
  cursor: number | null;
  box: [Point, Point] | null;
  select(selection: Selection): void;
  toggle(name: Toggle): void;
  /** Sends a command, or tells the player why it would be refused. Returns whether it was sent. */
  order(command: Command): boolean;
  place(cell: number): void;
  pickIdle(): void;
  pickSoldiers(): void;
  pickHome(): void;
  onTap(point: Point, event?: PointerEvent): void;
  onDrag(point: Point, event: PointerEvent): Drag | null;
  onKey(event: KeyboardEvent): boolean;
}

function between(value: number, one: number, other: number): boolean {
  return value >= Math.min(one, other) && value <= Math.max(one, other);
}

export function useControls(
  props: Props,
  view: View,
  camera: Camera,
  drawnUnits: () => DrawnUnit[],
): Controls {
  const { level, seat, canAct, watching, send, say } = props;
  const { size } = level;
  const [selection, select] = useState<Selection>({ selected: [] });
  const [toggles, setToggles] = useState<Controls["toggles"]>({});
  const [cursor, setCursor] = useState<number | null>(null);
  const [box, setBox] = useState<Controls["box"]>(null);
  const isOwn = (id: number): boolean => !watching && view.units[id]?.owner === seat;
  const selected = selection.selected.filter(isOwn);
  const placing =
    selection.placing && isOwn(selection.placing.unit) ? selection.placing : undefined;

  const order = (plain: Command): boolean => {
    const queued =
      toggles.queue && plain.type !== "cancel" && plain.type !== "stop" && plain.type !== "rally";
    const command = queued ? { ...plain, queue: true } : plain;
    const { me } = view;
    const refused = me && refusal(translated(level, say), { ...view, me }, command);
    if (!canAct || !me) toast(say("board.cannotAct"));
    else if (refused) toast(explainRefusal(refused, say));
    else void send(command);
    return canAct && !refused;
  };

  const place = (cell: number): void => {
    if (placing && order({ type: "produce", ...placing, at: cell }))
      select({ selected: [placing.unit] });
  };

  const hirers = selected.filter((id) => hires(level, at(view.units, id)));
  const rallying = toggles.rally === true && hirers.length > 0;
  const rally = (cell: number): void => {
    const set = (unit: number): boolean =>
      order({ type: "rally", unit, at: cell === at(view.units, unit).at ? null : cell });
    if (hirers.every(set)) setToggles({});
  };

  const pick = (ids: number[], otherwise: TextKey, show = true): void => {
    const [first] = ids;
    if (first === undefined) {
      toast(say(otherwise));
      return;
    }
    select({ selected: ids });
    setToggles({});
    if (show) camera.keepInSight(centreOf(size, at(view.units, first).at), 1.5);
  };
  const pickIdle = (): void => pick(idleWorkers(level, view), "board.noIdle");
  const pickSoldiers = (): void => {
    // The first press leaves the camera where it is, so that the player can tap a target. A second
    // press shows the soldiers.
    const army = soldiers(level, view);
    pick(army, "board.noSoldiers", army.join() === selected.join());
  };
  const pickHome = (): void =>
    pick(ownIds(view, (unit) => kindOf(level, unit).root).slice(0, 1), "board.cannotAct");

  const onTap = (point: Point, event?: PointerEvent): void => {
    const cell = cellUnder(size, point);
    const drawn = drawnUnitAt(drawnUnits(), point);
    if (cell === null) select({ selected: [] });
    else if (placing) place(cell);
    else if (hirers.length > 0 && (rallying || event?.button === 2)) rally(drawn?.unit.at ?? cell);
    else if (drawn && isOwn(drawn.id) && event?.button !== 2) {
      const others = selected.filter((id) => id !== drawn.id);
      const sole = selected.length === 1 && others.length === 0;
      if (event?.shiftKey && others.length < selected.length) select({ selected: others });
      else if (event?.shiftKey) select({ selected: [...others, drawn.id] });
      else select({ selected: sole ? [] : [drawn.id] });
    } else {
      const orders = ordersFor(level, view, selected, {
        cell,
        drawn,
        march: toggles.march === true,
      });
      if (orders.length === 0) select({ selected: [], inspected: drawn?.unit.at ?? cell });
      for (const command of orders) order(event?.shiftKey ? { ...command, queue: true } : command);
    }
  };

  const onDrag = (start: Point, { shiftKey }: PointerEvent): Drag | null => {
    if (!shiftKey && !toggles.box) return null;
    return {
      move: (point) => setBox([start, point]),
      end(point) {
        setBox(null);
        if (!point) return;
        const caught = drawnUnits()
          .filter(({ x, y }) => between(x, start.x, point.x) && between(y, start.y, point.y))
          .filter(({ unit }) => unit.owner === seat && walks(kindOf(level, unit)));
        select({ selected: caught.map(({ id }) => id) });
        setToggles({});
      },
    };
  };

  const onKey = ({ key }: KeyboardEvent): boolean => {
    const here = cursor ?? cellUnder(size, camera) ?? 0;
    const arrow = ARROWS[key];
    const tap = (): void => onTap(centreOf(size, here));
    const shortcuts: Record<string, () => void> = {
      enter: tap,
      " ": tap,
      escape: () => select({ selected: placing ? selected : [] }),
      i: pickIdle,
      a: pickSoldiers,
      h: pickHome,
      s: () => order({ type: "stop", units: selected }),
    };
    const shortcut = shortcuts[key.toLowerCase()];
    shortcut?.();
    if (!arrow) return shortcut !== undefined;
    const cell = cellBeside(size, here, arrow);
    setCursor(cell);
    camera.keepInSight(centreOf(size, cell), 1.5);
    announce(describeCell(view, cell, props));
    return true;
  };

  return {
    ...selection,
    selected,
    placing,
    toggles: { ...toggles, rally: rallying },
    cursor,
    box,
    select,
    toggle: (name) => setToggles({ ...toggles, [name]: !toggles[name] }),
    order,
    place,
    pickIdle,
    pickSoldiers,
    pickHome,
    onTap,
    onDrag,
    onKey,
  };
}

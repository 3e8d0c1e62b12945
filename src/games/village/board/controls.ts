// Turns taps, drags and keys into selections and commands.

import { useState } from "preact/hooks";
import type { Camera, Point } from "../../../sdk/board/stage/camera.ts";
import { cellBeside, cellUnder, centreOf } from "../../../sdk/board/stage/cells.ts";
import type { Drag } from "../../../sdk/board/stage/gestures.ts";
import { ARROWS } from "../../../sdk/board/stage/Stage.tsx";
import { explainRefusal } from "../../../sdk/board/text/errors.ts";
import { announce, toast } from "../../../sdk/board/ui/toasts.tsx";
import { at } from "../../../sdk/game/json.ts";
import { refusal } from "../rules/commands/refusals.ts";
import { walks } from "../rules/economy/tree.ts";
import type { Command, View } from "../rules/types.ts";
import { hires, kindOf } from "../rules/units.ts";
import { describeCell, translated } from "./describe.ts";
import { idleWorkers, ordersFor, ownIds, type Spot, soldiers, spotAt } from "./intents.ts";
import type { Props, TextKey } from "./types.ts";

export type Switch = "box" | "march" | "queue" | "rally";

export interface Selection {
  /** The seat's own units. */
  chosen: number[];
  /** A cell that is only looked at. */
  inspected?: number;
  /** A building that waits for its site. */
  placing?: { unit: number; kind: number };
}

export interface Controls extends Selection {
  switches: Partial<Record<Switch, boolean>>;
  /** The keyboard's cell, once a key has been used. */
  cursor: number | null;
  box: [Point, Point] | null;
  select(selection: Selection): void;
  flip(name: Switch): void;
  /** Sends a command, or says why it would be refused. Returns whether it went. */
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
  spots: () => Spot[],
): Controls {
  const { level, seat, canAct, watching, send, say } = props;
  const { size } = level;
  const [selection, select] = useState<Selection>({ chosen: [] });
  const [switches, setSwitches] = useState<Controls["switches"]>({});
  const [cursor, setCursor] = useState<number | null>(null);
  const [box, setBox] = useState<Controls["box"]>(null);
  const isOwn = (id: number): boolean => !watching && view.units[id]?.owner === seat;
  const chosen = selection.chosen.filter(isOwn);
  const placing =
    selection.placing && isOwn(selection.placing.unit) ? selection.placing : undefined;

  const order = (plain: Command): boolean => {
    const queued =
      switches.queue && plain.type !== "cancel" && plain.type !== "stop" && plain.type !== "rally";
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
      select({ chosen: [placing.unit] });
  };

  const hirers = chosen.filter((id) => hires(level, at(view.units, id)));
  const rallying = switches.rally === true && hirers.length > 0;
  const rally = (cell: number): void => {
    const set = (unit: number): boolean =>
      order({ type: "rally", unit, at: cell === at(view.units, unit).at ? null : cell });
    if (hirers.every(set)) setSwitches({});
  };

  const pick = (ids: number[], otherwise: TextKey, show = true): void => {
    const [first] = ids;
    if (first === undefined) {
      toast(say(otherwise));
      return;
    }
    select({ chosen: ids });
    setSwitches({});
    if (show) camera.keepInSight(centreOf(size, at(view.units, first).at), 1.5);
  };
  const pickIdle = (): void => pick(idleWorkers(level, view), "board.noIdle");
  const pickSoldiers = (): void => {
    // A second press shows where they are; the first leaves the map on what they are wanted for.
    const army = soldiers(level, view);
    pick(army, "board.noSoldiers", army.join() === chosen.join());
  };
  const pickHome = (): void =>
    pick(ownIds(view, (unit) => kindOf(level, unit).root).slice(0, 1), "board.cannotAct");

  const onTap = (point: Point, event?: PointerEvent): void => {
    const cell = cellUnder(size, point);
    const spot = spotAt(spots(), point);
    if (cell === null) select({ chosen: [] });
    else if (placing) place(cell);
    else if (hirers.length > 0 && (rallying || event?.button === 2)) rally(spot?.unit.at ?? cell);
    else if (spot && isOwn(spot.id) && event?.button !== 2) {
      const others = chosen.filter((id) => id !== spot.id);
      const sole = chosen.length === 1 && others.length === 0;
      if (event?.shiftKey && others.length < chosen.length) select({ chosen: others });
      else if (event?.shiftKey) select({ chosen: [...others, spot.id] });
      else select({ chosen: sole ? [] : [spot.id] });
    } else {
      const orders = ordersFor(level, view, chosen, { cell, spot, march: switches.march === true });
      if (orders.length === 0) select({ chosen: [], inspected: spot?.unit.at ?? cell });
      for (const command of orders) order(event?.shiftKey ? { ...command, queue: true } : command);
    }
  };

  const onDrag = (start: Point, { shiftKey }: PointerEvent): Drag | null => {
    if (!shiftKey && !switches.box) return null;
    return {
      move: (point) => setBox([start, point]),
      end(point) {
        setBox(null);
        if (!point) return;
        const caught = spots()
          .filter(({ x, y }) => between(x, start.x, point.x) && between(y, start.y, point.y))
          .filter(({ unit }) => unit.owner === seat && walks(kindOf(level, unit)));
        select({ chosen: caught.map(({ id }) => id) });
        setSwitches({});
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
      escape: () => select({ chosen: placing ? chosen : [] }),
      i: pickIdle,
      a: pickSoldiers,
      h: pickHome,
      s: () => order({ type: "stop", units: chosen }),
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
    chosen,
    placing,
    switches: { ...switches, rally: rallying },
    cursor,
    box,
    select,
    flip: (name) => setSwitches({ ...switches, [name]: !switches[name] }),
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

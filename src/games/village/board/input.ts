// Turns taps, drags and keys on the map into calls of the controls.
import { useState } from "preact/hooks";
import { announce } from "../../../sdk/board/ui/toasts.tsx";
import type { Camera, Point } from "../../../sdk/board/viewport/camera.ts";
import { cellBeside } from "../../../sdk/board/viewport/cells.ts";
import type { Drag } from "../../../sdk/board/viewport/gestures.ts";
import { ARROWS } from "../../../sdk/board/viewport/Viewport.tsx";
import { entries, squaredDistance } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { walks } from "../rules/economy/tree.ts";
import { resourceAt } from "../rules/map/deposits.ts";
import type { View } from "../rules/types.ts";
import { hires, kindOf } from "../rules/units.ts";
import type { Controls, MapFeedback } from "./controls.ts";
import { describeCell } from "./describe.ts";
import type { MapPainter } from "./drawing/map-painter.ts";
import { cellUnder } from "./drawing/places.ts";
import { type Hit, isFoe, ordersFor } from "./orders.ts";
import type { Props } from "./types.ts";

/** A tap beside a free site builds on that site. This is a squared distance in cells. */
const SITE_SLACK = 2;

export interface Input {
  /** This is the cell of the keyboard cursor. It is null until an arrow key has been used. */
  cursor: number | null;
  box: [Point, Point] | null;
  onTap(point: Point, event: PointerEvent): void;
  onDrag(point: Point, event: PointerEvent): Drag | null;
  onKey(event: KeyboardEvent): boolean;
}

interface Modifiers {
  shiftKey: boolean;
  button?: number;
}

export function useInput(
  props: Props,
  view: View,
  controls: Controls,
  map: MapPainter,
  camera: Camera,
  feedback: MapFeedback,
): Input {
  const { level, seat, watching } = props;
  const { selected, toggle, select, order } = controls;
  const [cursor, setCursor] = useState<number | null>(null);
  const [box, setBox] = useState<Input["box"]>(null);
  const isOwn = (id?: number): id is number =>
    !watching && id !== undefined && view.units[id]?.owner === seat;
  const isDeposit = ({ cell, id }: Hit): boolean =>
    id === undefined && resourceAt(level, view.deposits, cell) !== undefined;
  const behaviours = selected.map((id) => kindOf(level, at(view.units, id)).behaviour);

  const placeNear = (cell: number): void => {
    const away = (site: number): number => squaredDistance(level.size, site, cell);
    controls.place(
      leastBy(
        controls.sites.filter((site) => away(site) <= SITE_SLACK),
        away,
      ) ?? cell,
    );
  };

  const rally = (hirers: number[], cell: number): void => {
    const set = (unit: number): boolean =>
      order({ type: "rally", unit, at: cell === at(view.units, unit).at ? null : cell });
    if (hirers.every(set)) select({ selected });
  };

  const pickUnit = (id: number, { shiftKey }: Modifiers): void => {
    const others = selected.filter((one) => one !== id);
    const wasSelected = others.length < selected.length;
    if (shiftKey) select({ selected: wasSelected ? others : [...others, id] });
    else select({ selected: wasSelected && others.length === 0 ? [] : [id] });
  };

  /** Of all that is under a finger, soldiers mean a foe and workers mean a deposit. */
  const meant = (hits: Hit[]): Hit | undefined =>
    (behaviours.includes("soldier") ? hits.find((hit) => isFoe(level, view, hit)) : undefined) ??
    (behaviours.includes("worker") ? hits.find(isDeposit) : undefined) ??
    hits[0];

  const act = (hits: Hit[], modifiers: Modifiers): void => {
    const hit = meant(hits);
    const hirers = selected.filter((id) => hires(level, at(view.units, id)));
    const isRightClick = modifiers.button === 2;
    if (!hit) select({ selected: [] });
    else if (controls.placing !== undefined) placeNear(hits.at(-1)?.cell ?? hit.cell);
    else if (hirers.length > 0 && (toggle === "rally" || isRightClick)) rally(hirers, hit.cell);
    else if (isOwn(hit.id) && !isRightClick) pickUnit(hit.id, modifiers);
    else if (isDeposit(hit) && !watching && !modifiers.shiftKey && !behaviours.includes("soldier"))
      controls.harvest(at(level.deposits, hit.cell), hit.cell);
    else {
      const orders = ordersFor(level, view, selected, hit, toggle === "march");
      if (orders.length === 0)
        select({
          selected: [],
          inspected: hit.id === undefined && !isDeposit(hit) ? undefined : hit.cell,
        });
      for (const command of orders)
        order(modifiers.shiftKey ? { ...command, queue: true } : command);
    }
  };

  const onDrag = (start: Point, { shiftKey }: PointerEvent): Drag | null => {
    if (controls.follows) select({ selected });
    if (!shiftKey && toggle !== "box") return null;
    return {
      move: (point) => setBox([start, point]),
      end(point) {
        setBox(null);
        if (point) select({ selected: map.idsBetween(start, point) });
      },
    };
  };

  const hitsOn = (cell: number): Hit[] => {
    const here = entries({ ...view.landmarks, ...view.units }).filter(
      ([, unit]) => unit.at === cell,
    );
    here.sort(([, a], [, b]) => Number(walks(kindOf(level, b))) - Number(walks(kindOf(level, a))));
    return [...here.map(([id]) => ({ cell, id })), { cell }];
  };

  const onKey = (event: KeyboardEvent): boolean => {
    const { key } = event;
    const here = cursor ?? cellUnder(map.grid, camera) ?? 0;
    const tap = (): void => act(hitsOn(cursor ?? controls.sites[0] ?? here), event);
    const shortcuts: Record<string, () => void> = {
      enter: tap,
      " ": tap,
      escape: () => select({ selected: controls.placing === undefined ? [] : selected }),
      i: controls.pickIdle,
      a: controls.pickSoldiers,
      h: controls.pickHome,
      s: () => order({ type: "stop", units: selected }),
      ...Object.fromEntries(
        level.economy.resources.map((_, resource) => [
          resource + 1,
          () => controls.harvest(resource),
        ]),
      ),
    };
    const shortcut = shortcuts[key.toLowerCase()];
    const arrow = ARROWS[key];
    shortcut?.();
    if (!arrow) return shortcut !== undefined;
    const cell = cellBeside(level.size, here, arrow);
    setCursor(cell);
    feedback.show(cell);
    announce(describeCell(view, cell, props));
    return true;
  };

  return { cursor, box, onTap: (point, event) => act(map.hitsAt(point), event), onDrag, onKey };
}

// Shows the selected units and their queue of orders.

import type { JSX } from "preact";
import { Picture } from "../../../../sdk/board/panels/Action.tsx";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { nearestDeposit } from "../../rules/map/deposits.ts";
import type { View } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import { ART, resourceAppearance } from "../art.ts";
import type { Controls } from "../controls.ts";
import { nameOf, orderName } from "../describe.ts";
import { progressOf } from "../drawing/overlays.ts";
import type { Props } from "../types.ts";
import { Portrait } from "./Portrait.tsx";

export interface SheetProps {
  board: Props;
  view: View;
  controls: Controls;
}

function Queue({
  board: { level, say },
  view,
  controls,
  id,
}: SheetProps & { id: number }): JSX.Element {
  const unit = at(view.units, id);
  return (
    <div class="button-row queue">
      {unit.orders?.map((order, index) => (
        <button
          key={index}
          type="button"
          aria-label={say("board.cancel", { order: orderName(level, order, say) })}
          style={{ "--done": `${progressOf(level, unit, order) * 100}%` }}
          onClick={() => controls.order({ type: "cancel", unit: id, index })}
        >
          {order.type === "produce" && <Portrait level={level} kind={order.kind} />}
          {order.type === "harvest" && (
            <Picture svg={resourceAppearance(level.economy, at(level.deposits, order.at)).icon} />
          )}
          {order.type === "attack" && <Picture svg={ART.swords} />}
          {(order.type === "move" || order.type === "stop") && orderName(level, order, say)}
        </button>
      ))}
    </div>
  );
}

/** Shows a button for each resource, which sends the selected units to its nearest deposit. */
function Harvests({ board: { level, say }, view, controls }: SheetProps): JSX.Element {
  const units = controls.selected.map((id) => at(view.units, id));
  const resources = new Set(units.flatMap((unit) => kindOf(level, unit).harvests));
  const send = (resource: number): void => {
    const deposit = nearestDeposit(level, view.deposits, resource, at(units, 0).at);
    if (deposit === undefined) toast(say("board.spent"));
    else controls.order({ type: "harvest", units: controls.selected, at: deposit });
  };
  const worksOn = (resource: number): boolean =>
    units.every(
      ({ orders: [order] = [] }) =>
        order?.type === "harvest" && level.deposits[order.at] === resource,
    );
  return (
    <div class="button-row">
      {[...resources].map((resource) => (
        <button
          key={resource}
          type="button"
          aria-label={say("board.harvest", {
            resource: nameOf(at(level.economy.resources, resource), say),
          })}
          aria-pressed={worksOn(resource)}
          onClick={() => send(resource)}
        >
          <Picture svg={resourceAppearance(level.economy, resource).icon} />
        </button>
      ))}
    </div>
  );
}

export function SelectionHeader(props: SheetProps): JSX.Element {
  const { board, view, controls } = props;
  const { level, say } = board;
  const id = at(controls.selected, 0);
  const unit = at(view.units, id);
  const units = controls.selected.map((one) => at(view.units, one));
  const kinds = [...new Set(units.map(({ kind }) => kind))];
  const kind = kindOf(level, unit);
  const counted = (one: number): string =>
    `${units.filter((other) => other.kind === one).length} × ${nameOf(kindOf(level, { kind: one }), say)}`;
  const state = say(unit.hungry ? "board.hungry" : `doing.${unit.doing}`);
  const alone = units.length === 1;
  const busy = unit.orders?.some(({ type }, index) => index > 0 || type !== "harvest");
  return (
    <div class="item-header">
      <Portrait level={level} kind={unit.kind} />
      <span>
        <b>{alone ? nameOf(kind, say) : say("board.group", { count: units.length })}</b>
        <small>
          {alone
            ? `${say("board.health", { hp: unit.hp, most: kind.hp })} · ${state}`
            : kinds.map(counted).join(", ")}
        </small>
      </span>
      {alone && busy ? <Queue {...props} id={id} /> : <Harvests {...props} />}
    </div>
  );
}

// What is selected, with its queue of orders.
import type { JSX } from "preact";
import { at } from "../../../engine/json.ts";
import { kindOf } from "../../../games/village/holdings.ts";
import type { View } from "../../../games/village/types.ts";
import { Picture } from "../kit/Action.tsx";
import { ART, resourceLook } from "./art.ts";
import type { Controls } from "./controls.ts";
import { nameOf, orderName, type Props } from "./describe.ts";
import { doneOf } from "./marks.ts";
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
    <div class="queue">
      {unit.orders?.map((order, index) => (
        <button
          key={index}
          type="button"
          aria-label={say("board.cancel", { order: orderName(level, order, say) })}
          style={{ "--done": `${doneOf(level, unit, order) * 100}%` }}
          onClick={() => controls.order({ type: "cancel", unit: id, index })}
        >
          {order.type === "produce" && <Portrait level={level} kind={order.kind} />}
          {order.type === "harvest" && (
            <Picture svg={resourceLook(level.economy, at(level.deposits, order.at)).icon} />
          )}
          {order.type === "attack" && <Picture svg={ART.swords} />}
          {(order.type === "move" || order.type === "stop") && orderName(level, order, say)}
        </button>
      ))}
    </div>
  );
}

export function Subject(props: SheetProps): JSX.Element {
  const { board, view, controls } = props;
  const { level, say } = board;
  const id = at(controls.chosen, 0);
  const unit = at(view.units, id);
  const units = controls.chosen.map((one) => at(view.units, one));
  const kinds = [...new Set(units.map(({ kind }) => kind))];
  const kind = kindOf(level, unit);
  const counted = (one: number): string =>
    `${units.filter((other) => other.kind === one).length} × ${nameOf(kindOf(level, { kind: one }), say)}`;
  const state = say(unit.hungry ? "board.hungry" : `doing.${unit.doing}`);
  const alone = units.length === 1;
  return (
    <div class="subject">
      <Portrait level={level} kind={unit.kind} />
      <span>
        <b>{alone ? nameOf(kind, say) : say("board.group", { count: units.length })}</b>
        <small>
          {alone
            ? `${say("board.health", { hp: unit.hp, most: kind.hp })} · ${state}`
            : kinds.map(counted).join(", ")}
        </small>
      </span>
      {alone && <Queue {...props} id={id} />}
    </div>
  );
}

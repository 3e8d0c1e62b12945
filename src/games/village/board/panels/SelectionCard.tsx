// Shows the selected units. One unit shows its queue of orders, and a group shows its kinds.
import type { JSX } from "preact";
import { Glyph, LayerPicture } from "../../../../sdk/board/panels/Glyph.tsx";
import { IconButton } from "../../../../sdk/board/ui/Icon.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { kindOf } from "../../rules/units.ts";
import { nameOf, orderName } from "../describe.ts";
import { progressOf } from "../orders.ts";
import { GLYPHS } from "./glyphs.ts";
import { KindPicture, ResourcePicture } from "./Picture.tsx";
import type { PartProps } from "./parts.ts";

function Queue({
  board: { level, say },
  view,
  me,
  controls,
  id,
}: PartProps & { id: number }): JSX.Element {
  const { economy } = level;
  const unit = at(view.units, id);
  return (
    <>
      {unit.orders?.map((order, index) => (
        <button
          key={index}
          type="button"
          class="queued"
          aria-label={say("board.cancel", { order: orderName(level, order, say) })}
          style={{ "--done": `${progressOf(level, unit, order) * 100}%` }}
          onClick={() => controls.order({ type: "cancel", unit: id, index })}
        >
          {order.type === "produce" && (
            <KindPicture
              economy={economy}
              kind={order.kind}
              seat={me.seat}
              age={view.ages[me.seat]}
              size={30}
            />
          )}
          {order.type === "harvest" && (
            <ResourcePicture economy={economy} resource={at(level.deposits, order.at)} size={26} />
          )}
          {order.type === "attack" && <Glyph name="sword" />}
          {(order.type === "move" || order.type === "stop") && (
            <LayerPicture layers={GLYPHS[order.type === "move" ? "march" : "stop"]} box={36} />
          )}
        </button>
      ))}
    </>
  );
}

/** A tap on a kind narrows the selection to it. */
function Kinds({ board: { level, say }, view, me, controls }: PartProps): JSX.Element {
  const kindAt = (id: number): number => at(view.units, id).kind;
  const groups = Array.from(new Set(controls.selected.map(kindAt)), (kind): [number, number[]] => [
    kind,
    controls.selected.filter((id) => kindAt(id) === kind),
  ]);
  return (
    <>
      {groups.map(([kind, selected]) => (
        <button
          key={kind}
          type="button"
          aria-label={`${selected.length} × ${nameOf(kindOf(level, { kind }), say)}`}
          onClick={() => controls.select({ selected })}
        >
          <KindPicture economy={level.economy} kind={kind} seat={me.seat} size={30} />
          <i>{selected.length}</i>
        </button>
      ))}
    </>
  );
}

export function SelectionCard(props: PartProps): JSX.Element {
  const { board, view, controls } = props;
  const { level, say } = board;
  const { selected } = controls;
  const id = at(selected, 0);
  const unit = at(view.units, id);
  const kind = kindOf(level, unit);
  const isAlone = selected.length === 1;
  const state = say(unit.hungry ? "board.hungry" : `doing.${unit.doing}`);
  return (
    <div class="floating-card village-selection">
      <p>
        <b>{isAlone ? nameOf(kind, say) : say("board.group", { count: selected.length })}</b>
        <small>
          {isAlone
            ? `${say("board.health", { hp: unit.hp, most: kind.hp })} · ${state}`
            : say(kind.behaviour === "soldier" ? "hint.attack" : "hint.harvest")}
        </small>
      </p>
      <div>{isAlone ? <Queue {...props} id={id} /> : <Kinds {...props} />}</div>
      <IconButton
        icon="close"
        label={say("board.deselect")}
        onClick={() => controls.select({ selected: [] })}
      />
    </div>
  );
}

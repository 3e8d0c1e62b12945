// The menu lists the orders that the selected units can be given.

import type { JSX } from "preact";
import { Action, Picture } from "../../../../sdk/board/panels/Action.tsx";
import { ActionRow } from "../../../../sdk/board/panels/ActionRow.tsx";
import { explainRefusal } from "../../../../sdk/board/text/errors.ts";
import { at } from "../../../../sdk/game/json.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { cannotMake } from "../../rules/commands/refusals.ts";
import { isBuilding, walks } from "../../rules/economy/tree.ts";
import type { Me } from "../../rules/types.ts";
import {
  countByKind,
  hires,
  kindOf,
  ownedBy,
  priceOf,
  productions,
  recipeOf,
} from "../../rules/units.ts";
import { resourceAppearance } from "../art.ts";
import type { Toggle } from "../controls.ts";
import { nameOf, purposeOf, translated } from "../describe.ts";
import { Portrait } from "./Portrait.tsx";
import type { SheetProps } from "./SelectionHeader.tsx";

function ProduceTile({
  board,
  view,
  controls,
  me,
  kind,
}: SheetProps & { me: Me; kind: number }): JSX.Element {
  const { level, say } = board;
  const { economy } = level;
  const able = controls.selected.filter((id) => recipeOf(level, at(view.units, id), kind));
  const unit = leastBy(able, (id) => productions(at(view.units, id)).length) ?? at(able, 0);
  const maker = at(view.units, unit);
  const made = kindOf(level, { kind });
  const { ticks = 0, count = 1 } = recipeOf(level, maker, kind) ?? {};
  const fault = cannotMake(translated(level, say), me, ownedBy(view.units, me.seat), maker, kind);
  const time = Math.ceil(walks(made) ? ticks : ticks / kindOf(level, maker).buildSpeed);
  const price = priceOf(level, maker, kind).map(
    (amount, resource) =>
      amount > 0 && (
        <span key={resource}>
          <Picture
            svg={resourceAppearance(economy, resource).icon}
            label={nameOf(at(economy.resources, resource), say)}
          />
          {amount}
        </span>
      ),
  );
  const start = (): void => {
    if (!isBuilding(made)) controls.order({ type: "produce", unit, kind });
    else controls.select({ selected: controls.selected, placing: { unit, kind } });
  };
  return (
    <Action
      label={(count > 1 ? `${count} × ` : "") + nameOf(made, say)}
      picture={<Portrait level={level} kind={kind} />}
      price={price}
      note={[say("note.time", { ticks: time }), purposeOf(economy, made, say)]
        .filter(Boolean)
        .join(" · ")}
      why={fault && explainRefusal(fault, say)}
      onClick={start}
    />
  );
}

export function Menu(props: SheetProps & { me: Me }): JSX.Element {
  const { board, view, controls } = props;
  const { level, say } = board;
  const { selected: units, toggles } = controls;
  const kinds = units.map((id) => kindOf(level, at(view.units, id)));
  const products = new Set(kinds.flatMap(({ makes }) => makes.map(({ kind }) => kind)));
  const owned = countByKind(level, ownedBy(view.units, props.me.seat));
  // Units that lack a prerequisite come last. Prices do not affect the order, so tiles do not move
  // just before a tap.
  const locked = (kind: number): number =>
    Number(kindOf(level, { kind }).requires.some((need) => at(owned, need.kind) < need.count));
  const toggleTile = (name: Exclude<Toggle, "box">): JSX.Element => (
    <Action
      label={say(`board.${name}`)}
      note={say(`board.${name}.note`)}
      pressed={toggles[name] === true}
      onClick={() => controls.toggle(name)}
    />
  );
  return (
    <ActionRow>
      {[...products]
        .sort((a, b) => locked(a) - locked(b))
        .map((kind) => (
          <ProduceTile key={`make ${kind}`} {...props} kind={kind} />
        ))}
      {kinds.some(({ behaviour }) => behaviour === "soldier") && toggleTile("march")}
      {units.some((id) => hires(level, at(view.units, id))) && toggleTile("rally")}
      {kinds.some(walks) && toggleTile("queue")}
      {kinds.some(({ stops }) => stops) && (
        <Action
          label={say("board.stop")}
          note={say("board.stop.note")}
          onClick={() => controls.order({ type: "stop", units })}
        />
      )}
    </ActionRow>
  );
}

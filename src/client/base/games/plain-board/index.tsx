// A game without a board of its own gets this one. It shows the view as a list, and a button for each
// legal command.

import type { ComponentChildren, JSX } from "preact";
import type { BoardModule, BoardProps } from "../../../../sdk/board/contract.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { isFields } from "../../../../sdk/game/json.ts";
import "./plain.css";

function toText(value: unknown): string {
  return typeof value === "object" && value !== null
    ? Object.values(value).map(toText).join(" ")
    : String(value ?? "–");
}

function outline(value: unknown): ComponentChildren {
  if (Array.isArray(value)) {
    return value.map((item, index) => (
      <span key={index} class="chip">
        {toText(item)}
      </span>
    ));
  }
  if (!isFields(value)) return toText(value);
  return (
    <dl>
      {Object.entries(value).map(([name, inner]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{outline(inner)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Board({ transition, canAct, legal, send }: BoardProps): JSX.Element {
  const commands =
    useLoaded(async () => (canAct ? legal() : []), [transition.view, canAct]).value ?? [];
  return (
    <div class="plain-board page stack">
      <section class="card">{outline(transition.view)}</section>
      <section class="row wrap" aria-label={t("board.commands")}>
        {commands.map((command) => (
          <button key={toText(command)} type="button" onClick={() => send(command)}>
            {toText(command)}
          </button>
        ))}
      </section>
    </div>
  );
}

export default { Board } satisfies BoardModule;

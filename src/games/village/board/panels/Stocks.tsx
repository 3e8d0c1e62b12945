// Shows each resource with its stock, its change and its workers. A tap moves a worker to it.
import type { JSX } from "preact";
import { ActionRow } from "../../../../sdk/board/panels/ActionRow.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { isShipped, nameOf } from "../describe.ts";
import { crewSizes } from "../staffing.ts";
import { ResourcePicture } from "./Picture.tsx";
import type { PartProps } from "./parts.ts";

const compact = new Intl.NumberFormat(undefined, { notation: "compact" });

export function Stocks({ board: { level, say }, view, me, controls }: PartProps): JSX.Element {
  const { economy } = level;
  const crews = crewSizes(level, view);
  // A picture alone does not say what a resource of the user's own is.
  const isNamed = !economy.resources.every((resource) => isShipped(resource, say));
  return (
    <div class={`floating-card stocks${economy.resources.length > 4 ? " many" : ""}`}>
      <ActionRow>
        {economy.resources.map((named, index) => {
          const [amount, balance, workers] = [
            at(me.stock, index),
            at(me.balance, index),
            at(crews, index),
          ];
          const change =
            (balance < 0 ? "−" : "+") +
            Math.abs(balance).toLocaleString(document.documentElement.lang);
          const resource = nameOf(named, say);
          return (
            <button
              key={index}
              type="button"
              class={me.short[index] ? "stock short" : "stock"}
              title={resource}
              onClick={() => controls.harvest(index)}
            >
              <ResourcePicture
                economy={economy}
                resource={index}
                size={economy.resources.length > 4 ? 20 : 30}
              />
              {workers > 0 && <i aria-hidden="true">{workers}</i>}
              <span
                role="img"
                aria-label={say("board.stock", { resource, amount, change, workers })}
              >
                {isNamed && <small class="stock-name">{resource}</small>}
                <b>{amount < 10_000 ? amount : compact.format(amount)}</b>
                <small class={balance < 0 ? "falling" : balance > 0 ? "rising" : undefined}>
                  {change}
                </small>
              </span>
            </button>
          );
        })}
      </ActionRow>
    </div>
  );
}

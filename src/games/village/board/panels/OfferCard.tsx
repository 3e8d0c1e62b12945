// A card shows one thing that can be made, with its price. What the stock does not cover is red.
import type { JSX } from "preact";
import { at } from "../../../../sdk/game/json.ts";
import { batchOf, kindOf } from "../../rules/units.ts";
import { explainLack, nameOf, purposeOf } from "../describe.ts";
import { isReady, type Offer } from "../offers.ts";
import { KindPicture, ResourcePicture } from "./Picture.tsx";
import type { PartProps } from "./parts.ts";

interface Props extends PartProps {
  offer: Offer;
  /** A card in the full menu also says what the thing is for, and what it lacks. */
  isDetailed?: boolean;
  onClick(): void;
}

export function OfferCard({
  board: { level, say },
  view,
  me,
  offer,
  isDetailed,
  onClick,
}: Props): JSX.Element {
  const { economy } = level;
  const { kind, maker, price, onOrder, progress } = offer;
  const count = maker === undefined ? 1 : batchOf(level, at(view.units, maker), kind);
  const name = (count > 1 ? `${count} × ` : "") + nameOf(kindOf(level, offer), say);
  const purpose = purposeOf(economy, kindOf(level, offer), say);
  const lack = isReady(offer) ? null : explainLack(level, me, offer, say);
  const paid = [...price.entries()].filter(([, amount]) => amount > 0);
  const spoken = paid.map(
    ([resource, amount]) => `${nameOf(at(economy.resources, resource), say)} ${amount}`,
  );
  const ordered = onOrder > 0 ? say("board.onOrder", { count: onOrder }) : null;
  return (
    <button
      type="button"
      class={`village-card${lack ? " lacking" : ""}${offer.needs.length > 0 ? " locked" : ""}${isDetailed ? " detailed" : ""}`}
      style={{ "--done": `${progress * 100}%` }}
      title={purpose}
      onClick={onClick}
    >
      <KindPicture
        economy={economy}
        kind={kind}
        seat={me.seat}
        age={view.ages[me.seat]}
        size={isDetailed ? 48 : 38}
      />
      <span
        role="img"
        aria-label={[name, spoken.join(", "), purpose, ordered, lack].filter(Boolean).join(". ")}
      >
        <b>{name}</b>
        <span class="village-price">
          {paid.map(([resource, amount]) => (
            <span key={resource} class={amount > at(me.stock, resource) ? "falling" : undefined}>
              <ResourcePicture economy={economy} resource={resource} size={13} />
              {amount}
            </span>
          ))}
        </span>
        {isDetailed && <small>{purpose}</small>}
        {isDetailed && lack && <small class="falling">{lack}</small>}
      </span>
      {onOrder > 0 && <i aria-hidden="true">{onOrder}</i>}
    </button>
  );
}

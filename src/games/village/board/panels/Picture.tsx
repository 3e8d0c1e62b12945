// Shows the pictures of an economy's kinds and resources in controls and in text.
import type { JSX } from "preact";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import type { Model } from "../../../../sdk/board/solids/model.ts";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { isResearch, kindsWhere } from "../../rules/economy/tree.ts";
import type { Economy } from "../../rules/economy/types.ts";
import { Looks } from "../looks.ts";
import { shield } from "../models/people.ts";
import "./picture.css";

interface KindProps {
  economy: Economy;
  kind: number;
  size: number;
  seat?: number | null;
  /** A building is shown as it looks after this many ages. */
  age?: number;
}

/** An age is shown as the root building that it brings, and an upgrade as what it improves. */
function researchModel(economy: Economy, kind: number): Model {
  const looks = Looks.of(economy);
  const { behaviour, improves } = at(economy.kinds, kind);
  const resource = improves?.yields.findIndex(Boolean) ?? -1;
  if (behaviour === "upgrade" && resource >= 0) return looks.resource(resource).icon;
  if (behaviour === "upgrade" && improves?.armour) return shield;
  const [improved] = behaviour === "upgrade" ? (improves?.kinds ?? []) : [];
  const ages = kindsWhere(economy, (one) => one.behaviour === "age");
  return looks.modelOf(
    improved ?? economy.kinds.findIndex(({ root }) => root),
    ages.indexOf(kind) + 1,
  );
}

export function KindPicture({ economy, kind, size, seat = 0, age }: KindProps): JSX.Element {
  if (!isResearch(at(economy.kinds, kind)))
    return (
      <Portrait instance={{ model: Looks.of(economy).modelOf(kind, age), seat }} size={size} />
    );
  return (
    <span class="research-picture">
      <Portrait instance={{ model: researchModel(economy, kind), seat }} size={size} />
      <Glyph name={at(economy.kinds, kind).behaviour === "age" ? "crown" : "grow"} />
    </span>
  );
}

export function ResourcePicture({
  economy,
  resource,
  size,
}: {
  economy: Economy;
  resource: number;
  size: number;
}): JSX.Element {
  return <Portrait instance={{ model: Looks.of(economy).resource(resource).icon }} size={size} />;
}

// The menu lists everything that the village can ever make, with what each thing is for and what it lacks.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DockButton, DockDialog } from "../../../../sdk/board/panels/Dock.tsx";
import { LayerPicture } from "../../../../sdk/board/panels/Glyph.tsx";
import { isBuilding, isResearch, walks } from "../../rules/economy/tree.ts";
import { kindOf } from "../../rules/units.ts";
import { isReady } from "../offers.ts";
import { GLYPHS } from "./glyphs.ts";
import { OfferCard } from "./OfferCard.tsx";
import type { PartProps } from "./parts.ts";

const GROUPS = [
  ["menu.buildings", isBuilding],
  ["menu.research", isResearch],
  ["menu.people", walks],
] as const;

export function Menu(props: PartProps): JSX.Element {
  const { board, controls } = props;
  const { level, say } = board;
  const [open, setOpen] = useState(false);
  const make = (kind: number): void => {
    setOpen(false);
    controls.make(kind);
  };
  return (
    <>
      <DockButton
        label={say("menu.all")}
        picture={<LayerPicture layers={GLYPHS.menu} box={36} />}
        count={controls.offers.filter(isReady).length}
        onClick={() => setOpen(true)}
      />
      {open && (
        <DockDialog title={say("menu.title")} class="village-menu" onClose={() => setOpen(false)}>
          {GROUPS.map(([title, belongs]) => {
            const offers = controls.offers.filter((offer) => belongs(kindOf(level, offer)));
            offers.sort((a, b) => Math.sign(a.needs.length) - Math.sign(b.needs.length));
            return (
              offers.length > 0 && (
                <section key={title}>
                  <h3>{say(title)}</h3>
                  {offers.map((offer) => (
                    <OfferCard
                      key={offer.kind}
                      {...props}
                      offer={offer}
                      isDetailed
                      onClick={() => make(offer.kind)}
                    />
                  ))}
                </section>
              )
            );
          })}
        </DockDialog>
      )}
    </>
  );
}

// The detail view of a sector. In one's own tower it sets exact numbers, and offers every invention and product.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { Choice } from "../../../../sdk/board/ui/fields.tsx";
import { compactNumber, sectorName, statusOf } from "../describe.ts";
import type { Controls } from "../play/controls.ts";
import { DefenceTab } from "./DefenceTab.tsx";
import { ResearchTab } from "./ResearchTab.tsx";
import { SectorInfo } from "./SectorInfo.tsx";
import { WorkTab } from "./WorkTab.tsx";

const TABS = ["research", "work", "defence", "facts"] as const;
const CONTENTS = { research: ResearchTab, work: WorkTab, defence: DefenceTab, facts: SectorInfo };

export function Details({ controls, sector }: { controls: Controls; sector: number }): JSX.Element {
  const { view, level, say, board, site, pick } = controls;
  const [tab, setTab] = useState<(typeof TABS)[number]>("research");
  const Content = CONTENTS[tab];
  return (
    <Dialog
      class="epochs-details"
      title={say("board.sector", { sector: sectorName(level, sector) })}
      onClose={() => pick({ showsDetails: false })}
    >
      <p class="quiet">
        {statusOf(view, sector, board)}
        {site && ` · ${say("board.idle", { count: compactNumber(site.tower.inside.men) })}`}
      </p>
      {site ? (
        <>
          <Choice
            label={say("tab.label")}
            value={tab}
            onChange={setTab}
            items={TABS.map((value) => ({ value, label: say(`tab.${value}`) }))}
          />
          <Content controls={controls} tower={site.tower} sector={sector} />
        </>
      ) : (
        <SectorInfo controls={controls} sector={sector} />
      )}
    </Dialog>
  );
}

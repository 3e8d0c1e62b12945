import type { JSX } from "preact";
import { Picture } from "../../../../sdk/board/panels/Action.tsx";
import { formatDuration } from "../../../../sdk/board/text/duration.ts";
import { IconButton } from "../../../../sdk/board/ui/Icon.tsx";
import { entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { epochNeeds } from "../../rules/economy/research.ts";
import { ownTower, towersOf } from "../../rules/economy/towers.ts";
import { epochKey } from "../../rules/epoch-key.ts";
import { EPOCH } from "../../rules/figures.ts";
import { isContested } from "../../rules/military/forces.ts";
import { ART, buildingArt, TREES } from "../art.ts";
import { type Controls, TABS } from "../controls.ts";
import { compactNumber, sectorName } from "../describe.ts";
import { ArmyTab } from "./ArmyTab.tsx";
import { DefenceTab } from "./DefenceTab.tsx";
import { ResearchTab } from "./ResearchTab.tsx";
import { Overview, SectorInfo, StartChoice } from "./SectorInfo.tsx";
import { TargetPicker } from "./TargetPicker.tsx";
import { WorkTab } from "./WorkTab.tsx";

const TAB_CONTENTS = {
  research: { Content: ResearchTab, art: ART.lab, hint: "hint.automate" },
  army: { Content: ArmyTab, art: ART.swords, hint: "hint.army" },
  work: { Content: WorkTab, art: ART.pick, hint: "" },
  defence: { Content: DefenceTab, art: ART.shield, hint: "hint.defend" },
};

interface Props {
  controls: Controls;
  targets: number[];
  hint: string | null;
}

function statusOf({ view, level, say, board }: Controls, sector: number): string {
  const here = at(view.sectors, sector);
  const tower = ownTower(here, view.seat);
  if (here.closed) return say("refusal.closed");
  if (!here.tower && entries(here.armies).some(([seat]) => isContested(view, here, seat)))
    return say("board.battle");
  if (!here.tower)
    return say(at(level.sectors, sector).neighbours.length ? "board.empty" : "board.islet");
  const epoch = say(epochKey(here.tower.epoch));
  if (!tower)
    return say("board.owner", { name: board.players[here.tower.owner]?.label ?? "", epoch });
  if (tower.epoch === EPOCH.last) return epoch;
  const { inventions, steps } = epochNeeds(level.figures, tower, view.step);
  const next =
    inventions > 0
      ? say("board.needsInventions", { count: inventions })
      : say("board.nextEpoch", { time: formatDuration(steps) });
  return `${epoch} · ${next}`;
}

function Heading({ controls, sector }: { controls: Controls; sector: number }): JSX.Element {
  const { view, level, say, pick } = controls;
  const here = at(view.sectors, sector);
  const own = ownTower(here, view.seat);
  const others = towersOf(view, view.seat)
    .map(([id]) => id)
    .filter((id) => id !== sector);
  const next = others.find((id) => id > sector) ?? others[0];
  return (
    <div class="item-header">
      <Picture
        svg={
          here.tower
            ? buildingArt("tower", here.tower.epoch)
            : here.closed
              ? ART.radioactive
              : at(TREES, 0)
        }
      />
      <span class="grow">
        <b>
          {say("board.sector", { sector: sectorName(level, sector) })}
          {own && ` · ${say("board.idle", { count: compactNumber(own.inside.men) })}`}
        </b>
        <small>{statusOf(controls, sector)}</small>
      </span>
      {next !== undefined && (
        <IconButton
          icon="next"
          label={say("board.next")}
          onClick={() => pick({ sector: next, aim: null })}
        />
      )}
    </div>
  );
}

function Contents({ controls, targets, hint, sector }: Props & { sector: number }): JSX.Element {
  const { view, board, aim, tab, say, pick } = controls;
  const tower = ownTower(view.sectors[sector], view.seat);
  if (aim && !board.watching)
    return <TargetPicker controls={controls} aim={aim} sector={sector} targets={targets} />;
  if (!tower || board.watching) return <SectorInfo controls={controls} sector={sector} />;
  const { Content } = TAB_CONTENTS[tab];
  return (
    <>
      <div class="sheet-body" key={`${sector} ${tab}`}>
        <Content controls={controls} tower={tower} sector={sector} />
      </div>
      <nav class="epochs-tabs" aria-label={say("tab.label")}>
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            class={name !== tab && TAB_CONTENTS[name].hint === hint ? "highlighted" : ""}
            aria-pressed={name === tab}
            onClick={() => pick({ tab: name })}
          >
            <Picture svg={TAB_CONTENTS[name].art} />
            {say(`tab.${name}`)}
          </button>
        ))}
      </nav>
    </>
  );
}

export function Panel(props: Props): JSX.Element {
  const { controls } = props;
  const { view, board, sector } = controls;
  return (
    <section class="sheet">
      {view.phase === "choosing" && !board.watching ? (
        <StartChoice controls={controls} />
      ) : sector === null || view.phase === "choosing" ? (
        <Overview controls={controls} />
      ) : (
        <>
          <Heading controls={controls} sector={sector} />
          <Contents {...props} sector={sector} />
        </>
      )}
    </section>
  );
}

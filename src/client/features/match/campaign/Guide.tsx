// Leads the player through a running mission: first its briefing, and then the steps of its guide.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { IconButton } from "../../../../sdk/board/ui/Icon.tsx";
import { isMet } from "../../../../sdk/game/missions.ts";
import { readEntry, writeLocalEntry } from "../../../base/storage/entries.ts";
import { Briefing } from "./Briefing.tsx";
import { titleOf } from "./load-campaign.ts";
import { useMission } from "./use-mission.ts";

/** The device remembers what the player has closed in their latest mission, so a reload does not repeat it. */
interface Closed {
  match: string;
  steps: string[];
}

export default function Guide({ match }: { match: MatchReply }): JSX.Element | null {
  const props = useMission(match);
  const [closed, setClosed] = useState(() => readEntry<Closed>("guide"));
  if (!props) return null;
  const { loaded, mission } = props;
  const close = (steps: string[]) => (): void => {
    writeLocalEntry("guide", { match: match.id, steps });
    setClosed({ match: match.id, steps });
  };

  if (closed?.match !== match.id)
    return (
      <Dialog title={titleOf(loaded, mission)} onClose={close([])}>
        <Briefing {...props} />
        <button type="button" class="primary big" onClick={close([])}>
          {t("campaign.begin")}
        </button>
      </Dialog>
    );

  const measures = loaded.campaign.measure(match.view, match.level);
  const step = mission.guide?.find(({ until }) => !isMet(until, measures));
  if (!step || closed.steps.includes(step.text)) return null;
  return (
    <div key={step.text} class="card row guide-step" role="status">
      <p class="grow">{loaded.say(`guide.${step.text}`)}</p>
      <IconButton
        icon="close"
        label={t("site.close")}
        onClick={close([...closed.steps, step.text])}
      />
    </div>
  );
}

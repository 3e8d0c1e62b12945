// Leads the player through a running mission: first its briefing, and then the steps of its guide.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { IconButton } from "../../../../sdk/board/ui/Icon.tsx";
import { isMet } from "../../../../sdk/game/missions.ts";
import { keysFor, saveKeys } from "../../../base/storage/match-keys.ts";
import { Briefing } from "./Briefing.tsx";
import { titleOf } from "./load-campaign.ts";
import { useMission } from "./use-mission.ts";

interface Props {
  match: MatchReply;
  /** A real-time mission starts paused, and closing its briefing calls this. */
  resume(): void;
}

export default function Guide({ match, resume }: Props): JSX.Element | null {
  const props = useMission(match);
  const [passed, setPassed] = useState(() => keysFor(match.id).guideSteps);
  const pass = (guideSteps: number): void => {
    saveKeys(match.id, { guideSteps });
    setPassed(guideSteps);
  };
  const step = passed === undefined ? undefined : props?.mission.guide?.[passed];
  const isDone = props && step && isMet(step.until, props.measures);
  const next = (): void => pass(passed === undefined ? 0 : passed + 1);
  const begin = (): void => {
    next();
    if (match.status === "paused") resume();
  };
  useEffect(() => {
    if (isDone) next();
  }, [isDone, passed]);

  if (props && passed === undefined)
    return (
      <Dialog title={titleOf(props.loaded, props.mission)} onClose={begin}>
        <Briefing {...props} />
        <button type="button" class="primary big" onClick={begin}>
          {t("campaign.begin")}
        </button>
      </Dialog>
    );
  if (!props || !step || isDone) return null;
  return (
    <div key={step.text} class="card row guide-step" role="status">
      <p class="grow">{props.loaded.say(`guide.${step.text}`)}</p>
      <IconButton icon="close" label={t("site.close")} onClick={next} />
    </div>
  );
}

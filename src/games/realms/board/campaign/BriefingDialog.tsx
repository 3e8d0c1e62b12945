import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { MissionBriefing, titleOf } from "./MissionBriefing.tsx";
import type { MissionProps } from "./props.ts";

export default function BriefingDialog({
  board: { say },
  mission,
}: MissionProps): JSX.Element | null {
  const [open, setOpen] = useState(true);
  const close = (): void => setOpen(false);
  return open ? (
    <Dialog title={titleOf(mission, say)} onClose={close}>
      <MissionBriefing mission={mission} say={say} />
      <button type="button" class="primary big" onClick={close}>
        {say("campaign.begin")}
      </button>
    </Dialog>
  ) : null;
}

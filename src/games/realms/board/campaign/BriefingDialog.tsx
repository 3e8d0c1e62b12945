import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import type { LevelProps } from "./props.ts";
import { Story, titleOf } from "./Story.tsx";

export default function BriefingDialog({ board: { say }, level }: LevelProps): JSX.Element | null {
  const [open, setOpen] = useState(true);
  const close = (): void => setOpen(false);
  return open ? (
    <Dialog title={titleOf(level, say)} onClose={close}>
      <Story level={level} say={say} />
      <button type="button" class="primary big" onClick={close}>
        {say("campaign.begin")}
      </button>
    </Dialog>
  ) : null;
}

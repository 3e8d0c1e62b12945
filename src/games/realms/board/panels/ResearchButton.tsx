import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DockButton, DockDialog } from "../../../../sdk/board/panels/Dock.tsx";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { TECH_NAMES } from "../../rules/kinds.ts";
import type { Command } from "../../rules/types.ts";
import type { Props } from "../types.ts";
import { CommandTile } from "./CommandTile.tsx";

export function ResearchButton({
  board,
  act,
}: {
  board: Props;
  act(command: Command): void;
}): JSX.Element {
  const { transition, say } = board;
  const { stars = 0, income = 0 } = transition.view.me ?? {};
  const [open, setOpen] = useState(false);
  const research = (command: Command): void => {
    setOpen(false);
    act(command);
  };
  return (
    <>
      <DockButton
        label={say("action.research")}
        picture={<Glyph name="flask" />}
        onClick={() => setOpen(true)}
      />
      {open && (
        <DockDialog title={say("action.research")} onClose={() => setOpen(false)}>
          <p>{say("board.stars", { stars, income })}</p>
          <div class="actions grid">
            {TECH_NAMES.map((tech) => (
              <CommandTile
                key={tech}
                board={board}
                command={{ type: "research", tech }}
                act={research}
              />
            ))}
          </div>
        </DockDialog>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DockButton, DockDialog } from "../../../../sdk/board/panels/Dock.tsx";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { LazyPart } from "../../../../sdk/board/ui/LazyPart.tsx";
import { TECH_NAMES } from "../../rules/kinds.ts";
import { listedIn } from "../../rules/tables/lookup.ts";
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
  const {
    transition: { view },
    say,
  } = board;
  const { stars = 0 } = view.me ?? {};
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
        <DockDialog title={say("board.research", { stars })} onClose={() => setOpen(false)}>
          {view.figures.peoples ? (
            <LazyPart load={() => import("./TechTree.tsx")} board={board} act={research} />
          ) : (
            <div class="actions grid">
              {listedIn(view.figures.techs, TECH_NAMES).map((tech) => (
                <CommandTile
                  key={tech}
                  board={board}
                  command={{ type: "research", tech }}
                  act={research}
                />
              ))}
            </div>
          )}
        </DockDialog>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DockDialog } from "../../../../sdk/board/panels/Dock.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { IconButton } from "../../../../sdk/board/ui/Icon.tsx";
import { at } from "../../../../sdk/game/json.ts";
import type { Selection } from "../choices.ts";
import { headingOf, itemsAt } from "../explain/cells.ts";
import type { Props } from "../types.ts";

interface CardProps {
  board: Props;
  selection: Selection;
  onClose(): void;
}

/** Names what is selected on a cell. A tap lists everything that is on it. */
export function SelectionCard({ board, selection, onClose }: CardProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const { view } = board.transition;
  const cell = selection.target ?? selection.cell;
  const items = itemsAt(view, cell, board);
  const top = at(items, selection.castleOnly && view.units[cell] && view.castles[cell] ? 1 : 0);
  return (
    <div class="realms-selected">
      <button type="button" class="floating-card realms-selection" onClick={() => setOpen(true)}>
        <b>{top.title}</b>
        <small>{top.hp ? `${top.hp} · ${top.about}` : top.about}</small>
      </button>
      <IconButton icon="close" label={board.say("action.deselect")} onClick={onClose} />
      {open && (
        <DockDialog title={board.say("board.here")} onClose={() => setOpen(false)}>
          {items.map((item) => (
            <div key={item.title} class="item-header">
              {item.instance && <Portrait instance={item.instance} size={64} />}
              <p>
                <b>{headingOf(item)}</b>
                <small>{item.about}</small>
                {item.more?.map((fact) => (
                  <small key={fact}>{fact}</small>
                ))}
              </p>
            </div>
          ))}
        </DockDialog>
      )}
    </div>
  );
}

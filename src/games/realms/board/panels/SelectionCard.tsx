import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DockDialog } from "../../../../sdk/board/panels/Dock.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { itemsAt } from "../describe.ts";
import type { Props } from "../types.ts";

/** Names what is on top of a cell. A tap lists everything that is on it. */
export function SelectionCard({ board, cell }: { board: Props; cell: number }): JSX.Element {
  const [open, setOpen] = useState(false);
  const items = itemsAt(board.transition.view, cell, board);
  const top = at(items, 0);
  return (
    <>
      <button type="button" class="floating-card realms-selection" onClick={() => setOpen(true)}>
        <b>{top.title}</b>
        <small>{top.about}</small>
      </button>
      {open && (
        <DockDialog title={board.say("board.here")} onClose={() => setOpen(false)}>
          {items.map(({ title, about, instance }) => (
            <div key={title} class="item-header">
              {instance && <Portrait instance={instance} size={64} />}
              <p>
                <b>{title}</b>
                <small>{about}</small>
              </p>
            </div>
          ))}
        </DockDialog>
      )}
    </>
  );
}

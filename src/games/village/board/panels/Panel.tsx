// The panel shows the selection and its menu, above a row of buttons that is always there.

import type { JSX } from "preact";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { kindOf } from "../../rules/units.ts";
import { describeCell, goalOf, nameOf, purposeOf } from "../describe.ts";
import { idleWorkers, soldiers } from "../orders.ts";
import { Standings } from "../Summary.tsx";
import type { TextKey } from "../types.ts";
import { Menu } from "./Menu.tsx";
import { Portrait } from "./Portrait.tsx";
import { SelectionHeader, type SheetProps } from "./SelectionHeader.tsx";

type PanelProps = SheetProps & {
  /** This site is suggested for the building that is being placed. */
  suggested: number | undefined;
};

function Body({ suggested, ...props }: PanelProps): JSX.Element {
  const { board, view, controls } = props;
  const { level, say } = board;
  const { selected, placing, inspected } = controls;
  if (placing) {
    const kind = kindOf(level, placing);
    return (
      <>
        <div class="item-header">
          <Portrait level={level} kind={placing.kind} />
          <span>
            <b>{nameOf(kind, say)}</b>
            <small>{purposeOf(level.economy, kind, say)}</small>
          </span>
        </div>
        <div class="actions">
          <Action
            primary
            label={say("board.here")}
            note={say("board.here.note")}
            why={suggested === undefined ? say("refusal.not_clear") : null}
            onClick={() => controls.place(suggested ?? 0)}
          />
          <Action label={say("board.never")} onClick={() => controls.select({ selected })} />
        </div>
      </>
    );
  }
  if (view.me && selected.length > 0) {
    return (
      <>
        <SelectionHeader {...props} />
        <Menu key={selected[0]} {...props} me={view.me} />
      </>
    );
  }
  const seesNothing = !view.omniscient && (!view.me || view.fell[view.me.seat] !== null);
  return (
    <>
      {view.omniscient && <Standings {...board} />}
      <p class="village-goal">
        {inspected !== undefined && <b>{describeCell(view, inspected, board)}</b>}
        {seesNothing ? say("board.watching") : goalOf(level, say)}
      </p>
    </>
  );
}

export function Panel(props: PanelProps): JSX.Element {
  const { board, view, controls } = props;
  const { level, say } = board;
  const picker = (label: TextKey, count: number, pick: () => void): JSX.Element => (
    <button type="button" aria-disabled={count === 0} onClick={pick}>
      {say(label)} {count > 0 && <span class="count">{count}</span>}
    </button>
  );
  return (
    <section class="sheet">
      <div class="sheet-body">
        <Body {...props} />
      </div>
      {!board.watching && (
        <div class="sheet-foot">
          {picker("board.idle", idleWorkers(level, view).length, controls.pickIdle)}
          {level.mode !== "prosperity" &&
            picker("board.soldiers", soldiers(level, view).length, controls.pickSoldiers)}
          <button
            type="button"
            aria-pressed={controls.toggles.box === true}
            onClick={() => controls.toggle("box")}
          >
            {say("board.box")}
          </button>
          <button type="button" onClick={controls.pickHome}>
            {say("board.home")}
          </button>
        </div>
      )}
    </section>
  );
}

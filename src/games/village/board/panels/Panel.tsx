// The dock holds a tip or the selection, the stocks, and a row of cards between two buttons.
import type { JSX } from "preact";
import { Dock, DockButton } from "../../../../sdk/board/panels/Dock.tsx";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import type { View } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import type { Controls } from "../controls.ts";
import { describeCell, nameOf, purposeOf } from "../describe.ts";
import { PEOPLE } from "../models/people.ts";
import { idleWorkers, soldiers } from "../orders.ts";
import { Standings } from "../Summary.tsx";
import { tipFor } from "../tips.ts";
import type { Props } from "../types.ts";
import { Cards } from "./Cards.tsx";
import { Menu } from "./Menu.tsx";
import { KindPicture } from "./Picture.tsx";
import type { PartProps } from "./parts.ts";
import { SelectionCard } from "./SelectionCard.tsx";
import { Stocks } from "./Stocks.tsx";
import { TipCard } from "./TipCard.tsx";

function Placing({
  board: { level, say },
  view,
  me,
  controls,
  kind,
}: PartProps & { kind: number }): JSX.Element {
  const [suggested] = controls.sites;
  return (
    <>
      <div class="floating-card village-placing">
        <KindPicture
          economy={level.economy}
          kind={kind}
          seat={me.seat}
          age={view.ages[me.seat]}
          size={44}
        />
        <p>
          <b>{nameOf(kindOf(level, { kind }), say)}</b>
          <small>{purposeOf(level.economy, kindOf(level, { kind }), say)}</small>
        </p>
      </div>
      <DockButton
        label={say("board.never")}
        picture={null}
        onClick={() => controls.select({ selected: controls.selected })}
      />
      <DockButton
        primary
        label={say("board.here")}
        picture={null}
        why={suggested === undefined ? say("refusal.not_clear") : null}
        onClick={() => controls.place(suggested ?? 0)}
      />
    </>
  );
}

/** The main button selects the soldiers. Until there are any, it selects the idle workers. */
function MainButton({ board: { level, say }, view, me, controls }: PartProps): JSX.Element {
  const army = soldiers(level, view).length;
  if (army > 0)
    return (
      <DockButton
        primary
        label={say("board.soldiers")}
        picture={<Glyph name="sword" />}
        count={army}
        onClick={controls.pickSoldiers}
      />
    );
  const idle = idleWorkers(level, view).length;
  return (
    <DockButton
      primary
      label={say("board.idle")}
      picture={<Portrait instance={{ model: PEOPLE.worker, seat: me.seat }} size={38} />}
      count={idle}
      why={idle === 0 ? say("board.noIdle") : null}
      onClick={controls.pickIdle}
    />
  );
}

export function Panel({
  board,
  view,
  controls,
}: {
  board: Props;
  view: View;
  controls: Controls;
}): JSX.Element {
  const { me } = view;
  if (!me || board.watching || view.fell[me.seat] !== null)
    return (
      <Dock>
        {controls.inspected !== undefined && (
          <p class="dock-tip">{describeCell(view, controls.inspected, board)}</p>
        )}
        {view.omniscient && (
          <div class="floating-card village-standings">
            <Standings {...board} />
          </div>
        )}
        {!view.omniscient && (!me || view.fell[me.seat] !== null) && (
          <p class="dock-tip">{board.say("board.watching")}</p>
        )}
      </Dock>
    );
  const props = { board, view, me, controls };
  const tip = tipFor(board, view, me, controls);
  return (
    <Dock>
      {tip ? (
        <TipCard {...props} tip={tip} />
      ) : (
        controls.selected.length > 0 && <SelectionCard {...props} />
      )}
      <Stocks {...props} />
      <div class="dock-row">
        {controls.placing === undefined ? (
          <>
            <Menu {...props} />
            <Cards {...props} />
            <MainButton {...props} />
          </>
        ) : (
          <Placing {...props} kind={controls.placing} />
        )}
      </div>
    </Dock>
  );
}

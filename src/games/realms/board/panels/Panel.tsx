// The panel shows a tip, the selection's commands, and the buttons for the turn.

import type { JSX } from "preact";
import { Dock, DockButton } from "../../../../sdk/board/panels/Dock.tsx";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { unitInstance } from "../art.ts";
import type { Controls } from "../controls.ts";
import { describeContact, introduction } from "../explain/events.ts";
import type { Hint } from "../hints/hint.ts";
import { tipFor } from "../hints/tips.ts";
import type { Props } from "../types.ts";
import { Commands } from "./Commands.tsx";
import { ResearchButton } from "./ResearchButton.tsx";
import { SelectionCard } from "./SelectionCard.tsx";
import { Standings } from "./Standings.tsx";

interface PanelProps {
  board: Props;
  controls: Controls;
  hint: Hint;
}

export function Panel(props: PanelProps): JSX.Element {
  const { board, controls } = props;
  const { transition, say, watching } = board;
  const { me, turn, realms } = transition.view;
  const { selection } = controls;
  const hasFallen = me !== null && realms[me.seat]?.out;
  if (!watching && me !== null && turn !== null && !hasFallen) return <TurnPanel {...props} />;
  return (
    <Dock>
      {hasFallen && turn !== null && <p class="dock-tip">{say("board.fallen")}</p>}
      {selection ? (
        <div class="dock-row">
          <SelectionCard board={board} selection={selection} onClose={() => controls.tap(null)} />
        </div>
      ) : (
        <div class="floating-card realms-standings">
          <Standings board={board} />
        </div>
      )}
    </Dock>
  );
}

function Tip({ board, controls, hint: { advice, requested } }: PanelProps): JSX.Element | null {
  const { say } = board;
  const { view } = board.transition;
  const tip = tipFor(board, controls);
  if (!advice || (tip && controls.selection?.target != null)) {
    const sentences = [
      controls.selection?.suggested && introduction(board),
      tip && say(tip),
      view.turn !== board.seat &&
        board.players[view.turn ?? -1]?.kind !== "bot" &&
        describeContact(view, board),
    ].filter(Boolean);
    return sentences.length > 0 ? <p class="dock-tip">{sentences.join(" ")}</p> : null;
  }
  return (
    <p class="dock-tip">
      {advice.text}
      {requested && (
        <button type="button" onClick={() => controls.act(advice.command)}>
          {say("action.follow")}
        </button>
      )}
    </p>
  );
}

function TurnPanel(props: PanelProps): JSX.Element {
  const { board, controls, hint } = props;
  const { transition, say, seat, canAct } = board;
  const { ready, act, next } = controls;
  const selection = controls.selection?.suggested ? null : controls.selection;
  const waiting = canAct ? null : say("refusal.not_your_turn");
  return (
    <Dock>
      <Tip {...props} />
      {selection && <Commands key={selection.cell} board={board} selection={selection} act={act} />}
      <div class="dock-row">
        {selection ? (
          <SelectionCard board={board} selection={selection} onClose={() => controls.tap(null)} />
        ) : (
          <>
            {hint.ask && (
              <DockButton
                label={say("action.hint")}
                picture={<Glyph name="bulb" />}
                why={waiting}
                busy={hint.busy}
                onClick={hint.ask}
              />
            )}
            <ResearchButton board={board} act={act} />
          </>
        )}
        <DockButton
          label={say("action.next")}
          picture={
            <Portrait
              instance={unitInstance(transition.view, { kind: "infantry", owner: seat })}
              size={32}
            />
          }
          count={ready}
          why={waiting ?? (next ? null : say("hint.endTurn"))}
          onClick={() => next?.()}
        />
        <DockButton
          primary
          label={say("action.endTurn")}
          picture={<Glyph name="litMatch" />}
          why={waiting}
          onClick={() => act({ type: "endTurn" })}
        />
      </div>
    </Dock>
  );
}

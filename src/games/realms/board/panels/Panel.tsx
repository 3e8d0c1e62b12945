// The panel shows the selection, its commands and the buttons for the turn.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { TECH_NAMES } from "../../rules/kinds.ts";
import type { Command } from "../../rules/types.ts";
import { commandsFor, type Selection } from "../choices.ts";
import type { Controls } from "../controls.ts";
import { type CellItem, itemsAt } from "../describe.ts";
import type { Hint } from "../hint.ts";
import type { TutorialStep } from "../tutorial.ts";
import type { Props } from "../types.ts";
import { Castles } from "./Castles.tsx";
import { Art, CommandTile } from "./CommandTile.tsx";
import { Standings } from "./Standings.tsx";

interface PanelProps {
  board: Props;
  controls: Controls;
  hint: Hint;
  step: TutorialStep;
}

export function Panel(props: PanelProps): JSX.Element {
  const { board, controls, hint, step } = props;
  const {
    transition: { view },
    say,
    watching,
  } = board;
  const { selection, act } = controls;
  const { advice } = hint;
  const playing =
    !watching && view.me !== null && view.turn !== null && !view.realms[view.me.seat]?.out;
  return (
    <section class={playing ? "sheet" : "sheet watching"}>
      <div class="sheet-body">
        {selection ? (
          <Selected board={board} selection={selection} act={playing ? act : null} />
        ) : advice ? (
          <div class="notice row realms-advice">
            <p class="grow">{advice.text}</p>
            <button type="button" class="primary" onClick={() => act(advice.command)}>
              {say("action.follow")}
            </button>
          </div>
        ) : playing ? (
          <>
            <p class="realms-step">{say(step.key)}</p>
            <Castles board={board} onPick={controls.show} />
          </>
        ) : (
          <Standings board={board} />
        )}
      </div>
      {playing && <TurnButtons {...props} />}
    </section>
  );
}

function Selected({
  board,
  selection,
  act,
}: {
  board: Props;
  selection: Selection;
  act: Controls["act"] | null;
}): JSX.Element {
  const { view } = board.transition;
  const commands = commandsFor(view, selection);
  const [first, ...others] = itemsAt(view, selection.target ?? selection.cell, board).map(itemRow);
  return (
    <>
      {first}
      {act && commands.length > 0 && (
        <div class="actions">
          {commands.map((command) => (
            <CommandTile key={JSON.stringify(command)} board={board} command={command} act={act} />
          ))}
        </div>
      )}
      {others}
    </>
  );
}

function itemRow({ title, about, art, owner }: CellItem): JSX.Element {
  return (
    <div key={title} class="item-header">
      <Art svg={art} owner={owner} />
      <p>
        <b>{title}</b>
        <small>{about}</small>
      </p>
    </div>
  );
}

function TurnButtons({ board, controls: { act, next }, hint }: PanelProps): JSX.Element {
  const { transition, say, canAct } = board;
  const { stars = 0, income = 0 } = transition.view.me ?? {};
  const [researching, setResearching] = useState(false);
  const waiting = canAct ? null : say("refusal.not_your_turn");
  const onTurn = (action: () => void) => (): void => (waiting ? toast(waiting) : action());
  const research = (command: Command): void => {
    setResearching(false);
    act(command);
  };
  return (
    <>
      <div class="sheet-foot">
        {hint.ask && (
          <button
            type="button"
            aria-disabled={!canAct}
            aria-busy={hint.busy}
            onClick={onTurn(hint.ask)}
          >
            {say("action.hint")}
          </button>
        )}
        <button type="button" onClick={() => setResearching(true)}>
          {say("action.research")}
        </button>
        <button
          type="button"
          aria-disabled={!next}
          onClick={onTurn(next ?? (() => toast(say("hint.endTurn"))))}
        >
          {say("action.next")}
        </button>
        <button
          type="button"
          class={canAct ? "primary" : undefined}
          aria-disabled={!canAct}
          onClick={onTurn(() => act({ type: "endTurn" }))}
        >
          {say("action.endTurn")}
        </button>
      </div>
      {researching && (
        <Dialog title={say("action.research")} onClose={() => setResearching(false)}>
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
        </Dialog>
      )}
    </>
  );
}

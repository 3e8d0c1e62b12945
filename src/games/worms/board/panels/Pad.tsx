import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Action, Picture } from "../../../../sdk/board/panels/Action.tsx";
import { Icon } from "../../../../sdk/board/ui/Icon.tsx";
import { ART } from "../art.ts";
import type { Controls, TurnAction, WalkControl } from "../controls.ts";
import { fireNote } from "../describe.ts";
import { isOnTarget, type Side } from "../forecast.ts";
import type { Props, Say } from "../types.ts";

function Arrow({
  side,
  walkControl,
  say,
}: {
  side: "left" | "right";
  walkControl: WalkControl;
  say: Say;
}): JSX.Element {
  return (
    <button
      type="button"
      class={`arrow ${side}`}
      aria-disabled={walkControl.why !== null}
      title={walkControl.why ?? undefined}
      onPointerDown={({ button }) => button === 0 && walkControl.start(true)}
      // A keyboard or a screen reader clicks without pressing a pointer.
      onClick={({ detail }) => detail === 0 && walkControl.start(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name="back" />
      <span class="visually-hidden">{say(`board.${side}`)}</span>
      {walkControl.turnCost > 0 && (
        <small>{say("board.cost", { cost: walkControl.turnCost })}</small>
      )}
    </button>
  );
}

interface PadProps {
  board: Props;
  controls: Controls;
  onProgram(): void;
}

/** Shows the buttons with which a player takes a turn. */
export function Pad({
  board: { transition, level, say },
  controls,
  onProgram,
}: PadProps): JSX.Element {
  const { forecast, tooFewAp } = controls;
  const tile = (
    action: TurnAction,
    svg: string | null,
    note?: string,
    primary = false,
  ): JSX.Element => (
    <Action
      label={say(`board.${action}`)}
      picture={svg && <Picture svg={svg} />}
      note={note}
      why={controls.whyNot(action)}
      primary={primary}
      onClick={() => controls.act(action)}
    />
  );
  // Finding the walks takes long on a slow phone, so the arrows get their notes after the first paint.
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  const walkControl = (side: Side): WalkControl =>
    isPainted
      ? controls.walkControl(side)
      : { why: null, turnCost: 0, start: (held) => controls.walkControl(side).start(held) };
  const onTarget = forecast !== null && isOnTarget(forecast);
  return (
    <>
      <div class="pad" aria-busy={controls.busy}>
        <Arrow side="left" walkControl={walkControl(-1)} say={say} />
        {tile(
          "fire",
          ART.target,
          forecast ? fireNote(transition.view, forecast, say) : "",
          onTarget,
        )}
        {tile("jump", ART.kangaroo, say("board.jump.note"))}
        <Arrow side="right" walkControl={walkControl(1)} say={say} />
      </div>
      <div class="pad minor">
        {tile("eat", ART.apple, say("board.cost", { cost: level.figures.eatCost }))}
        {tile("wizard", ART.wand, say("board.wizard.note"))}
        <Action
          label={say("board.program")}
          picture={<Picture svg={ART.robot} />}
          onClick={onProgram}
        />
        {tile("endTurn", null, undefined, tooFewAp)}
      </div>
    </>
  );
}

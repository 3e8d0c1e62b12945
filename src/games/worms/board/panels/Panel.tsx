// The cards and controls that float over the map.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DockButton } from "../../../../sdk/board/panels/Dock.tsx";
import { Glyph, LayerPicture } from "../../../../sdk/board/panels/Glyph.tsx";
import { Output } from "../../../../sdk/board/programs/Output.tsx";
import { SideDock, TeamBars, WalkPad } from "../../../../sdk/board/side-view/controls/Controls.tsx";
import { maxApOf } from "../../rules/figures.ts";
import type { View } from "../../rules/types.ts";
import { ART } from "../art.ts";
import type { Controls, TurnAction } from "../controls.ts";
import { fireNote, isRisky } from "../describe.ts";
import { isOnTarget, type Side } from "../forecast.ts";
import { MatchEditor } from "../programs/MatchEditor.tsx";
import { outputOf } from "../programs/output.ts";
import type { Props, Say } from "../types.ts";

/** The first round explains each step. Later on, the tip only says what a shot would hit. */
function tipFor(
  view: View,
  { forecast, aiming, tooFewAp, walk }: Controls,
  say: Say,
): string | null {
  if (!forecast || walk) return null;
  if (tooFewAp) return say("hint.spent");
  if (view.round > 1 || isRisky(view, forecast)) return fireNote(view, forecast, say);
  if (!aiming) return say("hint.aim");
  return say(isOnTarget(forecast) ? "hint.fire" : "hint.closer");
}

function pictureOf(name: keyof typeof ART): JSX.Element {
  return <LayerPicture layers={ART[name]} box={48} />;
}

interface PanelProps {
  board: Props;
  /** This view reflects only the events that the animation has reached. */
  view: View;
  controls: Controls;
}

export function Panel({ board, view, controls }: PanelProps): JSX.Element {
  const { level, players, say, watching } = board;
  const { worms, teams, turn, me } = view;
  const { walk, forecast } = controls;
  const [editing, setEditing] = useState(false);
  // Finding the walks takes long on a slow phone, so the arrows get their notes after the first paint.
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);

  const mine = watching ? [] : (teams[me?.seat ?? -1]?.worms ?? []);
  const byHand = mine.some((id) => !(id in (me?.programs ?? {})));
  const output = outputOf(view, say);
  const active = worms[turn?.worm ?? -1];
  // The gauge shows the AP that would remain after the turn or walk being prepared.
  const ap = Math.max(0, (walk ? walk.route[walk.steps] : (forecast?.aimed ?? active))?.ap ?? 0);
  const most = active ? maxApOf(level.figures, active) : 1;
  const turnCostOf = (side: Side): number => (isPainted ? controls.walkControl(side).turnCost : 0);
  const button = (action: TurnAction, picture: JSX.Element | null): JSX.Element => (
    <DockButton
      label={say(`board.${action}`)}
      picture={picture}
      why={controls.whyNot(action)}
      primary={action === "fire"}
      onClick={() => controls.act(action)}
    />
  );
  const extras = mine.length > 0 && (
    <>
      {byHand && button("eat", pictureOf("apple"))}
      {byHand && button("wizard", pictureOf("wizardHat"))}
      <DockButton
        label={say("board.program")}
        picture={pictureOf("robot")}
        onClick={() => setEditing(true)}
      />
    </>
  );
  const bars = (
    <TeamBars
      players={players}
      hp={teams.map(({ hp }) => hp)}
      fullHp={teams.map(() => Math.max(...(view.history[1] ?? []), ...teams.map(({ hp }) => hp)))}
      describe={(name, hp) => say("board.team", { name, hp })}
    />
  );
  return (
    <>
      <b class="corner-card floating-card">
        {say("board.round", { round: view.round, rounds: view.rounds })}
      </b>
      {output.length > 0 && (
        <div class={`floating-card program-output${byHand ? " by-hand" : ""}`}>
          <Output label={say("program.output")} lines={output} />
        </div>
      )}
      <SideDock
        tip={tipFor(view, controls, say)}
        extras={extras}
        teams={bars}
        isBusy={controls.busy}
      >
        {byHand && (
          <>
            <WalkPad
              labels={{
                left: say("board.left"),
                right: say("board.right"),
                gauge: say("board.gauge"),
              }}
              share={ap / most}
              reading={say("board.ap", { ap, most })}
              noteOf={(side) =>
                turnCostOf(side) > 0 && say("board.cost", { cost: turnCostOf(side) })
              }
              isDisabled={(side) => isPainted && controls.walkControl(side).why !== null}
              onWalk={(side, isHeld) => controls.walkControl(side).start(isHeld)}
            >
              {button("jump", null)}
            </WalkPad>
            <div class="dock-row">
              {button("endTurn", null)}
              {button("fire", <Glyph name="litMatch" />)}
            </div>
          </>
        )}
      </SideDock>
      {editing && <MatchEditor board={board} output={output} onClose={() => setEditing(false)} />}
    </>
  );
}

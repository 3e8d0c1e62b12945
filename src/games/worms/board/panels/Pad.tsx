import type { JSX } from "preact";
import { Action, Picture } from "../../../../sdk/board/panels/Action.tsx";
import { Icon } from "../../../../sdk/board/ui/Icon.tsx";
import { ART } from "../art.ts";
import type { Controls, Deed, Way } from "../controls.ts";
import { fireNote } from "../describe.ts";
import { isOnTarget } from "../forecast.ts";
import type { Props, Say } from "../types.ts";

function Arrow({ side, way, say }: { side: "left" | "right"; way: Way; say: Say }): JSX.Element {
  return (
    <button
      type="button"
      class={`arrow ${side}`}
      aria-disabled={way.why !== null}
      title={way.why ?? undefined}
      onPointerDown={({ button }) => button === 0 && way.start(true)}
      // A keyboard or a screen reader clicks without pressing a pointer.
      onClick={({ detail }) => detail === 0 && way.start(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name="back" />
      <span class="unseen">{say(`board.${side}`)}</span>
      {way.turnCost > 0 && <small>{say("board.cost", { cost: way.turnCost })}</small>}
    </button>
  );
}

interface PadProps {
  board: Props;
  controls: Controls;
  onProgram(): void;
}

/** The buttons of a turn. */
export function Pad({ board: { scene, level, say }, controls, onProgram }: PadProps): JSX.Element {
  const { forecast, spent } = controls;
  const tile = (deed: Deed, svg: string | null, note?: string, primary = false): JSX.Element => (
    <Action
      label={say(`board.${deed}`)}
      picture={svg && <Picture svg={svg} />}
      note={note}
      why={controls.whyNot(deed)}
      primary={primary}
      onClick={() => controls.act(deed)}
    />
  );
  const onTarget = forecast !== null && isOnTarget(forecast);
  return (
    <>
      <div class="pad" aria-busy={controls.busy}>
        <Arrow side="left" way={controls.way(-1)} say={say} />
        {tile("fire", ART.target, forecast ? fireNote(scene.view, forecast, say) : "", onTarget)}
        {tile("jump", ART.kangaroo, say("board.jump.note"))}
        <Arrow side="right" way={controls.way(1)} say={say} />
      </div>
      <div class="pad minor">
        {tile("eat", ART.apple, say("board.cost", { cost: level.figures.eatCost }))}
        {tile("wizard", ART.wand, say("board.wizard.note"))}
        <Action
          label={say("board.program")}
          picture={<Picture svg={ART.robot} />}
          onClick={onProgram}
        />
        {tile("endTurn", null, undefined, spent)}
      </div>
    </>
  );
}

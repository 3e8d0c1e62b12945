import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Picture } from "../../../../sdk/board/panels/Action.tsx";
import { Badge } from "../../../../sdk/board/players.tsx";
import { Output } from "../../../../sdk/board/programs/Output.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { maxApOf } from "../../rules/figures.ts";
import type { View, Worm } from "../../rules/types.ts";
import { ART } from "../art.ts";
import type { Controls } from "../controls.ts";
import { MatchEditor } from "../programs/MatchEditor.tsx";
import { outputOf } from "../programs/output.ts";
import type { Props, Say } from "../types.ts";
import { Pad } from "./Pad.tsx";

/** `left` is the AP that would remain after the turn or walk being prepared. */
function Gauge({
  worm,
  left,
  most,
  say,
}: {
  worm: Worm;
  left: number;
  most: number;
  say: Say;
}): JSX.Element {
  const widthOf = (ap: number): string => `${(100 * Math.max(0, ap)) / most}%`;
  return (
    <div class="item-header">
      <Badge seat={worm.seat} />
      <b>{worm.name}</b>
      <span class="gauge">
        <i style={{ width: widthOf(worm.ap) }} />
        <i style={{ width: widthOf(left) }} />
      </span>
      <small>{say("board.ap", { ap: Math.max(0, left), most })}</small>
    </div>
  );
}

interface PanelProps {
  board: Props;
  /** This view reflects only the events that the animation has reached. */
  view: View;
  controls: Controls;
  onShow(worm: Worm): void;
}

export function Panel({ board, view, controls, onShow }: PanelProps): JSX.Element {
  const { say, watching } = board;
  const { worms, teams, turn, me } = view;
  const [editing, setEditing] = useState(false);
  const { walk, forecast } = controls;
  const active = worms[turn?.worm ?? -1];
  const programs = me?.programs ?? {};
  const mine = watching ? [] : (teams[me?.seat ?? -1]?.worms ?? []);
  const output = outputOf(view, say);
  const playing = mine.some((id) => !(id in programs));
  const left = (walk ? walk.route[walk.steps] : (forecast?.aimed ?? active))?.ap ?? 0;
  return (
    <section class={playing ? "sheet playing" : "sheet"} aria-label={say("board.panel")}>
      {active && (
        <Gauge worm={active} left={left} most={maxApOf(board.level.figures, active)} say={say} />
      )}
      {playing && <Pad board={board} controls={controls} onProgram={() => setEditing(true)} />}
      {!playing && mine.length > 0 && (
        <button type="button" onClick={() => setEditing(true)}>
          <Picture svg={ART.robot} /> {say("board.program")}
        </button>
      )}
      <div class={output.length > 0 ? "roster beside" : "roster"}>
        {teams.flatMap((team) =>
          team.worms.map((id) => {
            const worm = at(worms, id);
            return (
              <button key={id} type="button" onClick={() => onShow(worm)}>
                <Badge seat={worm.seat} />
                <bdi>{worm.name}</bdi>
                {id in programs && <Picture svg={ART.robot} label={say("board.program")} />}
                <small>{worm.hp}</small>
              </button>
            );
          }),
        )}
      </div>
      {output.length > 0 && <Output label={say("program.output")} lines={output} />}
      {editing && <MatchEditor board={board} output={output} onClose={() => setEditing(false)} />}
    </section>
  );
}

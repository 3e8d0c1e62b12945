import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { progress } from "../../../sdk/board/drawing/paint.ts";
import { Camera } from "../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../sdk/board/stage/canvas.ts";
import { Stage } from "../../../sdk/board/stage/Stage.tsx";
import { LETTERS } from "../rules/figures.ts";
import { drawGrass, drawMeadow, marginOf } from "./meadow.ts";
import { Face } from "./Standings.tsx";
import type { Props } from "./types.ts";

/** In pixels to a cell: with less, a beast is labelled with its letter. */
const ROOM_FOR_NAMES = 14;
const NAME_LENGTH = 12;

/** Until the first round may be shown. */
function LineUp({ scene: { view }, level, players, say }: Props): JSX.Element {
  return (
    <div class="line-up">
      <h2>{say("arena.soon", { rounds: level.figures.delay + 1 - view.round })}</h2>
      <p>{say("arena.why")}</p>
      <div>
        {players.map((_, seat) => (
          <span key={seat} style={{ animationDelay: `${seat * 40}ms` }}>
            <Face seat={seat} />
          </span>
        ))}
      </div>
    </div>
  );
}

export function ArenaStage(props: Props): JSX.Element {
  const { scene, level, seat, players, say } = props;
  const { size } = level;
  const { arena, round } = scene.view;
  const margin = marginOf(size);
  const side = size + 2 * margin;
  const [camera] = useState(
    () => new Camera({ width: side, height: side }, { zoom: 0, closest: 110 }),
  );

  const nameOf = (other: number): string =>
    camera.zoom < ROOM_FOR_NAMES
      ? LETTERS.charAt(other)
      : [...(players[other]?.label ?? "")].slice(0, NAME_LENGTH).join("");
  const draw = (pen: Pen, now: number): boolean => {
    pen.translate(margin, margin);
    drawGrass(pen, size);
    if (!arena) return false;
    const before = scene.before.arena?.round === arena.round - 1 ? scene.before.arena : null;
    const share = before ? progress(scene, now) : 1;
    drawMeadow(pen, { size, arena, before, seat, nameOf, zoom: camera.zoom }, share);
    return share < 1;
  };

  return (
    <div class="arena">
      <p class="arena-title">
        <b>
          {say("board.round", {
            round: arena?.round ?? Math.min(round, level.figures.rounds),
            rounds: level.figures.rounds,
          })}
        </b>
        {arena && arena.round < round - 1 && <small>{say("arena.delayed")}</small>}
      </p>
      <Stage camera={camera} label={say("arena.label")} draw={draw} onTap={() => {}}>
        {!arena && <LineUp {...props} />}
      </Stage>
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { progress } from "../../../sdk/board/animation/tween.ts";
import { Camera } from "../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../sdk/board/viewport/canvas.ts";
import { Viewport } from "../../../sdk/board/viewport/Viewport.tsx";
import { LETTERS } from "../rules/figures.ts";
import { drawArena, drawGrass, marginOf } from "./draw-arena.ts";
import { BeastIcon } from "./Standings.tsx";
import type { Props } from "./types.ts";

/** Below this many pixels per cell, a beast is labelled with its letter instead of its name. */
const MIN_ZOOM_FOR_NAMES = 14;
const NAME_LENGTH = 12;

/** Covers the map until the first round may be shown. */
function WaitingScreen({ transition: { view }, level, players, say }: Props): JSX.Element {
  return (
    <div class="arena-waiting">
      <h2>{say("arena.soon", { rounds: level.figures.delay + 1 - view.round })}</h2>
      <p>{say("arena.why")}</p>
      <div>
        {players.map((_, seat) => (
          <span key={seat} style={{ animationDelay: `${seat * 40}ms` }}>
            <BeastIcon seat={seat} />
          </span>
        ))}
      </div>
    </div>
  );
}

export function ArenaMap(props: Props): JSX.Element {
  const { transition, level, seat, players, say } = props;
  const { size } = level;
  const { arena, round } = transition.view;
  const margin = marginOf(size);
  const side = size + 2 * margin;
  const [camera] = useState(
    () => new Camera({ width: side, height: side }, { zoom: 0, maxZoom: 110 }),
  );

  const nameOf = (other: number): string =>
    camera.zoom < MIN_ZOOM_FOR_NAMES
      ? LETTERS.charAt(other)
      : [...(players[other]?.label ?? "")].slice(0, NAME_LENGTH).join("");
  const draw = (ctx: Context2D, now: number): boolean => {
    ctx.translate(margin, margin);
    drawGrass(ctx, size);
    if (!arena) return false;
    const before =
      transition.before.arena?.round === arena.round - 1 ? transition.before.arena : null;
    const fraction = before ? progress(transition, now) : 1;
    drawArena(ctx, { size, arena, before, seat, nameOf, zoom: camera.zoom }, fraction);
    return fraction < 1;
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
      <Viewport camera={camera} label={say("arena.label")} draw={draw} onTap={() => {}}>
        {!arena && <WaitingScreen {...props} />}
      </Viewport>
    </div>
  );
}

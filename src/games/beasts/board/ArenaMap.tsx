import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { progress } from "../../../sdk/board/animation/tween.ts";
import { artProgress } from "../../../sdk/board/sprites/sprite-cache.ts";
import { colourOf } from "../../../sdk/board/teams.ts";
import { Camera } from "../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../sdk/board/viewport/canvas.ts";
import { Viewport } from "../../../sdk/board/viewport/Viewport.tsx";
import { LETTERS } from "../rules/figures.ts";
import { ArenaPainter } from "./arena/arena-painter.ts";
import { worldOf } from "./arena/layout.ts";
import { sceneOf } from "./arena/scene.ts";
import { BeastPicture } from "./pictures.tsx";
import { snapshotOf } from "./snapshot.ts";
import type { Props } from "./types.ts";

const NAME_LENGTH = 12;

/** Covers the map until the first round may be shown, and lets everyone learn which beast is theirs. */
function LineUp({ transition: { view }, level, players, say }: Props): JSX.Element {
  return (
    <div class="arena-waiting">
      <header>
        <h2>{say("arena.soon", { rounds: level.figures.delay + 1 - view.round })}</h2>
        <p>{say("arena.why")}</p>
      </header>
      <div aria-hidden="true" style={{ "--columns": Math.ceil(Math.sqrt(1.5 * players.length)) }}>
        {players.map(({ label }, seat) => (
          <span key={seat} style={{ animationDelay: `${seat * 40}ms` }}>
            <BeastPicture seat={seat} />
            <bdi style={{ background: colourOf(seat) }}>{label}</bdi>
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
  const [camera] = useState(() => new Camera(worldOf(size), { zoom: 0, maxZoom: 1.2 }));
  const [painter] = useState(() => new ArenaPainter(size));

  const earlier = transition.before.arena;
  const before = arena && earlier?.round === arena.round - 1 ? earlier : null;
  const scene = useMemo(
    () => arena && sceneOf(size, snapshotOf(arena), before ? snapshotOf(before) : undefined),
    [arena, before],
  );
  const labels = players.map(({ label }, other) => ({
    letter: LETTERS.charAt(other),
    name: [...label].slice(0, NAME_LENGTH).join(""),
  }));
  const draw = (ctx: Context2D, now: number): boolean => {
    const fraction = before ? progress(transition, now) : 1;
    painter.draw(ctx, scene && { scene, fraction, zoom: camera.zoom, own: seat, labels });
    ctx.canvas.dataset.art = artProgress();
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
        {!arena && <LineUp {...props} />}
      </Viewport>
    </div>
  );
}

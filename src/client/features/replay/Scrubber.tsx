// Plays snapshots on a board, with a bar for moving through them.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { TIMES } from "../../../engine/limits.ts";
import { reducedMotion } from "../../../sdk/board/animation/reduced-motion.ts";
import type { BoardModule, BoardProps, Transition } from "../../../sdk/board/contract.ts";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { IconButton } from "../../../sdk/board/ui/Icon.tsx";
import { at } from "../../../sdk/game/json.ts";
import { useTransitionEffects } from "../../base/games/transition-effects.ts";
import { replay } from "../../base/text/en/replay.ts";
import { SoundSwitch } from "../../base/ui/SoundSwitch.tsx";
import "./scrubber.css";

addText(replay);

const SPEEDS = [1, 2, 4, 16];
const SHORTEST_STEP = 150;

/** A snapshot is one moment of a replay. */
export interface Snapshot {
  view: unknown;
  events: unknown[];
  step?: number;
}

interface Props
  extends Pick<BoardProps, "level" | "options" | "seat" | "players" | "result" | "say"> {
  board: BoardModule;
  realTime: boolean;
  /** There is at least one snapshot, and more may be added during playback. */
  snapshots: Snapshot[];
  /** These further controls are shown in the bar. */
  children?: ComponentChildren;
  /** If this is given, the scrubber starts paused at the snapshot with this index. */
  start?: number;
  /** Is told the index of the snapshot that is shown. */
  onPosition?(position: number): void;
}

export function Scrubber({
  board,
  realTime,
  snapshots,
  children,
  result,
  start,
  onPosition,
  ...rest
}: Props): JSX.Element {
  const [{ index, stepped }, setPosition] = useState({ index: start ?? 0, stepped: false });
  const [playing, setPlaying] = useState(start === undefined);
  const [speed, setSpeed] = useState(1);
  const last = snapshots.length - 1;
  const position = Math.min(index, last);
  const snapshot = at(snapshots, position);
  const before = stepped ? at(snapshots, Math.max(0, position - 1)) : snapshot;
  const length = (realTime ? TIMES.tick : (board.duration?.(snapshot.events) ?? 0)) / speed;

  const transition: Transition = useMemo(() => {
    const duration = stepped && !reducedMotion() ? length : 0;
    return {
      before: before.view,
      view: snapshot.view,
      events: stepped ? snapshot.events : [],
      startedAt: performance.now(),
      duration,
    };
  }, [snapshot, before, stepped, length]);

  useLayoutEffect(() => onPosition?.(position), [position]);

  const more = position < last;
  // A plain effect would stop the timer only after the next paint, by when it may have fired.
  useLayoutEffect(() => {
    if (!playing || !more) return;
    const wait = Math.max(length, SHORTEST_STEP / speed);
    const timer = setTimeout(() => setPosition({ index: position + 1, stepped: true }), wait);
    return () => clearTimeout(timer);
  }, [playing, position, more, length, speed]);

  const props: BoardProps = {
    ...rest,
    transition,
    result: more ? null : result,
    canAct: false,
    watching: true,
    pending: [],
    send: async () => false,
    legal: async () => [],
  };
  useTransitionEffects(board, props);

  const go = (to: number): void => {
    setPlaying(false);
    setPosition({ index: Math.max(0, Math.min(last, to)), stepped: to === position + 1 });
  };
  const running = playing && more;
  const toggle = (): void => {
    if (!more) setPosition({ index: 0, stepped: false });
    setPlaying(!running);
  };
  return (
    <>
      {/* The key gives each seat's view a camera of its own. */}
      <board.Board key={props.seat} {...props} />
      <div class="scrubber">
        <IconButton
          icon={running ? "pause" : "play"}
          label={t(running ? "replay.pause" : "replay.play")}
          class="primary"
          onClick={toggle}
        />
        <IconButton icon="previous" label={t("replay.previous")} onClick={() => go(position - 1)} />
        <input
          type="range"
          aria-label={t("replay.position")}
          max={last}
          style={{ "--played": `${(100 * position) / Math.max(1, last)}%` }}
          value={position}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
        <IconButton icon="next" label={t("replay.next")} onClick={() => go(position + 1)} />
        <button
          type="button"
          class="icon"
          aria-label={t("replay.speed", { speed })}
          onClick={() => setSpeed(at(SPEEDS, (SPEEDS.indexOf(speed) + 1) % SPEEDS.length))}
        >
          {speed}×
        </button>
        <SoundSwitch />
        {children}
      </div>
    </>
  );
}

// Holding an arrow walks the worm on this screen at once. Letting go sends the walk as one command.

import { useEffect, useRef, useState } from "preact/hooks";
import { nextRelease } from "../../../sdk/board/side-view/controls/presses.ts";
import { clamp } from "../../../sdk/game/math.ts";
import type { Command } from "../rules/schemas.ts";
import type { View, Worm } from "../rules/types.ts";

const STEP_MS = 130;

export interface Walk {
  from: View;
  route: Worm[];
  /** This counts the steps taken, including the current one. */
  steps: number;
  startedAt: number;
}

export interface Walking {
  /** The walk exists while the arrow is held, and then until the server has answered. */
  walk: Walk | null;
  /**
   * The last walk began in this view. The board uses it to avoid animating that walk a second time.
   */
  shownFrom: View | null;
  start(from: View, route: Worm[], held: boolean): void;
}

/** Returns how many steps the walk has covered on screen. */
export function coveredBy({ steps, startedAt }: Walk, now: number): number {
  return clamp((now - startedAt) / STEP_MS, 0, steps);
}

export function useWalking(view: View, send: (command: Command) => Promise<boolean>): Walking {
  const [walk, setWalk] = useState<Walk | null>(null);
  const shownFrom = useRef<View | null>(null);
  const holding = useRef<AbortController | null>(null);
  // If the turn's clock runs out while an arrow is held, the walk is dropped.
  useEffect(() => () => holding.current?.abort(), [view.turn?.worm, view.round]);

  const start = (from: View, route: Worm[], held: boolean): void => {
    holding.current?.abort();
    const hold = new AbortController();
    holding.current = hold;
    let current: Walk = { from, route, steps: 1, startedAt: performance.now() };
    const timer = setInterval(() => {
      current = { ...current, steps: Math.min(route.length - 1, current.steps + 1) };
      setWalk(current);
    }, STEP_MS);
    hold.signal.addEventListener("abort", () => {
      clearInterval(timer);
      setWalk(null);
    });
    const release = async (): Promise<void> => {
      if (hold.signal.aborted) return;
      hold.abort();
      setWalk(current);
      shownFrom.current = from;
      await send({ type: "move", heading: route[0]?.heading, steps: current.steps });
      setWalk((shown) => (shown === current ? null : shown));
    };
    setWalk(current);
    void (held ? nextRelease().then(release) : release());
  };
  return { walk: walk?.from === view ? walk : null, shownFrom: shownFrom.current, start };
}

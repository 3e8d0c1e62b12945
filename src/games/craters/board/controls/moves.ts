// A walk or a jump is shown at once, by playing it out on a copy of the view. A walk is sent as one
// command when its arrow is let go.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePlatform } from "../../../../sdk/board/platform.ts";
import { nextRelease, useWarnings } from "../../../../sdk/board/side-view/controls/presses.ts";
import { explainRefusal } from "../../../../sdk/board/text/errors.ts";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { act } from "../../rules/actions.ts";
import { MOST, STEP_MS } from "../../rules/figures.ts";
import { refusal } from "../../rules/refusals.ts";
import type { Command, Event, Level, Side, View, World } from "../../rules/types.ts";
import { copyOf } from "../../rules/world.ts";
import type { Props, Say } from "../types.ts";

/** Even the shortest tap on an arrow walks this many steps. */
const LEAST_STEPS = 4;

/** A prediction is the events of a command that the server has not confirmed yet. */
export interface Prediction {
  from: View;
  /** This is the world after the command. */
  world: World;
  events: Event[];
  startedAt: number;
}

/** A walk lasts until `release` resolves. A jump has none. */
interface Request {
  side: Side;
  release: Promise<void> | null;
}

export interface Moves {
  prediction: Prediction | null;
  /** This is true while an arrow is held, or waits for the move before it. */
  isHolding: boolean;
  walk(side: Side, isHeld: boolean): void;
  jump(side: Side): void;
}

function outcomeOf(
  view: View,
  level: Level,
  command: Command,
): Pick<Prediction, "world" | "events"> {
  const { world, events } = act(copyOf(view), level, command).sim;
  return { world, events };
}

/** Warns if the worm would drown or fall hard. A mine is for the player to see. */
export function warningFor(view: View, level: Level, command: Command, say: Say): string | null {
  const { events } = outcomeOf(view, level, command);
  const blast = events.findIndex(({ type }) => type === "triggered" || type === "blast");
  const harm = events
    .slice(0, blast < 0 ? undefined : blast)
    .find(
      (event) =>
        ["hurt", "died"].includes(event.type) && "worm" in event && event.worm === view.turn?.worm,
    );
  return harm ? say(harm.type === "died" ? "warning.water" : "warning.fall") : null;
}

/** Returns how many milliseconds pass until a walk has stopped by itself. */
function walkingTime(view: View, events: Event[]): number {
  const ends = events.map((event) =>
    event.type === "moved" && event.how === "walk" ? event.at + event.steps - view.clock : 0,
  );
  return Math.max(0, ...ends) * STEP_MS;
}

/** `isFree` says that the board is showing nothing. Until then, a press waits. */
export function useMoves(props: Props, isFree: boolean): Moves {
  const { transition, level, canAct, pending, send, say } = props;
  const { view } = transition;
  const { playSound } = usePlatform();
  const mayGoAhead = useWarnings(view);
  const [request, setRequest] = useState<Request | null>(null);
  const [predicted, setPredicted] = useState<(Prediction & { isHeld: boolean }) | null>(null);
  const prediction = predicted?.from === view ? predicted : null;
  const latest = useRef(view);
  latest.current = view;

  const carryOut = async ({ side, release }: Request): Promise<void> => {
    const direction = side < 0 ? "left" : "right";
    let command: Command = release
      ? { type: "walk", direction, steps: MOST.walkSteps }
      : { type: "jump", direction };
    const refused = refusal(view, level, command);
    if (refused) return toast(explainRefusal(refused, say));
    if (!mayGoAhead(`${command.type} ${side}`, warningFor(view, level, command, say))) return;

    const startedAt = performance.now();
    playSound(release ? "crawl" : "jump");
    if (release) {
      const { world, events } = outcomeOf(view, level, command);
      setPredicted({ from: view, world, events, startedAt, isHeld: true });
      const stopped = new Promise((resolve) => setTimeout(resolve, walkingTime(view, events)));
      await Promise.race([release, stopped]);
      // The turn's clock may have run out meanwhile.
      if (latest.current !== view) return;
      const held = Math.ceil((performance.now() - startedAt) / STEP_MS) + 1;
      command = {
        type: "walk",
        direction,
        steps: Math.min(MOST.walkSteps, Math.max(LEAST_STEPS, held)),
      };
    }
    setPredicted({ from: view, ...outcomeOf(view, level, command), startedAt, isHeld: false });
    if (!(await send(command, startedAt))) setPredicted(null);
  };

  const isReady = isFree && !prediction && pending.length === 0;
  useLayoutEffect(() => {
    if (!request || (canAct && !isReady)) return;
    setRequest(null);
    if (canAct) void carryOut(request);
  });

  return {
    prediction,
    isHolding: request !== null || prediction?.isHeld === true,
    walk: (side, isHeld) =>
      setRequest({ side, release: isHeld ? nextRelease() : Promise.resolve() }),
    jump: (side) => setRequest({ side, release: null }),
  };
}

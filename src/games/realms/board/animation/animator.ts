// Keeps a board's animation: the transition that is playing, its effects, and a move that the server
// has not answered yet.
import { type Signal, signal } from "@preact/signals";
import { Effects } from "../../../../sdk/board/animation/effects.ts";
import { progress, reducedMotion } from "../../../../sdk/board/animation/tween.ts";
import type { Transition } from "../../../../sdk/board/contract.ts";
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { pathTo } from "../../../../sdk/game/paths.ts";
import { reachableCells } from "../../rules/commands/movement.ts";
import type { Command, CommandOf, Event, RealmsTypes, View } from "../../rules/types.ts";
import { effectsFor } from "./event-effects.ts";
import { duration, durationOf, type Frame, frameAt, IMPACT } from "./timeline.ts";

interface OptimisticMove {
  command: Command;
  event: Extract<Event, { type: "moved" }>;
  view: View;
  startedAt: number;
}

export class Animator {
  readonly effects = new Effects();
  /** This is the map as far as the animation has got. It changes only when an event starts or a blow lands. */
  readonly shown: Signal<View>;
  readonly #grid: IsoGrid;
  #transition: Transition<RealmsTypes> | undefined;
  #timing = { startedAt: 0, duration: 0 };
  #move: OptimisticMove | undefined;
  #stage: { event: Event | null; landed: boolean } = { event: null, landed: false };

  constructor(grid: IsoGrid, view: View) {
    this.shown = signal(view);
    this.#grid = grid;
  }

  /** Shows a move at once, before the server has answered. */
  anticipate(view: View, command: CommandOf<"move">): void {
    const path = pathTo(reachableCells(view, view.me?.techs ?? [], command.from), command.to);
    const unit = { ...at(view.units, command.from), ready: false };
    this.#move = {
      command,
      event: { type: "moved", unit, path },
      view,
      startedAt: performance.now(),
    };
  }

  /** `moving` says whether a later frame will differ. */
  frameAt(
    transition: Transition<RealmsTypes>,
    pending: Command[],
    now: number,
  ): Frame & { moving: boolean } {
    if (transition !== this.#transition) this.#begin(transition);
    const move = this.#move;
    if (move?.view === transition.view && pending.includes(move.command)) {
      const elapsed = reducedMotion() ? durationOf(move.event) : now - move.startedAt;
      return {
        view: move.view,
        event: move.event,
        elapsed,
        moving: elapsed < durationOf(move.event),
      };
    }
    const fraction = progress(this.#timing, now);
    const frame = frameAt(transition, fraction * duration(transition.events));
    const stage = { event: frame.event, landed: frame.elapsed >= IMPACT };
    const isSameStage =
      stage.event !== null &&
      stage.event === this.#stage.event &&
      stage.landed === this.#stage.landed;
    if (!isSameStage) this.shown.value = frame.view;
    this.#stage = stage;
    return { ...frame, view: this.shown.peek(), moving: fraction < 1 };
  }

  #begin(transition: Transition<RealmsTypes>): void {
    const { before, events, startedAt } = transition;
    const [first] = events;
    const move = this.#move;
    // The server's event for an anticipated move continues from where the soldier has got to.
    const continues =
      move?.view === before && first?.type === "moved" && first.path[0] === move.event.path[0];
    const lead = continues ? Math.min(startedAt - move.startedAt, durationOf(first)) : 0;
    this.#transition = transition;
    this.#timing = { startedAt: startedAt - lead, duration: transition.duration };

    const still = reducedMotion();
    const hasJumped = transition.duration === 0 && !still;
    if (hasJumped && (events.length === 0 || duration(events) > 0)) this.effects.clear();
    if (hasJumped) return;
    const pace = still ? 1 : transition.duration / duration(events);
    for (const [delay, effect] of effectsFor(this.#grid, transition))
      this.effects.add(effect, Math.max(startedAt, startedAt - lead + delay * pace), still);
  }
}

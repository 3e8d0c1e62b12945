// Keeps a board's animation: the transition that is playing, its effects, and the moves that the server
// has not answered yet.
import { type Signal, signal } from "@preact/signals";
import { Effects } from "../../../../sdk/board/animation/effects.ts";
import { IMPACT } from "../../../../sdk/board/animation/motions.ts";
import { reducedMotion } from "../../../../sdk/board/animation/reduced-motion.ts";
import { progress } from "../../../../sdk/board/animation/tween.ts";
import type { Transition } from "../../../../sdk/board/contract.ts";
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { pathTo } from "../../../../sdk/game/paths.ts";
import { reachableCells } from "../../rules/commands/movement.ts";
import type { Command, CommandOf, Event, RealmsTypes, View } from "../../rules/types.ts";
import { effectsFor } from "./event-effects.ts";
import { duration, durationOf, type Frame, frameAt } from "./timeline.ts";

interface OptimisticMove {
  command: CommandOf<"move">;
  event: Extract<Event, { type: "moved" }>;
  startedAt: number;
}

export class Animator {
  readonly effects = new Effects();
  /** This is the map as far as the animation has got. It changes only when an event starts or a blow lands. */
  readonly shown: Signal<View>;
  readonly #grid: IsoGrid;
  #transition: Transition<RealmsTypes> | undefined;
  #timing = { startedAt: 0, duration: 0 };
  /** These are keyed by the cell that the soldier left. */
  readonly #moves = new Map<number, OptimisticMove>();
  /** The view is kept from frame to frame, because what is drawn from a view is cached by it. */
  #ahead: { inputs: unknown[]; view: View } | undefined;
  #stage: { event: Event | null; landed: boolean } = { event: null, landed: false };

  constructor(grid: IsoGrid, view: View) {
    this.shown = signal(view);
    this.#grid = grid;
  }

  /** Shows a move at once, before the server has answered. */
  anticipate(view: View, command: CommandOf<"move">): void {
    const path = pathTo(reachableCells(view, view.me?.techs ?? [], command.from), command.to);
    const unit = { ...at(view.units, command.from), ready: false };
    const event = { type: "moved", unit, path } as const;
    this.#moves.set(command.from, { command, event, startedAt: performance.now() });
  }

  /** `moving` says whether a later frame will differ. */
  frameAt(
    transition: Transition<RealmsTypes>,
    pending: Command[],
    now: number,
  ): Frame & { moving: boolean } {
    if (transition !== this.#transition) this.#begin(transition);
    const frame = this.#playedFrame(transition, now);
    const moves = [...this.#moves.values()].filter(
      ({ command }) => pending.includes(command) && command.from in frame.view.units,
    );
    const hopping = moves.find(({ event, startedAt }) => now < startedAt + durationOf(event));
    if (!hopping || frame.event || reducedMotion())
      return { ...frame, view: this.#viewAfter(frame.view, moves) };
    const view = this.#viewAfter(
      frame.view,
      moves.filter((move) => move !== hopping),
    );
    return { view, event: hopping.event, elapsed: now - hopping.startedAt, moving: true };
  }

  #viewAfter(view: View, moves: OptimisticMove[]): View {
    if (moves.length === 0) return view;
    const inputs = [view, moves.length, ...moves];
    const last = this.#ahead;
    if (last && inputs.every((input, index) => input === last.inputs[index])) return last.view;
    const units = { ...view.units };
    for (const { command, event } of moves) {
      delete units[command.from];
      units[command.to] = event.unit;
    }
    this.#ahead = { inputs, view: { ...view, units } };
    return this.#ahead.view;
  }

  #playedFrame(transition: Transition<RealmsTypes>, now: number): Frame & { moving: boolean } {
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
    const { events, startedAt } = transition;
    const [first] = events;
    const move = first?.type === "moved" ? this.#moves.get(first.path[0] ?? -1) : undefined;
    if (move) this.#moves.delete(move.command.from);
    // The server's event for an anticipated move continues from where the soldier has got to.
    const lead = move && first ? Math.min(startedAt - move.startedAt, durationOf(first)) : 0;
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

// Shows frames one after another, each for as long as the animation of its events takes.

import { signal } from "@preact/signals";
import type { MatchReply } from "../../../engine/api/types.ts";
import { reducedMotion } from "../../../sdk/board/animation/reduced-motion.ts";
import type { Transition } from "../../../sdk/board/contract.ts";
import type { Frame } from "../../base/connection/updates.ts";
import { isStillLoading } from "../../base/ui/first-page.ts";

export interface ShownFrame {
  match: MatchReply;
  /** This is the reply that the transition starts from. */
  before: MatchReply;
  transition: Transition;
}

/** A long queue is sped up to take about this many milliseconds. */
const LONGEST_QUEUE = 9000;
/** While a deadline is nearer than this many milliseconds, a queue is sped up without limit. */
const NEAR_DEADLINE = 180_000;
/** With reduced motion, a frame is a still picture, which is shown for at most this many milliseconds. */
const LONGEST_STILL = 1500;
/** The first animation waits at most this many milliseconds for the board to draw its units. */
const LONGEST_LOADING = 4000;

function shownFrameOf(
  before: MatchReply | undefined,
  { match, events }: Frame,
  duration: number,
  startedAt = performance.now(),
): ShownFrame {
  const transition = {
    before: before?.view ?? match.view,
    view: match.view,
    events,
    startedAt,
    duration: reducedMotion() ? 0 : duration,
  };
  return { match, before: before ?? match, transition };
}

export class Playback {
  readonly shown = signal<ShownFrame | null>(null);
  /** Counts the frames that are waiting to be shown. */
  readonly backlog = signal(0);
  /** Is true while the shown transition is being animated. */
  readonly moving = signal(false);
  /** Returns how many milliseconds the events take to animate. It is set once the board has loaded. */
  durationOf: (events: unknown[]) => number = () => 0;
  /** This is called once a frame has been shown to its end. */
  onPlayed: (match: MatchReply) => void = () => {};
  /** In real time a new frame never waits for the one before. */
  realTime = false;
  /** A long queue is played at most this many times as fast. */
  maxSpeedUp = Number.POSITIVE_INFINITY;
  /** The board has been animating the next frame's events since this time, ahead of the server. */
  shownSince: number | undefined;
  #queue: Frame[] = [];
  #speedUp = 1;
  #waitsUntil = performance.now() + LONGEST_LOADING;
  #timer: ReturnType<typeof setTimeout> | undefined;

  push(...frames: Frame[]): void {
    this.#queue.push(...frames);
    this.backlog.value = this.#queue.length;
    if (this.realTime || !this.moving.peek()) this.#next();
  }

  /** Says whether something holds in every frame that is waiting to be shown. */
  holdsThroughout(holds: (match: MatchReply) => boolean): boolean {
    return this.#queue.every(({ match }) => holds(match));
  }

  /** Jumps to the newest frame. */
  skip(): void {
    const match = this.#queue.at(-1)?.match ?? this.shown.peek()?.match;
    this.#queue = [];
    this.shownSince = undefined;
    if (match) this.#show(shownFrameOf(undefined, { match, events: [] }, 0), 0);
  }

  /** Turns are kept back while the tab is hidden or the board is loading, so that the player misses none. */
  #isUnwatched(): boolean {
    const [frame] = this.#queue;
    if (this.realTime || !frame) return false;
    if (document.hidden) return true;
    if (!this.shown.peek() || this.durationOf(frame.events) === 0) return false;
    if (!isStillLoading()) this.#waitsUntil = 0;
    return performance.now() < this.#waitsUntil;
  }

  #next(): void {
    if (this.#isUnwatched()) {
      this.moving.value = true;
      this.#timer = setTimeout(() => this.#next(), 100);
      return;
    }
    const waiting = this.#queue.reduce((sum, { events }) => sum + this.durationOf(events), 0);
    const deadline = this.#queue.at(-1)?.match.deadline ?? Infinity;
    const limit = deadline - Date.now() < NEAR_DEADLINE ? Infinity : this.maxSpeedUp;
    this.#speedUp = Math.min(limit, Math.max(this.#speedUp, waiting / LONGEST_QUEUE));
    const frame = this.#queue.shift();
    const last = this.shown.peek();
    if (last) this.onPlayed(last.match);
    if (!frame) {
      this.#speedUp = 1;
      this.moving.value = false;
    } else if (last && frame.match.view === last.match.view && frame.events.length === 0) {
      // The view has not changed, so an animation that is running continues.
      this.#show({ match: frame.match, before: frame.match, transition: last.transition }, 0);
    } else {
      const duration = this.durationOf(frame.events) / this.#speedUp;
      const ahead = this.shownSince === undefined ? 0 : performance.now() - this.shownSince;
      const next = shownFrameOf(last?.match, frame, duration, this.shownSince);
      this.shownSince = undefined;
      this.#show(next, Math.min(duration - ahead, reducedMotion() ? LONGEST_STILL : Infinity));
    }
  }

  #show(next: ShownFrame, duration: number): void {
    clearTimeout(this.#timer);
    this.moving.value = true;
    this.backlog.value = this.#queue.length;
    this.shown.value = next;
    if (duration > 0 && !(this.realTime && this.#queue.length > 0))
      this.#timer = setTimeout(() => this.#next(), duration);
    else this.#next();
  }
}

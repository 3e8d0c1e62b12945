// Shows a run's recordings one step at a time. Time is in milliseconds at normal speed.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Recording, Step } from "../../../../engine/puzzles/results.ts";
import { reducedMotion } from "../../../../sdk/board/animation/reduced-motion.ts";
import { phase } from "../../../../sdk/board/animation/tween.ts";
import type { Moment, PuzzleBoard } from "../../../../sdk/board/programs/puzzles.ts";
import { playCues, playSound } from "../../../base/sound.ts";

/** `idle` is a question or a printed line, and several of those in a row share `idleRun`. */
const LENGTHS = { opening: 350, idle: 450, idleRun: 1100, cheer: 800 };
/** A long run is sped up, so that its first world takes at most `first`, and each other one `later`. */
const LONGEST_WORLD = { first: 10_000, later: 4000 };
const FAST = 4;

/** A beat is one stretch of the playback: a world's opening, a step, or the cheer of a solved world. */
export interface Beat {
  world: number;
  kind: "opening" | "step" | "cheer";
  step?: Step;
  /** The world has this many frames by the end of the beat. */
  frameCount: number;
  length: number;
}

type Timed = Beat & { start: number };

function idleRunAround(steps: Step[], index: number): number {
  let [first, last] = [index, index];
  while (steps[first - 1] && !steps[first - 1]?.frame) first--;
  while (steps[last + 1] && !steps[last + 1]?.frame) last++;
  return last - first + 1;
}

function beatsOf(board: PuzzleBoard, { steps, solved }: Recording, world: number): Beat[] {
  let frameCount = 1;
  const moves = steps.map((step, index): Beat => {
    const length = step.frame
      ? board.duration(step.frame)
      : Math.min(LENGTHS.idle, LENGTHS.idleRun / idleRunAround(steps, index));
    return {
      world,
      kind: "step",
      step,
      frameCount: step.frame ? ++frameCount : frameCount,
      length,
    };
  });
  const total = moves.reduce((sum, { length }) => sum + length, 0);
  const share = Math.min(1, LONGEST_WORLD[world === 0 ? "first" : "later"] / total);
  // The move on which a world fails keeps its time, since that is the one to watch.
  const isKept = (index: number): boolean => !solved && index === moves.length - 1;
  return [
    { world, kind: "opening", frameCount: 1, length: LENGTHS.opening },
    ...moves.map((beat, index) =>
      isKept(index) ? beat : { ...beat, length: beat.length * share },
    ),
    ...(solved ? [{ world, kind: "cheer" as const, frameCount, length: LENGTHS.cheer }] : []),
  ];
}

/** The choice of speed lasts from run to run, and from puzzle to puzzle. */
export const isFast = signal(false);

export class Playback {
  readonly recordings: Recording[];
  readonly state = signal<"playing" | "paused" | "ended">("paused");
  /** This is the beat that shows now. A paused playback rests at the end of its beat. */
  readonly beat: ReadonlySignal<Timed | undefined>;
  readonly #board: PuzzleBoard;
  readonly #beats: Timed[];
  readonly #frames: unknown[][];
  readonly #time = signal(0);
  readonly #end: number;
  /** The playback runs until this time. */
  #until = 0;
  #request = 0;

  constructor(board: PuzzleBoard, recordings: Recording[]) {
    this.recordings = recordings;
    this.#board = board;
    let end = 0;
    this.#beats = recordings
      .flatMap((recording, world) => beatsOf(board, recording, world))
      .map((beat) => {
        const start = end;
        end += beat.length;
        return { ...beat, start };
      });
    this.#end = end;
    this.#frames = recordings.map(({ start, steps }) => [
      start,
      ...steps.flatMap(({ frame }) => (frame ? [frame] : [])),
    ]);
    this.beat = computed(() =>
      this.#beats.find(({ start, length }) => this.#time.value <= start + length),
    );
  }

  /** A component that reads this renders again for each frame of the animation. */
  get moment(): Moment | null {
    const beat = this.beat.value;
    if (!beat) return null;
    const { world, kind, step, frameCount, start, length } = beat;
    const isOver = this.#time.value >= start + length;
    const fraction = isOver || reducedMotion() ? 1 : phase(this.#time.value, start, length);
    return {
      frames: this.#frames[world]?.slice(0, frameCount) ?? [],
      fraction: step?.frame ? fraction : 1,
      question: step?.frame ? undefined : step?.call,
      cheer: kind === "cheer" ? fraction : 0,
    };
  }

  /** These are the lines that the program has printed so far in the world that shows. */
  get printed(): string[] {
    const now = this.beat.value;
    return this.#beats
      .filter(({ world, start }) => world === now?.world && start <= now.start)
      .flatMap(({ step }) => step?.printed ?? []);
  }

  play(): void {
    this.#playUntil(this.#end);
  }

  /** Pauses after the step that is under way. Once paused, each call adds one more step. */
  step(): void {
    const time = this.state.peek() === "playing" ? this.#time.peek() : this.#until;
    const steps = this.#beats.filter(({ kind }) => kind === "step");
    const next = steps.slice(0, -1).find(({ start, length }) => start + length > time);
    this.#playUntil(next ? next.start + next.length : this.#end);
  }

  skipToEnd(): void {
    this.dispose();
    this.#time.value = this.#end;
    this.state.value = "ended";
  }

  dispose(): void {
    cancelAnimationFrame(this.#request);
  }

  #playUntil(until: number): void {
    this.dispose();
    this.#until = until;
    // A single step counts as paused, so that the buttons stay as they are.
    this.state.value = until === this.#end ? "playing" : "paused";
    let last = performance.now();
    const advance = (): void => {
      const [now, before] = [performance.now(), this.beat.peek()];
      const speed = isFast.peek() ? FAST : 1;
      // After a stall or a hidden tab, the playback goes on where it was.
      this.#time.value = Math.min(until, this.#time.peek() + Math.min(100, now - last) * speed);
      last = now;
      const beat = this.beat.peek();
      if (beat && beat !== before) this.#sound(beat, now, speed);
      if (this.#time.peek() < until) this.#request = requestAnimationFrame(advance);
      else if (until === this.#end) this.state.value = "ended";
    };
    advance();
  }

  #sound({ world, kind, step, frameCount, length }: Beat, now: number, speed: number): void {
    if (kind === "cheer") playSound("collect");
    if (!step?.frame) return;
    const cues = this.#board.sounds(this.#frames[world]?.[frameCount - 2], step.frame);
    playCues(cues, now, length / speed / this.#board.duration(step.frame));
  }
}

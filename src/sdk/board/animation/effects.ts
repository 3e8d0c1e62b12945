import type { SpritePainter } from "../sprites/sprite-painter.ts";

/** An effect is a short drawing over the map, such as sparks or a rising number. */
export interface Effect {
  /** This is in milliseconds. */
  length: number;
  /** With reduced motion, only effects that have this are shown, and `draw` is told to keep still. */
  fades?: boolean;
  /** This is drawn until the effect starts, such as a cloud that has yet to lift. */
  waits?: boolean;
  /** `fraction` runs from 0 to 1. */
  draw(painter: SpritePainter, fraction: number, still: boolean): void;
}

/** Holds a board's effects, which may outlast the transition that caused them. */
export class Effects {
  #scheduled: { effect: Effect; start: number; still: boolean }[] = [];

  /** `start` is on the clock of `performance.now()`. */
  add(effect: Effect, start: number, still: boolean): void {
    if (!still || effect.fades) this.#scheduled.push({ effect, start, still });
  }

  clear(): void {
    this.#scheduled = [];
  }

  /** Returns whether any effect has yet to end. */
  draw(painter: SpritePainter, now: number): boolean {
    this.#scheduled = this.#scheduled.filter(({ effect, start }) => now < start + effect.length);
    for (const { effect, start, still } of this.#scheduled) {
      if (now >= start || effect.waits)
        effect.draw(painter, Math.max(0, now - start) / effect.length, still);
      painter.ctx.globalAlpha = 1;
    }
    return this.#scheduled.length > 0;
  }
}

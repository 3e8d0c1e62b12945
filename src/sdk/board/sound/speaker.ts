// Plays sounds. This module and the recipes load on demand, so other modules import only its types.

import { arrange } from "./arrange.ts";
import type { Cue, SoundFile } from "./cues.ts";
import { RECIPES, type Sound } from "./recipes.ts";
import { synthesise } from "./synthesiser.ts";

/** A sound starts again only after this many milliseconds. */
const SHORTEST_REPEAT = 90;
/** A cue that is due within this many milliseconds still plays when its transition is replaced. */
const GRACE = 200;
/** A cue that is more than this many milliseconds overdue is left out. */
const LATEST = 1000;
/** Each time a sound plays, its pitch is off by up to this many cents. */
const DETUNING = { usual: 10, frequent: 70 };

const buffers = new Map<Sound | SoundFile, Promise<AudioBuffer>>();

function isFile(sound: Sound | SoundFile): sound is SoundFile {
  return sound.startsWith("/");
}

async function decode(context: BaseAudioContext, file: SoundFile): Promise<AudioBuffer> {
  return context.decodeAudioData(await (await fetch(file)).arrayBuffer());
}

export class Speaker {
  readonly #limiter: DynamicsCompressorNode;
  readonly #lastStarts = new Map<Sound | SoundFile, number>();

  constructor(context: BaseAudioContext) {
    this.#limiter = new DynamicsCompressorNode(context, {
      threshold: -12,
      knee: 3,
      ratio: 20,
      attack: 0.001,
      release: 0.12,
    });
    // A compressor makes everything louder, and this gain restores the headroom.
    this.#limiter.connect(new GainNode(context, { gain: 0.7 })).connect(context.destination);
  }

  /** Starts a sound now, slightly varied, unless it has only just been started. */
  async play(sound: Sound | SoundFile): Promise<void> {
    const now = performance.now();
    if (now - (this.#lastStarts.get(sound) ?? -Infinity) < SHORTEST_REPEAT) return;
    this.#lastStarts.set(sound, now);
    const { context } = this.#limiter;
    const rendering =
      buffers.get(sound) ?? (isFile(sound) ? decode(context, sound) : synthesise(sound));
    buffers.set(sound, rendering);
    const isFrequent = !isFile(sound) && RECIPES[sound].frequent;
    const detune = DETUNING[isFrequent ? "frequent" : "usual"] * (2 * Math.random() - 1);
    // A file that could not be fetched is tried again the next time.
    const buffer = await rendering.catch(() => void buffers.delete(sound));
    if (!buffer) return;
    const source = new AudioBufferSourceNode(context, { buffer, detune });
    source
      .connect(new GainNode(context, { gain: 1 - 0.15 * Math.random() }))
      .connect(this.#limiter);
    source.start();
  }

  /** Silences the speaker for good. */
  disconnect(): void {
    this.#limiter.disconnect();
  }
}

/**
 * Calls `play` when each cue is due, counting from `startedAt` on the clock of `performance.now()`. It
 * returns a function that cancels the rest.
 */
export function schedule(
  cues: Cue[],
  startedAt: number,
  pace: number,
  play: (sound: Sound) => void,
): () => void {
  const timers = arrange(cues, pace).flatMap(([delay, sound]) => {
    const due = startedAt + delay;
    const wait = due - performance.now();
    return wait < -LATEST ? [] : { due, timer: setTimeout(play, wait, sound) };
  });
  return () => {
    for (const { due, timer } of timers) if (due > performance.now() + GRACE) clearTimeout(timer);
  };
}

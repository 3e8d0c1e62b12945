// Turns a recipe into samples.

import type { Voice } from "./instruments.ts";
import { RECIPES, type Sound } from "./recipes.ts";

const SAMPLE_RATE = 44_100;
/** Frequencies above this many hertz are damped, because they sound harsh on a small speaker. */
const HIGHEST = 3800;
/** A sound's loudness is the root mean square of its loudest tenth of a second. */
const LOUDNESS = { usual: 0.1, frequent: 0.055 };
const WINDOW = SAMPLE_RATE / 10;
/** A voice dies away to this share of its gain, and then fades to nothing in `RELEASE` seconds. */
const FAINT = 0.01;
const RELEASE = 0.015;

function noiseOf(length: number): AudioBuffer {
  const buffer = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
  // The noise is seeded, so that a sound is the same on every visit.
  let state = 1;
  const next = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2 ** 30 - 1;
  };
  buffer.copyToChannel(Float32Array.from({ length }, next), 0);
  return buffer;
}

function addVoice(voice: Voice, noise: AudioBuffer, output: AudioNode): void {
  const { context } = output;
  const { start, attack, length, from, to, gain } = voice;
  const end = start + length;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attack)
    .exponentialRampToValueAtTime(gain * FAINT, end)
    .linearRampToValueAtTime(0, end + RELEASE);
  let pitched: OscillatorNode | BiquadFilterNode;
  if (voice.source === "sine") {
    pitched = new OscillatorNode(context, { frequency: from });
    pitched.start(start);
    pitched.stop(end + RELEASE);
  } else {
    pitched = new BiquadFilterNode(context, { type: "bandpass", frequency: from, Q: 1.6 });
    const source = new AudioBufferSourceNode(context, { buffer: noise });
    source.connect(pitched);
    source.start(start, start, length + RELEASE);
  }
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  pitched.connect(envelope).connect(output);
}

function loudnessOf(samples: Float32Array): number {
  let energy = 0;
  let most = 0;
  samples.forEach((sample, index) => {
    energy += sample ** 2 - (index < WINDOW ? 0 : (samples[index - WINDOW] ?? 0) ** 2);
    most = Math.max(most, energy);
  });
  return Math.sqrt(most / WINDOW);
}

/** Renders a sound and evens out its loudness, so that a recipe needs no volume of its own. */
export async function synthesise(sound: Sound): Promise<AudioBuffer> {
  const { voices, frequent } = RECIPES[sound];
  const seconds = Math.max(...voices.map(({ start, length }) => start + length)) + 2 * RELEASE;
  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const filter = new BiquadFilterNode(context, { frequency: HIGHEST, Q: -3 });
  filter.connect(context.destination);
  const noise = noiseOf(context.length);
  for (const voice of voices) addVoice(voice, noise, filter);
  const buffer = await context.startRendering();
  const samples = buffer.getChannelData(0);
  const gain = LOUDNESS[frequent ? "frequent" : "usual"] / loudnessOf(samples);
  samples.set(samples.map((sample) => sample * gain));
  return buffer;
}

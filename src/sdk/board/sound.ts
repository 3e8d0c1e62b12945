/** Each sound has a waveform, the seconds per note, and its notes in hertz. */
const SOUNDS = {
  step: ["triangle", 0.05, [330, 392]],
  hit: ["sawtooth", 0.05, [180, 110]],
  boom: ["sawtooth", 0.1, [110, 70, 45]],
  gain: ["sine", 0.07, [784, 1047]],
  build: ["square", 0.06, [262, 330, 392]],
  alert: ["square", 0.12, [660, 494, 660]],
  turn: ["sine", 0.12, [523, 784]],
  win: ["triangle", 0.14, [523, 659, 784, 1047]],
  lose: ["triangle", 0.2, [392, 330, 262]],
} as const;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

export function resumeAudio(): AudioContext {
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
  return audio;
}

export function synthesise(sound: Sound): void {
  const audio = resumeAudio();
  const [type, length, notes] = SOUNDS[sound];
  const start = audio.currentTime;
  const end = start + length * (notes.length + 1);
  const tone = new OscillatorNode(audio, { type });
  const volume = new GainNode(audio);
  for (const [index, note] of notes.entries())
    tone.frequency.setValueAtTime(note, start + index * length);
  volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.005, end);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}

// Describes the instruments that sounds are made of. A note is a step of the C major pentatonic scale,
// so that sounds which overlap stay in harmony. Note 0 is middle C, and note 5 is an octave above it.

/** A voice is a sine wave, or a band of noise, that swells and dies away. Times are in seconds. */
export interface Voice {
  source: "sine" | "noise";
  start: number;
  attack: number;
  length: number;
  /** The pitch glides between these frequencies, in hertz. */
  from: number;
  to: number;
  gain: number;
}

export type Instrument = (note: number, start?: number) => Voice[];

const SEMITONES = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;
const SOFT_ATTACK = 0.005;

function hertz(note: number): number {
  const octave = Math.floor(note / SEMITONES.length);
  const semitones = SEMITONES[note - octave * SEMITONES.length] ?? 0;
  return MIDDLE_C * 2 ** (octave + semitones / 12);
}

/** Each overtone has a multiple of the note's frequency, a gain, and a length in seconds. */
function struck(...overtones: [ratio: number, gain: number, length: number][]): Instrument {
  return (note, start = 0) =>
    overtones.map(([ratio, gain, length]) => {
      const pitch = hertz(note) * ratio;
      return { source: "sine", start, attack: SOFT_ATTACK, length, from: pitch, to: pitch, gain };
    });
}

export const block = struck([1, 1, 0.11], [1.58, 0.4, 0.06], [2.7, 0.25, 0.04]);
export const marimba = struck([1, 1, 0.42], [4, 0.2, 0.12]);
export const bell = struck([1, 0.7, 0.8], [2, 0.22, 0.5], [2.76, 0.08, 0.25]);
export const pluck = struck([1, 0.8, 0.28], [2, 0.5, 0.2], [3, 0.3, 0.14], [4, 0.12, 0.08]);
export const gong = struck([1, 0.7, 1.1], [2, 0.6, 0.9], [3.01, 0.35, 0.7], [4.2, 0.12, 0.4]);

export function horn(note: number, start = 0): Voice[] {
  const overtones = struck([1, 0.8, 0.55], [2, 0.6, 0.5], [3, 0.3, 0.45], [4, 0.1, 0.4]);
  return overtones(note, start).map((voice) => ({ ...voice, attack: 0.07 }));
}

/** Glides from one note to another, like a slide whistle. */
export function slide(from: number, to: number, length: number, start = 0): Voice[] {
  const attack = length / 4;
  return [{ source: "sine", start, attack, length, from: hertz(from), to: hertz(to), gain: 0.7 }];
}

/** A band of noise that glides from one note to another. */
export function whoosh(from: number, to: number, length: number, start = 0): Voice[] {
  const attack = length / 2.5;
  return [{ source: "noise", start, attack, length, from: hertz(from), to: hertz(to), gain: 2.2 }];
}

/** A burst of noise that falls in pitch. */
export function crunch(note: number, start = 0, length = 0.1): Voice[] {
  return whoosh(note, note - 4, length, start).map((voice) => ({ ...voice, attack: SOFT_ATTACK }));
}

/** A small drum. Its noise makes it audible on a phone, whose speaker plays no low notes. */
export function drum(note: number, start = 0): Voice[] {
  const skin = slide(note + 2, note - 2, 0.24, start);
  return [
    ...skin.map((voice) => ({ ...voice, attack: SOFT_ATTACK, gain: 1 })),
    ...crunch(note + 7, start),
  ];
}

/** Wooden blocks that tumble down, more and more quietly. */
export function rubble(note: number, count: number, start = 0): Voice[] {
  return Array.from({ length: count }, (_, index) => {
    const time = start + index * 0.06 + (index % 3) * 0.013;
    const piece = [...block(note + ((index * 3) % 5) - index, time), ...crunch(note + 3, time)];
    return piece.map((voice) => ({ ...voice, gain: voice.gain * 0.7 * 0.8 ** index }));
  }).flat();
}

/** A match that scratches along its box and flares. */
export function matchStrike(start = 0): Voice[] {
  return [
    ...crunch(15, start, 0.06),
    ...whoosh(13, 15, 0.11, start),
    ...whoosh(11, 5, 0.3, start + 0.08),
  ];
}

/** Plays notes one after another, `gap` seconds apart. */
export function tune(instrument: Instrument, notes: number[], gap: number, start = 0): Voice[] {
  return notes.flatMap((note, index) => instrument(note, start + index * gap));
}

import type { Sound } from "./recipes.ts";

export type { Sound };

/** This is what importing a sound file gives: its address. */
export type SoundFile = `/${string}`;

/** The sound plays this many milliseconds into a transition that is shown at normal speed. */
export type Cue = readonly [delay: number, sound: Sound];

/**
 * Returns the cues of events that are shown one after another. `cuesOf` counts from the start of its
 * event.
 */
export function cuesInSequence<Event>(
  events: Event[],
  durationOf: (event: Event) => number,
  cuesOf: (event: Event) => Cue[],
): Cue[] {
  let end = 0;
  return events.flatMap((event) => {
    const start = end;
    end += durationOf(event);
    return cuesOf(event).map(([delay, sound]): Cue => [start + delay, sound]);
  });
}

/** Returns the cues of events that are all shown at once, as in a tick. Null is silent. */
export function cuesAtOnce<Event>(events: Event[], soundOf: (event: Event) => Sound | null): Cue[] {
  return events.flatMap((event) => soundOf(event) ?? []).map((sound) => [0, sound]);
}

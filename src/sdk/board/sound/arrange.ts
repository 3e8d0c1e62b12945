import type { Cue, Sound } from "./cues.ts";
import { RECIPES } from "./recipes.ts";

/** Time is divided into slots of this many milliseconds, each of which holds a few different sounds. */
const SLOT = 150;
const SOUNDS_PER_SLOT = 3;

/**
 * Scales the cues' delays by `pace`, and thins them out so that each can be heard. A crowded slot
 * keeps its warnings and its last sounds, because an outcome such as a realm's fall follows the events that caused it.
 */
export function arrange(cues: Cue[], pace: number): Cue[] {
  const slots = new Map<number, Map<Sound, number>>();
  for (const [delay, sound] of [...cues].sort(([a], [b]) => a - b)) {
    const index = Math.floor((delay * pace) / SLOT);
    const slot = slots.get(index) ?? new Map<Sound, number>();
    if (!slot.has(sound)) slot.set(sound, delay * pace);
    slots.set(index, slot);
  }
  let free = 0;
  return [...slots.values()]
    .flatMap((slot) =>
      [...slot].filter(
        ([sound], index) => RECIPES[sound].warns || index >= slot.size - SOUNDS_PER_SLOT,
      ),
    )
    .map(([sound, delay]) => {
      const start = Math.max(delay, free);
      free = start + SLOT / SOUNDS_PER_SLOT;
      return [start, sound];
    });
}

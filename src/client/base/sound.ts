// Sound is off until the user turns it on. The device stores that choice.

import { signal } from "@preact/signals";
import { resumeAudio, type Sound, synthesise } from "../../sdk/board/sound.ts";
import { readEntry, writeEntry } from "./storage/entries.ts";

export const soundOn = signal(readEntry<boolean>("sound") ?? false);

export function play(sound: Sound): void {
  if (soundOn.peek()) synthesise(sound);
}

export function setSound(on: boolean): void {
  soundOn.value = on;
  writeEntry("sound", on);
  play("gain");
}

/**
 * Resumes audio on every tap. An iPhone is silent until audio is started within a tap, and again after
 * each interruption.
 */
export function unlockSound(): void {
  for (const type of ["pointerup", "touchend", "keydown"])
    addEventListener(type, () => soundOn.peek() && resumeAudio());
}

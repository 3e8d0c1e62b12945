// Decides whether sound plays. It plays only while its switch is shown and on, and its code is fetched
// only then. Web Audio obeys an iPhone's mute switch, which an audio element would not.

import { computed, effect, signal } from "@preact/signals";
import type { Cue, Sound, SoundFile } from "../../sdk/board/sound/cues.ts";
import type { Speaker, schedule } from "../../sdk/board/sound/speaker.ts";
import { path } from "./navigation.ts";
import { readEntry, readTabEntry, writeEntry, writeTabEntry } from "./storage/entries.ts";
import { isClassMatch } from "./storage/match-keys.ts";

const VIBRATION_MS = 120;

const onOutsideClass = signal(readEntry<boolean>("sound") ?? true);
/** A choice in a class lasts only as long as the tab, so that the next lesson starts in silence. */
const onInClass = signal(readTabEntry("classSound") === "true");
const inClass = computed(() => {
  const [, section = "", id = ""] = path.value.split("/");
  return section.toLowerCase() === "c" || (section === "m" && isClassMatch(id));
});
export const soundOn = computed(() => (inClass.value ? onInClass : onOutsideClass).value);
export const switchesShown = signal(0);
const audible = computed(() => soundOn.value && switchesShown.value > 0);

let context: AudioContext | undefined;
let speaker: Speaker | undefined;
let scheduleCues: typeof schedule | undefined;

/** Browsers refuse audio and vibration before the first tap or key, and log the attempt. */
function wasTapped(): boolean {
  return navigator.userActivation?.hasBeenActive ?? true;
}

/** Resolves once sound can play. If audio is refused or the download fails, the next tap tries again. */
async function start(): Promise<void> {
  if (!audible.peek()) return;
  try {
    if (wasTapped()) context ??= new AudioContext();
    const [loaded] = await Promise.all([
      import("../../sdk/board/sound/speaker.ts"),
      context?.resume(),
    ]);
    scheduleCues = loaded.schedule;
    if (context && audible.peek()) speaker ??= new loaded.Speaker(context);
  } catch {}
}

function stop(): void {
  speaker?.disconnect();
  speaker = undefined;
  void context?.suspend();
}

/** A sound that cannot play now is dropped, so that none pile up until the first tap. */
export function playSound(sound: Sound | SoundFile): void {
  if (context?.state === "running" && (!document.hidden || sound === "turn"))
    void speaker?.play(sound);
}

/** `pace` scales the cues' delays. The result cancels the cues that are still to come. */
export function playCues(cues: Cue[], startedAt: number, pace: number): (() => void) | undefined {
  return scheduleCues?.(cues, startedAt, pace, playSound);
}

export function vibrate(): void {
  if (wasTapped()) navigator.vibrate?.(VIBRATION_MS);
}

export function setSound(on: boolean): void {
  if (inClass.peek()) {
    onInClass.value = on;
    writeTabEntry("classSound", String(on));
  } else {
    onOutsideClass.value = on;
    writeEntry("sound", on);
  }
  void start().then(() => playSound("switchOn"));
}

/**
 * Runs audio while it is audible. An iPhone is silent until audio is started within a tap, and again
 * after each interruption.
 */
export function manageSound(): void {
  effect(() => (audible.value ? void start() : stop()));
  for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, start);
}

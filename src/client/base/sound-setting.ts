// The device stores whether sound is on.
import { play, soundOn } from "../../sdk/board/sound.ts";
import { readEntry, writeEntry } from "./storage/entries.ts";

export function restoreSound(): void {
  soundOn.value = readEntry<boolean>("sound") ?? false;
}

export function setSound(on: boolean): void {
  soundOn.value = on;
  writeEntry("sound", on);
  play("gain");
}

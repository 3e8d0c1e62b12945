import { type Cue, cuesAtOnce, type Sound } from "../../../sdk/board/sound/cues.ts";
import type { Event } from "../rules/types.ts";
import { kindOf } from "../rules/units.ts";
import type { Props } from "./types.ts";

const SOUNDS = {
  thwarted: "thwarted",
  attacked: "alarm",
  wave: "wave",
  fell: "fall",
  researched: "build",
} satisfies Partial<Record<Event["type"], Sound>>;

export function sounds({ transition, level }: Props): Cue[] {
  return cuesAtOnce(transition.events, (event) => {
    switch (event.type) {
      case "made":
        return kindOf(level, event).speed > 0 ? "recruit" : "build";
      case "destroyed":
        return kindOf(level, event).speed > 0 ? "death" : "raze";
      default:
        return SOUNDS[event.type];
    }
  });
}

import { type Cue, cuesAtOnce, type Sound } from "../../../sdk/board/sound/cues.ts";
import type { Event } from "../rules/types.ts";
import type { Props } from "./types.ts";

const SOUNDS: Record<Event["type"], Sound> = {
  fed: "eat",
  bit: "bite",
  eaten: "eaten",
  starved: "starve",
  fell: "death",
};

export function sounds({ transition }: Props): Cue[] {
  return cuesAtOnce(transition.events, ({ type }) => SOUNDS[type]);
}

// Says which sounds each event of a transition plays, and when.
import { type Cue, cuesInSequence } from "../../../sdk/board/sound/cues.ts";
import type { Event } from "../rules/types.ts";
import { durationOf } from "./timeline.ts";
import type { Props } from "./types.ts";

/** A walking worm sounds once in this many milliseconds. */
const CRAWL = 240;

function cuesOf(event: Event): Cue[] {
  const length = durationOf(event);
  const landing: Cue = [length, "land"];
  switch (event.type) {
    case "turn":
      return [[0, "ready"]];
    case "turned":
      return [[0, "swivel"]];
    case "walked":
      return Array.from({ length: Math.ceil(length / CRAWL) }, (_, step) => [
        step * CRAWL,
        "crawl",
      ]);
    case "jumped":
      return [[0, "jump"], landing];
    case "fell":
      return [[0, "drop"], landing];
    case "fired":
      return [[0, "shot"]];
    case "hp":
      return [[0, event.change < 0 ? "blow" : "heal"]];
    case "ate":
      return [[0, event.poisoned ? "poison" : "eat"]];
    case "died":
      return [[0, event.cause === "burst" ? "explosion" : "death"]];
    case "spell":
      return [[0, "spell"]];
  }
}

export function cuesOfEvents(events: Event[]): Cue[] {
  return cuesInSequence(events, durationOf, cuesOf);
}

export function sounds({ transition }: Props): Cue[] {
  return cuesOfEvents(transition.events);
}

// Says which sounds each event of a transition plays, and when.

import { HOP, IMPACT } from "../../../sdk/board/animation/motions.ts";
import type { Cue, Sound } from "../../../sdk/board/sound/cues.ts";
import type { Event, View } from "../rules/types.ts";
import { durationOf, eachEvent, isShot } from "./animation/timeline.ts";
import type { Props } from "./types.ts";

/** A unit starts to tip over this many milliseconds after the blow that kills it. */
const TOPPLE = 120;

const SOUNDS = {
  captured: "capture",
  founded: "found",
  upgraded: "grow",
  built: "build",
  razed: "raze",
  collected: "collect",
  bounty: "bounty",
  thwarted: "thwarted",
  researched: "research",
  warned: "wave",
  fell: "fall",
  promoted: "grow",
  discovered: "spell",
  cleared: "raze",
  paved: "build",
  lured: "alarm",
} satisfies Partial<Record<Event["type"], Sound>>;

function hitCues(view: View, hit: Extract<Event, { type: "hit" }>): Cue[] {
  const cues: Cue[] = isShot(view, hit)
    ? [
        [0, "arrow"],
        [IMPACT, "pierce"],
      ]
    : [[IMPACT, "blow"]];
  if (hit.target === "unit" && hit.hp <= 0) cues.push([IMPACT + TOPPLE, "death"]);
  return cues;
}

/** `view` is the map just before the event. */
function cuesOf(view: View, event: Event): Cue[] {
  switch (event.type) {
    case "moved":
      return event.path.flatMap((cell, step): Cue[] =>
        step > 0 && cell !== null ? [[step * HOP, "hop"]] : [],
      );
    case "hit":
      return hitCues(view, event);
    case "appeared":
      return [event.unit.owner === null ? [durationOf(event), "monster"] : [0, "recruit"]];
    case "healed":
      return [[0, event.target === "unit" ? "heal" : "repair"]];
    case "turn":
      return [];
    default:
      return [[0, SOUNDS[event.type]]];
  }
}

export function sounds({ transition }: Props): Cue[] {
  const cues: Cue[] = [];
  eachEvent(transition, (event, start, view) => {
    for (const [delay, sound] of cuesOf(view, event)) cues.push([start + delay, sound]);
  });
  return cues;
}

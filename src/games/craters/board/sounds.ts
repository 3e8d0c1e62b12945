// Says which sounds each event of a transition plays, and when.
import type { Cue, Sound } from "../../../sdk/board/sound/cues.ts";
import { STEP_MS } from "../rules/figures.ts";
import type { Event, Weapon } from "../rules/types.ts";
import { scheduleOf } from "./animation/schedule.ts";
import type { Props } from "./types.ts";

/** A walking worm sounds once in this many milliseconds. */
const CRAWL = 260;
/** A smaller blast than this makes the shorter sound. */
const LOUD_RADIUS = 24;

const FIRING: Record<Weapon, Sound> = {
  bazooka: "shot",
  grenade: "toss",
  shotgun: "shotgun",
  bat: "blow",
  cluster: "toss",
  drill: "shot",
  mine: "hop",
  dynamite: "switchOn",
  airStrike: "launch",
  matchbox: "toss",
  girder: "build",
  teleport: "spell",
};
const PLAIN: Partial<Record<Event["type"], Sound>> = {
  turn: "ready",
  bounced: "land",
  triggered: "beep",
  splash: "splash",
  hurt: "ouch",
  died: "death",
  collected: "collect",
  flooded: "wave",
};

function soundOf(event: Event): Sound | undefined {
  if (event.type === "fired") return FIRING[event.weapon];
  if (event.type === "blast") return event.radius < LOUD_RADIUS ? "burst" : "explosion";
  if (event.type === "added") return event.item.kind === "crate" ? "drop" : undefined;
  if (event.type === "moved") return event.how === "jump" ? "jump" : undefined;
  return PLAIN[event.type];
}

export function sounds({ transition }: Props): Cue[] {
  return scheduleOf(transition.events).entries.flatMap(({ event, start }): Cue[] => {
    if (event.type === "moved" && event.how === "walk") {
      const length = Math.ceil((event.steps * STEP_MS) / CRAWL);
      return Array.from({ length }, (_, index) => [start + index * CRAWL, "crawl"]);
    }
    const sound = soundOf(event);
    return sound ? [[start, sound]] : [];
  });
}

import { type Cue, cuesAtOnce, type Sound } from "../../../sdk/board/sound/cues.ts";
import type { Event } from "../rules/types.ts";
import { lostMyArmy, threatensMe } from "./describe.ts";
import type { Props } from "./types.ts";

const SOUNDS: Record<Event["type"], Sound> = {
  founded: "found",
  intercepted: "laser",
  invented: "research",
  produced: "produce",
  advanced: "epoch",
  built: "build",
  destroyed: "raze",
  repaired: "repair",
  marched: "march",
  launched: "launch",
  fought: "clash",
  nuked: "explosion",
  fell: "fall",
};

/** A player hears these events whoever they concern, and the rest only if they are their own. */
const HEARD_BY_ALL: Event["type"][] = ["intercepted", "destroyed", "launched", "nuked", "fell"];

function isHeard(event: Event, { seat, transition }: Props): boolean {
  if (seat === null || HEARD_BY_ALL.includes(event.type)) return true;
  if (event.type !== "fought") return "seat" in event && event.seat === seat;
  return (
    Boolean(event.losses[seat]) || transition.view.sectors[event.sector]?.tower?.owner === seat
  );
}

export function sounds(props: Props): Cue[] {
  return cuesAtOnce(props.transition.events, (event) => {
    if (threatensMe(event, props)) return "alarm";
    if (lostMyArmy(event, props)) return "thwarted";
    return isHeard(event, props) ? SOUNDS[event.type] : null;
  });
}

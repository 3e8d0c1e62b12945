// Describes events in words, for screen readers.
import type { Event } from "../rules/types.ts";
import type { Props } from "./types.ts";

export function narrate(event: Event, { transition: { before }, say }: Props): string | null {
  const name = ("worm" in event && before.worms[event.worm]?.name) || "";
  switch (event.type) {
    case "turn":
      return say("event.turn", { name });
    case "fired":
      return say("event.fired", { name, weapon: { key: `weapon.${event.weapon}` } });
    case "hurt":
      return say("event.hurt", { name, damage: event.damage, hp: event.hp });
    case "died":
      return say(event.cause === "water" ? "event.drowned" : "event.died", { name });
    case "collected":
      return event.holds === "health"
        ? say("event.healed", { name, hp: event.hp })
        : say("event.collected", { name, weapon: { key: `weapon.${event.holds}` } });
    case "added":
      return event.item.kind === "crate" ? say("event.crate") : null;
    case "flooded":
      return say("event.flooded");
    default:
      return null;
  }
}

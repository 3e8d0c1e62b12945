// Describes events and shots in words.

import { lyingProjectileAt } from "../rules/actions/refusals.ts";
import type { Event, View } from "../rules/types.ts";
import type { Forecast } from "./forecast.ts";
import type { Props, Say } from "./types.ts";

/** Says whether firing could hurt the worm's own team. */
export function isRisky(view: View, { aimed, shots }: Forecast): boolean {
  const hitsFriend = shots.some(({ hit }) => hit.some(({ seat }) => seat === aimed.seat));
  return hitsFriend || lyingProjectileAt(view, aimed) !== undefined;
}

export function fireNote(view: View, forecast: Forecast, say: Say): string {
  const { aimed, shots } = forecast;
  if (lyingProjectileAt(view, aimed)) return say("board.fire.dud");
  if (isRisky(view, forecast)) return say("board.fire.friend");
  const [first, second] = shots.filter(({ hit }) => hit.length > 0);
  if (!first) return say("board.fire.misses");
  return second
    ? say("board.fire.both")
    : say("board.fire.one", { weapon: { key: `weapon.${first.weapon}` } });
}

export function narrate(event: Event, { transition: { before, view }, say }: Props): string | null {
  if (event.type === "spell") return say(`spell.${event.spell}`);
  const name = (before.worms[event.worm] ?? view.worms[event.worm])?.name ?? "";
  switch (event.type) {
    case "turned":
      return null;
    case "fired":
      return say("event.fired", { name, weapon: { key: `weapon.${event.projectile.weapon}` } });
    case "hp": {
      const params = { name, change: Math.abs(event.change), hp: event.hp };
      return say(event.change > 0 ? "event.gained" : "event.lost", params);
    }
    case "ate":
      return say(event.poisoned ? "event.shrank" : "event.grew", { name });
    default:
      return say(`event.${event.type}`, { name });
  }
}

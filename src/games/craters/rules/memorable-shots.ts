// Keeps each seat's last shot for its trail, and the match's best shot for the end screen.
import { at, clone } from "../../../sdk/game/json.ts";
import type { BestShot, Command, Event, State } from "./types.ts";
import { aimOf, HANDLING } from "./weapons/kinds.ts";
import { activeWorm, turnOf } from "./world.ts";

/** In choosing the best shot, a knockout counts for this much damage. */
const KNOCKOUT_WORTH = 30;

function worthOf({ damage, knockouts }: Pick<BestShot, "damage" | "knockouts">): number {
  return damage + KNOCKOUT_WORTH * knockouts;
}

/** Call this before a command is carried out, and then call its result with the command's events. */
export function watchShot(state: State, command: Command): (events: Event[]) => void {
  const { seat, worm } = turnOf(state);
  const { worms, items, changes, water, wind, round } = state;
  const before = { ...clone({ worms, items }), changes: Object.keys(changes).length, water, wind };
  const { record } = at(state.teams, seat);
  const earlier = { ...record };
  const aim = command.type === "fire" ? aimOf(activeWorm(state), command) : null;

  return (events) => {
    const flight = events.find((event) => event.type === "moved");
    if (aim && flight && HANDLING[aim.weapon].shell) {
      const { weapon, angle, power, fuse } = aim;
      at(state.seats, seat).lastShot = { worm, weapon, angle, power, fuse, path: [...flight.path] };
    }
    const damage = record.damage - earlier.damage;
    const knockouts = record.knockouts - earlier.knockouts;
    if (worthOf({ damage, knockouts }) > (state.bestShot ? worthOf(state.bestShot) : 0))
      state.bestShot = { seat, round, damage, knockouts, before, events: clone(events) };
  };
}

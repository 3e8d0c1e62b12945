import type { Game, Viewer } from "./contract.ts";

export const SPECTATOR: Viewer = { seat: null, omniscient: false, owner: false };
export const ALL_SEEING: Viewer = { seat: null, omniscient: true, owner: false };

export function seated(seat: number): Viewer {
  return { seat, omniscient: false, owner: true };
}

export function eventsFor(
  game: Game,
  events: readonly unknown[],
  viewer: Viewer,
  state: unknown,
): unknown[] {
  return events
    .map((event) => game.viewEvent(event, viewer, state))
    .filter((seen) => seen !== null);
}

import type { Viewer } from "../../../sdk/game/contract.ts";
import { entries } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { areFoes } from "./military/forces.ts";
import type { Event, State, View } from "./types.ts";

function seesInside(state: State, { seat, omniscient }: Viewer, owner: number): boolean {
  if (omniscient) return true;
  return seat !== null && at(state.seats, seat).fell === null && !areFoes(state, seat, owner);
}

export function view(state: State, viewer: Viewer): View {
  const { step, options, phase, seats, missiles, nextId } = state;
  const sectors = state.sectors.map(({ tower, armies, site, closed }) => ({
    tower: tower && {
      owner: tower.owner,
      epoch: tower.epoch,
      buildings: tower.buildings,
      inside: seesInside(state, viewer, tower.owner) ? tower.inside : null,
    },
    armies,
    site,
    closed,
  }));
  const marches = Object.fromEntries(
    entries(state.marches).map(([id, march]) => {
      const { goal: _, ...leg } = march;
      return [id, seesInside(state, viewer, march.seat) ? march : leg];
    }),
  );
  const history = viewer.omniscient ? state.history : {};
  return {
    seat: viewer.seat,
    step,
    options,
    phase,
    seats,
    sectors,
    marches,
    missiles,
    nextId,
    history,
  };
}

export function viewEvent(event: Event, viewer: Viewer, state: State): Event | null {
  const secret = event.type === "invented" || event.type === "produced";
  return secret && !seesInside(state, viewer, event.seat) ? null : event;
}

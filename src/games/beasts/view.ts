import type { Viewer } from "../../engine/game.ts";
import { at } from "../../engine/json.ts";
import { DELAY } from "./figures.ts";
import type { Arena, Event, Level, OwnBeast, State, View } from "./types.ts";
import { arenaOf, isAlive, letterOf, sightOf } from "./world.ts";

function ownBeast(state: State, seat: number, { size }: Level): OwnBeast {
  const beast = at(state.beasts, seat);
  const { energy, coolDown, hiding, answer, last } = beast;
  const sight = isAlive(beast) ? sightOf(state, seat, size) : null;
  return { letter: letterOf(seat), energy, sight, coolDown, hiding, answer, last };
}

function authorOf(state: State, seat: number): View["author"] {
  const { program, printed, note } = at(state.authors, seat);
  return { program: program?.source ?? null, printed, note };
}

function byRound({ arenas }: State, text: (arena: Arena) => string): Record<number, string> {
  return Object.fromEntries(Object.values(arenas).map((arena) => [arena.round, text(arena)]));
}

export function view(state: State, { seat, omniscient, owner }: Viewer, level: Level): View {
  const round = state.played + 1;
  return {
    round,
    over: state.ended !== null,
    beast: seat === null ? null : ownBeast(state, seat, level),
    author: seat !== null && owner ? authorOf(state, seat) : null,
    arena: omniscient ? arenaOf(state) : (state.arenas[round - DELAY] ?? null),
    chart: omniscient
      ? { ...state.chart, ...byRound(state, ({ energies }) => energies.join()) }
      : state.chart,
    worlds: omniscient && seat !== null ? byRound(state, ({ world }) => world) : null,
  };
}

export function viewEvent(event: Event, { seat, omniscient }: Viewer): Event | null {
  const isTold = event.type === "fell" ? event.live === omniscient : event.seat === seat;
  return isTold ? event : null;
}

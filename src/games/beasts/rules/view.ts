import type { Viewer } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { NO_PROGRAMS, type Output, type SeatPrograms } from "../../../sdk/game/programs.ts";
import { BEAST } from "./programs/environment.ts";
import type { Arena, Event, Level, OwnBeast, State, View } from "./types.ts";
import { arenaOf, isAlive, letterOf, sightOf } from "./world.ts";

function ownBeast(state: State, seat: number, { size }: Level): OwnBeast {
  const beast = at(state.beasts, seat);
  const { energy, coolDown, hiding, answer, last } = beast;
  const sight = isAlive(beast) ? sightOf(state, seat, size) : null;
  return { letter: letterOf(seat), energy, sight, coolDown, hiding, answer, last };
}

/** Outputs never change, so each is turned into text once. */
const texts = new WeakMap<Output, string>();

function authorOf({ byPiece, journal }: SeatPrograms): View["author"] {
  const printed: Record<number, string> = {};
  for (const output of Object.values(journal.outputs)) {
    const text = texts.get(output) ?? output.values.map(String).join("\n");
    texts.set(output, text);
    printed[output.round] = output.round in printed ? `${printed[output.round]}\n${text}` : text;
  }
  const note = Object.values(journal.notes).at(-1) ?? null;
  return { program: byPiece[BEAST]?.source ?? null, printed, note };
}

type AllRounds = Pick<View, "chart" | "worlds">;

/** The key is the latest arena. At the end all 52 seats are shown the same, so it is built once. */
const allRoundsCache = new WeakMap<Arena, AllRounds>();

/** Returns the chart and the worlds, including the rounds that are not public yet. */
function withAllRounds({ arenas, chart }: State, latest: Arena): AllRounds {
  const byRound = (text: (arena: Arena) => string): Record<number, string> =>
    Object.fromEntries(Object.values(arenas).map((arena) => [arena.round, text(arena)]));
  const all = allRoundsCache.get(latest) ?? {
    chart: { ...chart, ...byRound(({ energies }) => energies.join()) },
    worlds: byRound(({ world }) => world),
  };
  allRoundsCache.set(latest, all);
  return all;
}

function omniscientPart(
  state: State,
  seat: number | null,
): Pick<View, "arena" | "chart" | "worlds"> {
  const latest = state.arenas[state.played] ?? arenaOf(state);
  const { chart, worlds } = withAllRounds(state, latest);
  const resignedSince = state.beasts.some(({ diedIn }) => diedIn === state.played + 1);
  return {
    arena: resignedSince ? arenaOf(state) : latest,
    chart,
    worlds: seat === null ? null : worlds,
  };
}

export function view(state: State, viewer: Viewer, level: Level): View {
  const { seat, omniscient, owner, programs = NO_PROGRAMS } = viewer;
  const round = state.played + 1;
  const { arena, chart, worlds } = omniscient
    ? omniscientPart(state, seat)
    : {
        arena: state.arenas[round - level.figures.delay] ?? null,
        chart: state.chart,
        worlds: null,
      };
  return {
    round,
    over: state.ended !== null,
    beast: seat === null ? null : ownBeast(state, seat, level),
    author: seat !== null && owner ? authorOf(programs) : null,
    arena,
    chart,
    worlds,
  };
}

export function viewEvent(event: Event, { seat, omniscient }: Viewer): Event | null {
  const isTold = event.type === "fell" ? event.live === omniscient : event.seat === seat;
  return isTold ? event : null;
}

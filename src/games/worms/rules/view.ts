import type { Viewer } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { TAU } from "./figures.ts";
import { refusal } from "./refusals.ts";
import { membersOf } from "./roster.ts";
import { hpByTeam } from "./turns.ts";
import type { Command, Level, State, View } from "./types.ts";

const SAMPLED_HEADINGS = 12;

function ownPart(state: State, seat: number, owner: boolean): View["me"] {
  if (!owner) return { seat, programs: {}, journal: null };
  const { roster, journal } = at(state.teams, seat);
  const programs: Record<number, string> = {};
  for (const { id } of membersOf(roster)) {
    const program = state.programs[id];
    if (program) programs[id] = program.source;
  }
  return { seat, programs, journal };
}

/** Only programs and what they leave behind are secret, and they stay so after the match. */
export function view(state: State, { seat, owner }: Viewer): View {
  const { worms, food, projectiles, round, rounds, history } = state;
  const hp = hpByTeam(state);
  const teams = state.teams.map(({ roster }, team) => ({
    worms: membersOf(roster).map(({ id }) => id),
    hp: at(hp, team),
  }));
  const turn = state.ended ? null : state.turn;
  const me = seat === null ? null : ownPart(state, seat, owner);
  return { worms, food, projectiles, teams, round, rounds, turn, history, me };
}

export function legal(known: View, level: Level): Command[] {
  const { turn, me } = known;
  if (!turn || turn.seat !== me?.seat || turn.worm in me.programs) return [];
  const headings = Array.from({ length: SAMPLED_HEADINGS }, (_, i) => (i * TAU) / SAMPLED_HEADINGS);
  const sample: Command[] = [
    { type: "endTurn" },
    { type: "eat" },
    { type: "wizard" },
    ...[-1, -0.1, 0.1, 1].map((angle) => ({ type: "turn" as const, angle })),
    ...(["move", "jump", "fire"] as const).flatMap((type) => [
      { type },
      ...headings.map((heading) => ({ type, heading })),
    ]),
  ];
  return sample.filter((command) => !refusal(known, level, turn, command));
}

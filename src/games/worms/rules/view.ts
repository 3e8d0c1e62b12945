import type { Viewer } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { type Journal, NO_PROGRAMS } from "../../../sdk/game/programs.ts";
import { refusal } from "./actions/refusals.ts";
import { TAU } from "./figures.ts";
import { membersOf } from "./roster.ts";
import { hpByTeam } from "./turns.ts";
import type { Command, JournalView, Level, State, View } from "./types.ts";

const SAMPLED_HEADINGS = 12;

/** A journal never changes, so each is put into the view's form once. */
const journalViews = new WeakMap<Journal, JournalView>();

function journalView(journal: Journal): JournalView {
  const known = journalViews.get(journal);
  if (known) return known;
  const { outputs, ...rest } = journal;
  const prints = Object.entries(outputs).flatMap(([first, { values, lines, ...origin }]) =>
    values.map((value, index) => [Number(first) + index, { value, line: lines[index], ...origin }]),
  );
  const made = { ...rest, prints: Object.fromEntries(prints) };
  journalViews.set(journal, made);
  return made;
}

function ownPart(state: State, { seat, owner, programs = NO_PROGRAMS }: Viewer): View["me"] {
  if (seat === null) return null;
  if (!owner) return { seat, programs: {}, journal: null };
  const sources = Object.entries(programs.byPiece).flatMap(([worm, { source }]) =>
    worm in state.worms ? [[worm, source]] : [],
  );
  return { seat, programs: Object.fromEntries(sources), journal: journalView(programs.journal) };
}

/** Only programs and their output are secret, and they stay so after the match. */
export function view(state: State, viewer: Viewer): View {
  const { worms, food, projectiles, round, rounds, history } = state;
  const hp = hpByTeam(state);
  const teams = state.teams.map(({ roster }, team) => ({
    worms: membersOf(roster).map(({ id }) => id),
    hp: at(hp, team),
  }));
  const turn = state.ended ? null : state.turn;
  const me = ownPart(state, viewer);
  return { worms, food, projectiles, teams, round, rounds, turn, history, me };
}

export function legal(known: View, level: Level): Command[] {
  const { turn, me } = known;
  if (!turn || turn.seat !== me?.seat || turn.worm in me.programs) return [];
  // A program can ask in the middle of its turn, when its worm has just died.
  if (!(turn.worm in known.worms)) return [];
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

// Makes a whole `Game` from the few rules that a turn-based game with a list of legal commands needs.
import { type ZodType, z } from "zod";
import type { Game, Migration, Viewer } from "./contract.ts";
import { entries } from "./grid.ts";
import { clone } from "./json.ts";
import { ranksBy } from "./order.ts";
import { diff } from "./patch.ts";
import type { Random } from "./random.ts";
import type { Messages } from "./text.ts";

/** A game may replace these sentences with its own. */
const COMMON_MESSAGES = {
  "reason.finished": "The match was played to its end.",
  "reason.resigned": "A player gave up.",
  "refusal.not_legal": "That is not allowed now.",
} as const;

/** This is what happens during play. `phases` makes it from one such set of rules for each phase. */
export interface Moves<State, View, Command, Event = never> {
  /** Returns the seats that must act now. The match is over when there are none. */
  awaiting(state: State): number[];
  /** Returns every command that an awaited seat with this view may send. Any other is refused. */
  legal(view: View): Command[];
  /** Changes the state in place. The events that it returns are shown to everyone. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function without a return statement must fit
  apply(state: State, seat: number, command: Command, random: Random): Event[] | void;
}

export interface Rules<State, View, Command, Event, Options, M extends Messages>
  extends Moves<NoInfer<State>, NoInfer<View>, NoInfer<Command>, NoInfer<Event>> {
  id: string;
  seats: { min: number; max: number };
  messages: M;
  commands: ZodType<Command>;
  /** This must accept `{}`. The set-up form is generated from it. */
  options?: ZodType<Options>;
  /** A game whose `apply` returns events describes them here. */
  eventSchema?: ZodType<Event>;
  viewSchema?: ZodType<NoInfer<View>>;
  setup(match: { seats: number; options: NoInfer<Options>; random: Random }): State;
  /** The highest score wins, and equal scores tie. It is also asked for when a match ends early. */
  scores(state: NoInfer<State>): number[];
  /** Names what a viewer may see. Without it, everyone sees the whole state. */
  view?(state: NoInfer<State>, viewer: Pick<Viewer, "seat" | "omniscient">): View;
  /** Makes up a state that fits the view. A game with a `view` needs this for its search bots. */
  guess?(view: NoInfer<View>, seat: number, random: Random): NoInfer<State>;
  /** A command is refused as stale if this has changed since its sender looked. By default it is `legal`. */
  basis?(view: NoInfer<View>): unknown;
  /** `migrations[n]` turns a state of version n into one of version n + 1. The first version is 1. */
  migrations?: Record<number, (state: never) => object>;
}

/** This is stored in the game's own state. A resignation ends the match. */
interface Progress {
  $progress: { commands: number; resigned: number | null };
}

function started<State>(state: State): State & Progress {
  return { ...state, $progress: { commands: 0, resigned: null } };
}

/** `TypesOf<typeof game>["view"]` is a game's view, and so on for each of `GameTypes`. */
export type TypesOf<G> = G extends Game<infer T> ? T : never;

export interface DefinedTypes<State, View, Command, Event, Options, M> {
  options: Options;
  level: null;
  state: State;
  view: View;
  command: Command;
  event: Event;
  messages: M & typeof COMMON_MESSAGES;
}

function migrationOf(migrate: (state: never) => object): Migration {
  return { state: (old) => ({ ...migrate(old as never), $progress: (old as Progress).$progress }) };
}

export function defineGame<
  State extends object,
  Command,
  const M extends Messages,
  View = State,
  Event = never,
  Options = Record<string, never>,
>(
  rules: Rules<State, View, Command, Event, Options, M>,
): Game<DefinedTypes<State, View, Command, Event, Options, M>> {
  type Stored = State & Progress;
  // Without a `view`, the view and the state are the same type.
  const viewOf = rules.view ?? (({ $progress, ...state }: Stored) => state as View);
  const guess = rules.view ? rules.guess : (view: View) => view as unknown as State;
  const migrations = entries(rules.migrations ?? {});
  const awaiting = (state: Stored): number[] =>
    state.$progress.resigned === null ? rules.awaiting(state) : [];
  const standing = (state: Stored): number[] =>
    ranksBy(
      rules.scores(state).map((score, seat) => [Number(seat !== state.$progress.resigned), score]),
    );
  const game: Game<DefinedTypes<Stored, View, Command, Event, Options, Messages>> = {
    id: rules.id,
    realTime: false,
    seats: rules.seats,
    messages: { ...COMMON_MESSAGES, ...rules.messages },
    options: rules.options ?? (z.strictObject({}) as ZodType as ZodType<Options>),
    commands: rules.commands,
    viewSchema: rules.viewSchema ?? (z.unknown() as ZodType<View>),
    eventSchema: rules.eventSchema ?? z.never(),
    stateVersion: Math.max(0, ...migrations.map(([version]) => version)) + 1,
    migrations: Object.fromEntries(migrations.map(([version, one]) => [version, migrationOf(one)])),

    setup: (options, seats, random) => ({
      state: started(rules.setup({ seats: seats.length, options, random })),
      level: null,
    }),
    apply(state, seat, command, { random }) {
      const legal = rules.legal(viewOf(state, { seat, omniscient: false }));
      if (!legal.some((one) => diff(one, command) === undefined)) return { refused: "not_legal" };
      state.$progress.commands++;
      return { events: rules.apply(state, seat, command, random) ?? [], undoable: false };
    },
    resign({ $progress }, seat) {
      $progress.resigned = seat;
      return [];
    },
    basis: rules.basis ?? rules.legal,
    awaiting,
    result(state) {
      const reason = state.$progress.resigned === null ? "finished" : "resigned";
      return awaiting(state).length > 0 ? null : { ranks: standing(state), reason };
    },
    standing,
    length: ({ $progress }) => $progress.commands,
    view: viewOf,
    viewEvent: (event) => event,
    legal: rules.legal,
    // The search changes the guess, which must therefore share nothing with the view.
    guess: guess && ((view, seat, { random }) => started(guess(clone(view), seat, random))),
  };
  return game as Game as Game<DefinedTypes<State, View, Command, Event, Options, M>>;
}

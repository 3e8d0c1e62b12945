// Makes a whole `Game` from the few rules that a turn-based game with a list of legal commands needs.
import { type ZodType, z } from "zod";
import type { Game, Migration, Viewer } from "./contract.ts";
import { entries } from "./grid.ts";
import { at, clone } from "./json.ts";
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
  /**
   * Names what a viewer may see. With "public", everyone sees the whole state. Write it before `legal` and
   * `guess`, because TypeScript infers their types in that order.
   */
  view: "public" | ((state: NoInfer<State>, viewer: Pick<Viewer, "seat" | "omniscient">) => View);
  /** Makes up a state that fits the view. A game with secrets needs this for its search bots. */
  guess?(view: NoInfer<View>, seat: number, random: Random): NoInfer<State>;
  /** A command is stale if its seat has moved, or this has changed, since its sender looked. By default it is `legal`. */
  basis?(view: NoInfer<View>): unknown;
  /** `migrations[n]` turns a state of version n into one of version n + 1. The first version is 1. */
  migrations?: Record<number, (state: never) => object>;
}

/** The seats that have resigned are played for at most this many commands in a row. */
const MOST_UNATTENDED = 1000;

/** This is stored in the game's own state. */
interface Progress {
  $progress: {
    /** This counts each seat's commands. */
    commands: number[];
    /** These seats have resigned, in this order. */
    resigned: number[];
  };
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
  const { view } = rules;
  const viewOf = (
    { $progress, ...state }: Stored,
    viewer: Pick<Viewer, "seat" | "omniscient">,
  ): View => (view === "public" ? (state as View) : view(state as State, viewer));
  const guess = view === "public" ? (seen: View) => seen as unknown as State : rules.guess;
  const migrations = entries(rules.migrations ?? {});
  const started = (state: State, seats: number): Stored => ({
    ...state,
    $progress: { commands: Array(seats).fill(0), resigned: [] },
  });
  const legalFor = (state: Stored, seat: number): Command[] =>
    rules.legal(viewOf(state, { seat, omniscient: false }));
  const isGivenUp = ({ $progress: { commands, resigned } }: Stored): boolean =>
    resigned.length > 0 && commands.length - resigned.length < 2;
  const awaiting = (state: Stored): number[] =>
    isGivenUp(state)
      ? []
      : rules.awaiting(state).filter((seat) => !state.$progress.resigned.includes(seat));
  const standing = (state: Stored): number[] => {
    const { commands, resigned } = state.$progress;
    const lasted = (seat: number): number =>
      resigned.includes(seat) ? resigned.indexOf(seat) : commands.length;
    return ranksBy(rules.scores(state).map((score, seat) => [lasted(seat), score]));
  };
  const play = (state: Stored, seat: number, command: Command, random: Random): Event[] => {
    state.$progress.commands[seat] = at(state.$progress.commands, seat) + 1;
    return rules.apply(state, seat, command, random) ?? [];
  };
  /** The others play on after a resignation, and that seat's commands are chosen at random. */
  const playResigned = (state: Stored, random: Random): Event[] => {
    const { resigned } = state.$progress;
    const events: Event[] = [];
    for (let left = resigned.length && MOST_UNATTENDED; left > 0 && !isGivenUp(state); left--) {
      const seat = rules.awaiting(state).find((one) => resigned.includes(one));
      if (seat === undefined) break;
      events.push(...play(state, seat, clone(random.pick(legalFor(state, seat))), random));
    }
    return events;
  };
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
      state: started(rules.setup({ seats: seats.length, options, random }), seats.length),
      level: null,
    }),
    apply(state, seat, command, { random }) {
      if (!legalFor(state, seat).some((one) => diff(one, command) === undefined))
        return { refused: "not_legal" };
      const events = [...play(state, seat, command, random), ...playResigned(state, random)];
      return { events, undoable: false };
    },
    resign(state, seat, { random }) {
      state.$progress.resigned.push(seat);
      return playResigned(state, random);
    },
    basis: (seen, seat, state) =>
      seat !== null &&
      awaiting(state).includes(seat) && [
        state.$progress.commands[seat],
        (rules.basis ?? rules.legal)(seen),
      ],
    awaiting,
    result(state) {
      const reason = isGivenUp(state) ? "resigned" : "finished";
      return awaiting(state).length > 0 ? null : { ranks: standing(state), reason };
    },
    standing,
    length: ({ $progress }) => $progress.commands.reduce((sum, count) => sum + count, 0),
    view: viewOf,
    viewEvent: (event) => event,
    legal: rules.legal,
    // The search changes the guess, which must therefore share nothing with the view.
    guess:
      guess &&
      ((seen, seat, { random }) => {
        const state = guess(clone(seen), seat, random);
        return started(state, rules.scores(state).length);
      }),
  };
  return game as Game as Game<DefinedTypes<State, View, Command, Event, Options, M>>;
}

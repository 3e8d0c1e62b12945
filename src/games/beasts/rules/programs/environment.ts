// This module carries out the words of a beast's program.
import { at } from "../../../../sdk/game/json.ts";
import type { Environment, ProgramRules } from "../../../../sdk/game/programs.ts";
import { Random } from "../../../../sdk/game/random.ts";
import { asNumber, RunError, type Value } from "../../../../sdk/game/values.ts";
import { apply } from "../commands.ts";
import { HIDE } from "../figures.ts";
import { commandFor, INDEXES, readAnswer } from "../moves.ts";
import type { BeastsTypes, Command, Level, State } from "../types.ts";
import { messageFor, TERMINATOR } from "../wire.ts";
import { isAlive, letterOf, sightOf } from "../world.ts";
import { TESTS, words } from "./words.ts";

/** A seat has one beast, so this is the number of its only piece. */
export const BEAST = 0;

function indexFrom(word: string, value: Value): number {
  const index = asNumber(word, value);
  if (!(index in INDEXES)) throw new RunError("no_index", { word, index });
  return index;
}

/** Returns the environment of a beast for the open round. */
export function environmentOf(
  state: State,
  seat: number,
  { size }: Level,
  random: Random,
): Environment {
  const beast = at(state.beasts, seat);
  const round = state.played + 1;
  const sight = sightOf(state, seat, size);
  return {
    round,
    repeats: true,
    self: { id: seat, kind: "object" },
    show: () => letterOf(seat),
    ask(word, operand) {
      if (word === "energy") return beast.energy;
      if (word === "round") return round;
      if (word === "cansprint") return beast.coolDown === 0;
      if (word === "random") return random.float();
      return sight[indexFrom(word, operand)] === TESTS[word];
    },
    act(word, argument) {
      beast.answer = word === "hide" ? HIDE : indexFrom(word, argument);
      return "pause";
    },
    perform(command) {
      const outcome = apply(state, seat, command as Command);
      return "refused" in outcome ? outcome : "done";
    },
  };
}

export const programs: ProgramRules<BeastsTypes> = {
  words,
  pieces: () => [BEAST],
  activePiece: (state, seat) => (isAlive(at(state.beasts, seat)) ? BEAST : null),
  assignment: (command) =>
    command.type === "program"
      ? { piece: BEAST, source: command.source, language: command.language }
      : null,

  /** A program runs on the last tick of each round, until it gives an answer. */
  play(state, seat, { level, run }) {
    if (state.ticks + 1 < state.ticksPerRound) return [];
    const random = new Random(at(state.programRandom, seat));
    run(environmentOf(state, seat, level, random));
    state.programRandom[seat] = random.state;
    return [];
  },

  text: {
    argument: (view) => messageFor(view) + TERMINATOR,
    command(reply, { round }) {
      const answer = readAnswer(reply);
      return answer === null ? null : commandFor(round, answer);
    },
  },
};

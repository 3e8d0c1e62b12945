// A seat's program, and what it leaves for its author.

import { newJournal } from "../../../programs/script/journal.ts";
import { type Host, newMachine, runAndCollect } from "../../../programs/script/machine.ts";
import { asNumber, RunError, type Value } from "../../../programs/script/values.ts";
import { SCRIPT_LIMITS } from "../../../programs/script/words.ts";
import { at } from "../../../sdk/game/json.ts";
import { Random, type RandomState } from "../../../sdk/game/random.ts";
import { HIDE, INDEXES } from "./figures.ts";
import type { Author, State } from "./types.ts";
import { language, TESTS } from "./words.ts";
import { letterOf } from "./world.ts";

function loaded(source: string | null): Author["program"] {
  return source === null ? null : { source, machine: newMachine() };
}

export function newAuthor(source: string | null, dice: RandomState): Author {
  return { program: loaded(source), dice, printed: {}, lines: 0, note: null, error: null };
}

export function setProgram(author: Author, source: string | null): void {
  Object.assign(author, { program: loaded(source), note: null, error: null });
}

/** Adds a round's output, and forgets all but the latest lines. */
export function print(author: Author, round: number, lines: string[]): void {
  if (lines.length === 0) return;
  if (lines.length >= SCRIPT_LIMITS.prints) Object.assign(author, { printed: {}, lines: 0 });
  const { printed } = author;
  author.lines += lines.length - (printed[round]?.split("\n").length ?? 0);
  printed[round] = lines.join("\n");
  if (author.lines <= SCRIPT_LIMITS.prints) return;
  for (const oldest of Object.keys(printed).map(Number)) {
    const excess = author.lines - SCRIPT_LIMITS.prints;
    if (excess <= 0) return;
    const old = at(printed, oldest).split("\n");
    author.lines -= Math.min(excess, old.length);
    if (excess < old.length) printed[oldest] = old.slice(excess).join("\n");
    else delete printed[oldest];
  }
}

function indexFrom(word: string, value: Value): number {
  const index = asNumber(word, value);
  if (!(index in INDEXES)) throw new RunError("no_index", { word, index });
  return index;
}

/** Runs the seat's program, if it has one, until it answers. */
export function runProgram(state: State, seat: number, sight: string, meter = { work: 0 }): void {
  const author = at(state.authors, seat);
  const beast = at(state.beasts, seat);
  if (!author.program) return;
  const round = state.played + 1;
  const dice = new Random(author.dice);
  const host: Host = {
    round,
    repeats: true,
    meter,
    self: { id: seat, kind: "object" },
    show: () => letterOf(seat),
    ask(word, operand) {
      if (word === "energy") return beast.energy;
      if (word === "round") return round;
      if (word === "cansprint") return beast.coolDown === 0;
      if (word === "random") return dice.float();
      return sight[indexFrom(word, operand)] === TESTS[word];
    },
    act(word, argument) {
      beast.answer = word === "hide" ? HIDE : indexFrom(word, argument);
      return "pause";
    },
  };
  const journal = newJournal();
  const { source, machine } = author.program;
  const { prints } = runAndCollect(language.program(source), machine, host, journal);
  author.dice = dice.state;
  author.note = Object.values(journal.notes).at(-1) ?? author.note;
  author.error = journal.error ?? author.error;
  const lines = prints.map(({ value }) => String(value));
  print(author, round, lines);
}

import { globSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { LocalMatch } from "../../src/engine/local-match.ts";
import { messagesOf } from "../../src/engine/messages.ts";
import { ruleProblem } from "../../src/engine/problems.ts";
import { beasts } from "../../src/games/beasts/index.ts";
import { worms } from "../../src/games/worms/index.ts";
import { describeNote } from "../../src/programs/journal.ts";
import { script } from "../../src/programs/script/index.ts";
import {
  CONSTANTS,
  FUNCTIONS,
  gameWords,
  KEYWORDS,
  SCRIPT_LIMITS,
} from "../../src/programs/script/words.ts";
import { PROGRAM_BYTES } from "../../src/sdk/game/programs.ts";
import { expectLineOf, expectSentence, expectStorable, fuzz } from "./fuzz.ts";
import { texts } from "./inputs.ts";

const STEPS = 4;
/** The words that the examples leave out. */
const UNUSUAL = `def f: { x := x + 1; if x > 2: break; invoke f; }
x := sqrt(2) / cos(-1); while !(x == null) || self != true: { invoke f; print x * sin(+3); }`;
const scene = JSON.parse(readFileSync("examples/worms/ledge.json", "utf8"));

for (const [game, options] of [
  [worms, { scene }],
  [beasts, {}],
]) {
  const { words } = game.programs;
  const files = globSync(`examples/${game.id}/*.txt`).sort();
  const sources = texts([UNUSUAL, ...files.map((path) => readFileSync(path, "utf8"))], {
    words: [...KEYWORDS, ...CONSTANTS, ...FUNCTIONS, ...gameWords(words), ..."(){};:!-"],
    longest: PROGRAM_BYTES,
  });

  fuzz(`a script for ${game.id} runs, or is refused at a line`, sources, 200, (program) => {
    const fault = script.check(program, words);
    if (fault) {
      const { message } = ruleProblem(game, fault);
      expectSentence(message);
      if (fault.refused !== "script_too_large")
        expect(message).toMatch(/^Line \d+, column \d+: [^\n]+[.?]$/);
      expectLineOf(program, fault.params.line);
      return false;
    }
    const seats = Array(game.seats.min).fill({ program });
    const match = new LocalMatch(game, options, seats, "fuzz");
    for (let step = 0; step < STEPS && !match.result; step++) match.step();
    // A run stops after the statement that passes its limit.
    expect(match.work).toBeLessThan(STEPS * seats.length * 2 * SCRIPT_LIMITS.workPerRun);
    const { programs } = match.current.state;
    expectStorable(programs);
    for (const note of Object.values(programs[0].journal.notes)) {
      expectSentence(describeNote(messagesOf(game), note));
      expectLineOf(program, note.line);
    }
    return true;
  });
}

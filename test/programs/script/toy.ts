// A game of two actions: `work` costs fuel, and `rest` ends the run.

import { describeNote, newJournal } from "../../../src/programs/script/journal.ts";
import { Language } from "../../../src/programs/script/language.ts";
import { newMachine, run } from "../../../src/programs/script/machine.ts";
import { scriptMessages } from "../../../src/programs/script/messages.ts";
import { format } from "../../../src/sdk/game/text.ts";

export const language = new Language({
  actions: { work: 1, rest: 0, bump: 0 },
  operators: ["twice"],
  values: ["fuel"],
});

export function refusal(source) {
  const fault = language.check(source);
  return fault && format(scriptMessages, `refusal.${fault.refused}`, fault.params);
}

/** The machine goes through JSON between turns. */
export function play(source, { turns = 1, tank = 10, repeats = false } = {}) {
  let machine = newMachine();
  const journal = newJournal();
  const outcomes = [];
  for (let round = 1; round <= turns; round++) {
    let fuel = tank;
    const host = {
      round,
      repeats,
      meter: { work: 0 },
      self: { id: 1, kind: "object" },
      show: () => "me",
      ask: (word, operand) => (word === "fuel" ? fuel : operand * 2),
      act(word, cost) {
        if (word !== "work") return word === "rest" ? "pause" : { refused: "bumped" };
        if (cost > fuel) return "wait";
        fuel -= cost;
        return "done";
      },
    };
    outcomes.push(run(language.program(source), machine, host, journal));
    machine = JSON.parse(JSON.stringify(machine));
  }
  return {
    outcomes,
    machine,
    prints: Object.values(journal.prints).map(({ value }) => value),
    notes: Object.values(journal.notes).map((note) => describeNote(scriptMessages, note)),
  };
}

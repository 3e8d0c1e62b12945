// A game with two actions: `work` costs fuel, and `rest` ends the run.
import { withAssignment } from "../../../src/engine/match/runner/programs.ts";
import { describeNote, recordRun } from "../../../src/programs/journal.ts";
import { script } from "../../../src/programs/script/index.ts";
import { scriptMessages } from "../../../src/programs/script/text/en.ts";
import { NO_PROGRAMS } from "../../../src/sdk/game/programs.ts";
import { format } from "../../../src/sdk/game/text.ts";

export const words = {
  actions: { work: 1, rest: 0, bump: 0 },
  operators: ["twice"],
  values: ["fuel"],
};

export const check = (source) => script.check(source, words);

export function refusal(source) {
  const fault = check(source);
  return fault && format(scriptMessages, `refusal.${fault.refused}`, fault.params);
}

/** The program goes through JSON between turns, as it does in storage. */
export function play(source, { turns = 1, tank = 10, repeats = false } = {}) {
  let programs = withAssignment(NO_PROGRAMS, { piece: 0, source });
  const outcomes = [];
  for (let round = 1; round <= turns; round++) {
    let fuel = tank;
    const environment = {
      round,
      repeats,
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
    const run = script.run(programs.byPiece[0], words, environment, { work: 0 });
    const byPiece = { 0: { ...programs.byPiece[0], memory: run.memory } };
    outcomes.push(run.outcome);
    programs = JSON.parse(
      JSON.stringify({ byPiece, journal: recordRun(programs.journal, run, environment) }),
    );
  }
  const { byPiece, journal } = programs;
  return {
    outcomes,
    memory: byPiece[0].memory,
    prints: Object.values(journal.outputs).flatMap(({ values }) => values),
    notes: Object.values(journal.notes).map((note) => describeNote(scriptMessages, note)),
  };
}

// Runs one worm's program on its own, and reports what it did.
import { LocalMatch } from "../engine/local-match.ts";
import { messagesOf } from "../engine/messages.ts";
import { ruleProblem } from "../engine/problems.ts";
import { validate } from "../engine/validate.ts";
import { worms } from "../games/worms/index.ts";
import { soloSeats, soloWorms } from "../games/worms/rules/programs/solo.ts";
import { words } from "../games/worms/rules/programs/words.ts";
import { describeNote } from "../programs/journal.ts";
import { runtimeFor } from "../programs/runtimes.ts";
import { at } from "../sdk/game/json.ts";
import type { Note, Outcome, Printed, Source } from "../sdk/game/programs.ts";

export interface ScriptReport {
  outcome: Outcome;
  prints: Printed[];
  /** Refused actions, limits and errors, as sentences. */
  notes: string[];
  /** It has a column if the script does not parse. */
  error?: { line: number; column?: number; message: string };
}

/** Without a scene, the level is generated. */
export function runScript(
  { source, language }: Source,
  scene: unknown,
  turns: number,
  seed: string,
): ScriptReport {
  const fault = runtimeFor(language).check(source, words);
  if (fault) {
    const { line, column } = fault.params;
    const error = { line, column, message: ruleProblem(worms, fault).message };
    return { outcome: "error", prints: [], notes: [], error };
  }
  const options = validate(worms.options, { scene }, "invalid_options");
  const misfit = worms.checkSetup?.(options, soloSeats(options));
  if (misfit) throw ruleProblem(worms, misfit);

  let outcome = "completed" as Outcome;
  const game = soloWorms(worms, turns, (latest) => {
    outcome = latest;
  });
  const seats = Array.from({ length: soloSeats(options) }, () => ({ program: source, language }));
  const match = new LocalMatch(game, { scene }, seats, seed);
  const { seat } = match.state.turn;
  match.playOut();

  const { outputs, notes, error } = at(match.current.state.programs, seat).journal;
  const describe = (note: Note): string => describeNote(messagesOf(worms), note);
  const report = {
    outcome,
    prints: Object.values(outputs).flatMap(({ values }) => values),
    notes: Object.values(notes).map(describe),
  };
  if (outcome !== "error" || !error) return report;
  return { ...report, error: { line: error.line, message: describe(error) } };
}

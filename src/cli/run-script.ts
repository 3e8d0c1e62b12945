// Runs one worm's script on its own, and reports what it did.
import { runPiece, withAssignment } from "../engine/match/runner/programs.ts";
import { messagesOf } from "../engine/messages.ts";
import { ruleProblem } from "../engine/problems.ts";
import { validate } from "../engine/validate.ts";
import { worms } from "../games/worms/index.ts";
import { soloSeats, soloTurns } from "../games/worms/rules/programs/solo.ts";
import { words } from "../games/worms/rules/programs/words.ts";
import { describeNote } from "../programs/journal.ts";
import type { Outcome } from "../programs/runtime.ts";
import { script } from "../programs/script/index.ts";
import { NO_PROGRAMS, type Note, type Printed } from "../sdk/game/programs.ts";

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
  source: string,
  scene: unknown,
  turns: number,
  seed: string,
): ScriptReport {
  const fault = script.check(source, words);
  if (fault) {
    const { line, column } = fault.params;
    const error = { line, column, message: ruleProblem(worms, fault).message };
    return { outcome: "error", prints: [], notes: [], error };
  }
  const options = validate(worms.options, { scene }, "invalid_options");
  const misfit = worms.checkSetup?.(options, soloSeats(options));
  if (misfit) throw ruleProblem(worms, misfit);

  const meter = { work: 0 };
  let programs = withAssignment(NO_PROGRAMS, { piece: 0, source });
  let outcome: Outcome = "completed";
  for (const environment of soloTurns({ ...options, rounds: turns }, seed, meter))
    ({ programs, outcome } = runPiece(programs, 0, words, environment, meter));

  const { outputs, notes, error } = programs.journal;
  const describe = (note: Note): string => describeNote(messagesOf(worms), note);
  const report = {
    outcome,
    prints: Object.values(outputs).flatMap(({ values }) => values),
    notes: Object.values(notes).map(describe),
  };
  if (outcome !== "error" || !error) return report;
  return { ...report, error: { line: error.line, message: describe(error) } };
}

// One worm's program on its own, as `matchstick run` plays it.

import { ruleProblem } from "../../../engine/problems.ts";
import { validate } from "../../../engine/validate.ts";
import { describeNote, type Printed } from "../../../programs/script/journal.ts";
import type { Outcome } from "../../../programs/script/machine.ts";
import { at } from "../../../sdk/game/json.ts";
import { Random } from "../../../sdk/game/random.ts";
import { worms } from "../index.ts";
import { runProgram, setProgram } from "./programs.ts";
import { sceneSeats } from "./scenes.ts";
import { options } from "./schemas.ts";
import { checkSetup, setup } from "./setup.ts";
import { nextTurn } from "./turns.ts";
import { language } from "./words.ts";

export interface Rehearsal {
  outcome: Outcome;
  prints: Printed[];
  /** Refused actions, pauses and errors, as sentences. */
  notes: string[];
  /** It has a column if the text is no program. */
  error?: { line: number; column?: number; message: string };
}

/** Without a scene, the level is generated. The other worms end their turns at once. */
export function rehearse(source: string, scene: unknown, turns: number, seed: string): Rehearsal {
  const fault = language.check(source);
  if (fault) {
    const { line, column } = fault.params;
    const error = { line, column, message: ruleProblem(worms, fault).message };
    return { outcome: "error", prints: [], notes: [], error };
  }
  const chosen = validate(options, { scene }, "invalid_options");
  const teams = chosen.scene ? new Set(sceneSeats(chosen.scene)).size : 2;
  const misfit = checkSetup(chosen, teams);
  if (misfit) throw ruleProblem(worms, misfit);

  const random = Random.seeded(seed);
  const seats = Array.from({ length: teams }, (_, team) => ({ team, program: null }));
  const { state, level } = setup({ ...chosen, rounds: turns }, seats, random);
  const { worm } = state.turn;
  setProgram(state, worm, source);
  let outcome: Outcome = "completed";
  while (!state.ended && state.worms[worm]) {
    const play = { state, level, random, events: [] };
    if (state.turn.worm === worm) outcome = runProgram(play, () => false);
    nextTurn(play);
  }

  const { prints, notes, error } = at(state.teams, 0).journal;
  const report = {
    outcome,
    prints: Object.values(prints).map(({ value }) => value),
    notes: Object.values(notes).map((note) => describeNote(worms.messages, note)),
  };
  if (outcome !== "error" || !error) return report;
  return { ...report, error: { line: error.line, message: describeNote(worms.messages, error) } };
}

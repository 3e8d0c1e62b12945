// Adds a part of an exported class to a new one. An entry replaces the one with its id, so a part can be
// sent again. A part is stored whole or not at all.
import { classFile } from "../../../engine/api/schemas/class-file.ts";
import type { ClassFile, Progress } from "../../../engine/api/types.ts";
import { FILE_LISTS, type FileList } from "../../../engine/classroom/file-format.ts";
import { pupilAt, restorePupil } from "../../../engine/classroom/roster.ts";
import { importedRound } from "../../../engine/classroom/rounds.ts";
import type { Content } from "../../../engine/classroom/tasks/goals.ts";
import { requireStorable } from "../../../engine/classroom/tasks/hand-ins.ts";
import { addTask, taskAt } from "../../../engine/classroom/tasks/list.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { gameNamed } from "../../../engine/lookup.ts";
import { checkProgram } from "../../../engine/match/runner/programs.ts";
import { problem } from "../../../engine/problems.ts";
import { validate } from "../../../engine/validate.ts";
import type { Game } from "../../../sdk/game/contract.ts";
import { parseJson } from "../../platform/parse.ts";
import { storeProgram } from "../programs.ts";
import type { ClassStore, Edit } from "../store.ts";
import { putProgress } from "../tasks/work.ts";

/** An attempt that was being checked during the export is not checked again. */
const UNCHECKED = { stars: 0 };

function parsePart(text: string): ClassFile {
  const part = validate(classFile, parseJson(text), "invalid_class_file");
  for (const [list, most] of Object.entries(FILE_LISTS))
    if ((part[list as FileList]?.length ?? 0) > most)
      throw problem("invalid_class_file", { detail: `${list}: at most ${most} in one request` });
  return part;
}

function addRounds(store: ClassStore, edit: Edit, games: Game[], { rounds = [] }: ClassFile): void {
  let count = store.classroom.rounds.length;
  for (const round of rounds) {
    if (round.number > count + 1)
      throw problem("invalid_class_file", { detail: `rounds: number ${count + 1} is missing` });
    if (round.number > LIMITS.roundsPerClass)
      throw problem("too_many_rounds", { limit: LIMITS.roundsPerClass });
    gameNamed(games, round.game);
    edit.addRound(importedRound(round));
    count = Math.max(count, round.number);
    // A round may name a pupil who was removed, and no new pupil may inherit their results.
    for (const { pupils } of round.groups)
      edit.roster.nextPupil = Math.max(edit.roster.nextPupil, ...pupils.map((id) => id + 1));
  }
}

function addWork(store: ClassStore, edit: Edit, { progress = [], attempts = [] }: ClassFile): void {
  for (const { pupil, task } of [...progress, ...attempts]) {
    pupilAt(edit.roster, pupil);
    taskAt(edit.roster, task);
  }
  const byPupil = new Map<number, Record<number, Progress>>();
  for (const { pupil, task, latest, ...rest } of progress) {
    const entry = { ...rest, latest: latest === null ? UNCHECKED : latest };
    byPupil.set(pupil, { ...byPupil.get(pupil), [task]: entry });
  }
  for (const [pupil, entries] of byPupil) putProgress(store, edit, pupil, entries);
  for (const { pupil, task, ...attempt } of attempts) {
    if (attempt.program) requireStorable(attempt.program);
    const result = attempt.result ?? UNCHECKED;
    edit.writeAttempts((table) => table.put(pupil, task, { ...attempt, result }));
  }
}

/** The object parses the text, because that could take more than the Worker's 5 ms. */
export function importPart(store: ClassStore, content: Content, text: string): void {
  const { games } = content;
  const { roster, rounds } = store.classroom;
  const isInUse =
    roster.pupils.some(({ tokenHash, lockouts }) => tokenHash !== null || lockouts > 0) ||
    rounds.some(({ imported }) => !imported);
  if (isInUse) throw problem("class_in_use");
  const part = parsePart(text);
  store.change((edit) => {
    Object.assign(edit.roster, part.settings);
    for (const pupil of part.pupils ?? []) restorePupil(edit.roster, pupil);
    for (const task of part.tasks ?? []) addTask(edit.roster, content, task);
    addRounds(store, edit, games, part);
    for (const { pupil, game, at, ...program } of part.programs ?? []) {
      checkProgram(gameNamed(games, game), program);
      storeProgram(store, edit, { pupil, game, at }, program);
    }
    addWork(store, edit, part);
  });
}

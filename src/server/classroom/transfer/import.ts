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
import { Problem, problem } from "../../../engine/problems.ts";
import { validate } from "../../../engine/validate.ts";
import type { Game } from "../../../sdk/game/contract.ts";
import { isFields } from "../../../sdk/game/json.ts";
import { parseJson } from "../../platform/parse.ts";
import { storeProgram } from "../programs.ts";
import type { ClassStore, Edit } from "../store.ts";
import { putProgress } from "../tasks/work.ts";

/** An attempt that was being checked during the export is not checked again. */
const UNCHECKED = { stars: 0 };

type Entry<List extends FileList> = NonNullable<ClassFile[List]>[number];

/** A place counts a list's entries from the start of the file, and not of the part. */
function placeInFile(first: unknown, [list, index, ...rest]: PropertyKey[]): string {
  const isEntry = typeof index === "number" && typeof first === "number";
  return [list, (isEntry ? first + index : index) ?? [], ...rest].flat().join(".");
}

/** Adds each entry of a list. A refusal then names the entry. */
function addEach<List extends FileList>(
  part: ClassFile,
  list: List,
  add: (entry: Entry<List>) => void,
): void {
  for (const [index, entry] of (part[list] ?? []).entries()) {
    try {
      add(entry);
    } catch (error) {
      if (!(error instanceof Problem) || error.status >= 500) throw error;
      const detail = `${placeInFile(part.first, [list, index])}: ${error.message}`;
      throw problem("invalid_class_file", { detail });
    }
  }
}

function parsePart(text: string): ClassFile {
  const sent = parseJson(text);
  const first = isFields(sent) && sent.first;
  const part = validate(classFile, sent, "invalid_class_file", (path) => placeInFile(first, path));
  for (const [list, most] of Object.entries(FILE_LISTS))
    if ((part[list as FileList]?.length ?? 0) > most)
      throw problem("invalid_class_file", { detail: `${list}: at most ${most} in one request` });
  return part;
}

function addRounds(store: ClassStore, edit: Edit, games: Game[], part: ClassFile): void {
  let count = store.classroom.rounds.length;
  addEach(part, "rounds", (round) => {
    if (round.number > count + 1)
      throw problem("invalid_request", { detail: `Round ${count + 1} must come first.` });
    if (round.number > LIMITS.roundsPerClass)
      throw problem("too_many_rounds", { limit: LIMITS.roundsPerClass });
    gameNamed(games, round.game);
    edit.addRound(importedRound(round));
    count = Math.max(count, round.number);
    // A round may name a pupil who was removed, and no new pupil may inherit their results.
    for (const { pupils } of round.groups)
      edit.roster.nextPupil = Math.max(edit.roster.nextPupil, ...pupils.map((id) => id + 1));
  });
}

function addWork(store: ClassStore, edit: Edit, part: ClassFile): void {
  const requireOwner = (pupil: number, task: number): void => {
    pupilAt(edit.roster, pupil);
    taskAt(edit.roster, task);
  };
  const byPupil = new Map<number, Record<number, Progress>>();
  addEach(part, "progress", ({ pupil, task, latest, ...rest }) => {
    requireOwner(pupil, task);
    const entry = { ...rest, latest: latest === null ? UNCHECKED : latest };
    byPupil.set(pupil, { ...byPupil.get(pupil), [task]: entry });
  });
  for (const [pupil, entries] of byPupil) putProgress(store, edit, pupil, entries);
  addEach(part, "attempts", ({ pupil, task, ...attempt }) => {
    requireOwner(pupil, task);
    if (attempt.program) requireStorable(attempt.program);
    const result = attempt.result ?? UNCHECKED;
    edit.writeAttempts((table) => table.put(pupil, task, { ...attempt, result }));
  });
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
    addEach(part, "pupils", (pupil) => restorePupil(edit.roster, pupil));
    addEach(part, "tasks", (task) => addTask(edit.roster, content, task));
    addRounds(store, edit, games, part);
    addEach(part, "programs", ({ pupil, game, at, ...program }) => {
      checkProgram(gameNamed(games, game), program);
      storeProgram(store, edit, { pupil, game, at }, program);
    });
    addWork(store, edit, part);
  });
}

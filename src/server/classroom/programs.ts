// The programs that pupils have handed in.
import { pupilAt } from "../../engine/classroom/roster.ts";
import { shortError } from "../../engine/match/report.ts";
import { checkProgram, sourceOf } from "../../engine/match/runner/programs.ts";
import { Problem } from "../../engine/problems.ts";
import { EXTENSIONS, languageOfFile } from "../../programs/file-names.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { digest } from "../../sdk/game/digest.ts";
import { own } from "../../sdk/game/json.ts";
import type { Source } from "../../sdk/game/programs.ts";
import type { ClassStore, Edit } from "./store.ts";

/** A program that a round has used is never deleted, so that the round's matches can still be created. */
export function dropUnlessPlayed(store: ClassStore, edit: Edit, pupil: number, key: string): void {
  if (!store.classroom.rounds.some(({ programs }) => programs?.[pupil] === key))
    edit.put(`program:${key}`, null);
}

/** A program that does not parse is refused, and the teacher sees why. */
export function handIn(store: ClassStore, pupil: number, game: Game, program: Source): void {
  const { source, language = "script" } = program;
  try {
    checkProgram(game, program);
  } catch (error) {
    if (error instanceof Problem) {
      const fault = { error: shortError(error.message) };
      store.change(({ roster }) => Object.assign(pupilAt(roster, pupil), fault), { pupil });
    }
    throw error;
  }
  // The key ends as the program's file would, so that it also names the language.
  const key = digest(pupil, game.id, source) + EXTENSIONS[language];
  if (own(pupilAt(store.roster, pupil).handed, game.id)?.key === key) return;
  store.change(
    (edit) => {
      const author = pupilAt(edit.roster, pupil);
      const before = own(author.handed, game.id);
      if (before) dropUnlessPlayed(store, edit, pupil, before.key);
      edit.put(`program:${key}`, source);
      author.handed[game.id] = { key, at: Date.now() };
      author.error = null;
    },
    { pupil },
  );
}

export function handedPrograms(
  store: ClassStore,
  only?: number,
): ({ pupil: number; game: string } & Source)[] {
  const pupils = only === undefined ? store.roster.pupils : [pupilAt(store.roster, only)];
  return pupils.flatMap(({ id, handed }) =>
    Object.entries(handed).map(([game, { key }]) => ({
      pupil: id,
      game,
      ...sourceOf(store.extra(`program:${key}`) ?? "", languageOfFile(key)),
    })),
  );
}

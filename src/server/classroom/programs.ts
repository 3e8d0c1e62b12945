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

/** The key ends as the program's file would, so that it also names the language. */
function keyOf(pupil: number, game: string, { source, language = "script" }: Source): string {
  return digest(pupil, game, source) + EXTENSIONS[language];
}

/** Replaces the pupil's program for that game. */
export function storeProgram(
  store: ClassStore,
  edit: Edit,
  { pupil, game, at }: { pupil: number; game: string; at: number },
  program: Source,
): void {
  const author = pupilAt(edit.roster, pupil);
  const before = own(author.handed, game);
  const key = keyOf(pupil, game, program);
  if (before) dropUnlessPlayed(store, edit, pupil, before.key);
  edit.put(`program:${key}`, program.source);
  author.handed[game] = { key, at };
  author.error = null;
}

/** A program that does not parse is refused, and the teacher sees why. */
export function handIn(store: ClassStore, pupil: number, game: Game, program: Source): void {
  try {
    checkProgram(game, program);
  } catch (error) {
    if (error instanceof Problem) {
      const fault = { error: shortError(error.message) };
      store.change(({ roster }) => Object.assign(pupilAt(roster, pupil), fault), { pupil });
    }
    throw error;
  }
  const handed = own(pupilAt(store.roster, pupil).handed, game.id);
  if (handed?.key === keyOf(pupil, game.id, program)) return;
  const handing = { pupil, game: game.id, at: Date.now() };
  store.change((edit) => storeProgram(store, edit, handing, program), { pupil });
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

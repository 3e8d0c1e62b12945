// Reads a class as the pages of its export. Everything is built by naming what the file may hold.
import type { Reply } from "../../../engine/api/index.ts";
import type { ClassFile } from "../../../engine/api/types.ts";
import { CLASS_FILE, type FileList } from "../../../engine/classroom/file-format.ts";
import type { Pupil, Round } from "../../../engine/classroom/state.ts";
import { handedPrograms } from "../programs.ts";
import type { ClassStore } from "../store.ts";
import { workOf } from "../tasks/work.ts";

/** A page ends once it has this many characters, so that no request holds the object's thread for long. */
const PAGE_LENGTH = 1_000_000;

type Lists = Pick<ClassFile, FileList>;

function roundEntry({ number, kind, game, startedAt, groups }: Round): Lists {
  const results = groups.map(({ pupils, size, ranks, together }) => ({
    pupils,
    size,
    ranks,
    together,
  }));
  return { rounds: [{ number, kind, game, startedAt, groups: results }] };
}

function pupilEntries(store: ClassStore, { id: pupil, handed }: Pupil): Lists {
  return {
    programs: handedPrograms(store, pupil).map(({ game, source, language = "script" }) => ({
      pupil,
      game,
      at: handed[game]?.at ?? 0,
      source,
      language,
    })),
    progress: Object.entries(workOf(store, pupil)).map(([task, progress]) => ({
      pupil,
      task: Number(task),
      ...progress,
    })),
  };
}

/** Lists a reader for each piece of the class. The list depends only on its pupils, tasks and rounds. */
function readers(store: ClassStore): (() => Lists)[] {
  const { roster, rounds } = store.classroom;
  const pupils = roster.pupils.map(({ id, name, realName }) => ({ id, name, realName }));
  const attemptsOf = (pupil: number, task: number): Lists => ({
    attempts: store.attempts.list(pupil, task).map((attempt) => ({ pupil, task, ...attempt })),
  });
  return [
    () => ({ pupils, tasks: roster.tasks }),
    ...rounds.map((round) => () => roundEntry(round)),
    ...roster.pupils.map((pupil) => () => pupilEntries(store, pupil)),
    ...pupils.flatMap((pupil) => roster.tasks.map((task) => () => attemptsOf(pupil.id, task.id))),
  ];
}

export function exportPage(store: ClassStore, from = 0): Reply<"GET /api/classes/{code}/export"> {
  const { title, locked, generatedNames, tournamentFrom } = store.roster;
  const all = readers(store);
  const lists: Record<string, unknown[]> = {};
  let next = from;
  // Even a piece without entries costs a query.
  for (let length = 0; next < all.length && length < PAGE_LENGTH; next++) {
    const piece = all[next]?.() ?? {};
    length += Math.max(JSON.stringify(piece).length, PAGE_LENGTH / 1000);
    for (const [list, entries] of Object.entries(piece))
      lists[list] = (lists[list] ?? []).concat(entries);
  }
  const settings = { title, locked, generatedNames, tournamentFrom };
  return { part: { ...CLASS_FILE, settings, ...lists }, next: next < all.length ? next : null };
}

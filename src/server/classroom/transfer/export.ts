// Reads a class as the pages of its export. Everything is built by naming what the file may hold.
import * as fields from "../../../engine/api/fields.ts";
import type { Reply } from "../../../engine/api/index.ts";
import type { ClassFile } from "../../../engine/api/types.ts";
import { CLASS_FILE, type FileList } from "../../../engine/classroom/file-format.ts";
import type { Pupil, Round } from "../../../engine/classroom/state.ts";
import { digest } from "../../../sdk/game/digest.ts";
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

/** Release 0.1.0 accepted names that an import refuses, such as invisible ones. */
function pupilEntry({ id, name, realName }: Pupil): NonNullable<Lists["pupils"]>[number] {
  return {
    id,
    name: fields.name.safeParse(name).data ?? `#${id}`,
    realName: fields.realName.safeParse(realName).data ?? null,
  };
}

function workEntries(store: ClassStore, { id: pupil, handed }: Pupil): Lists {
  const work = workOf(store, pupil);
  return {
    programs: handedPrograms(store, pupil).map(({ game, source, language = "script" }) => ({
      pupil,
      game,
      at: handed[game]?.at ?? 0,
      source,
      language,
    })),
    progress: store.roster.tasks.flatMap(({ id: task }) =>
      work[task] ? { pupil, task, ...work[task] } : [],
    ),
  };
}

/** Lists a reader for each piece of the class. The list depends only on its pupils, tasks and rounds. */
function readers(store: ClassStore): (() => Lists)[] {
  const { roster, rounds } = store.classroom;
  const pupils = roster.pupils.map(pupilEntry);
  const attemptsOf = (pupil: number, task: number): Lists => ({
    attempts: store.attempts.list(pupil, task).map((attempt) => ({ pupil, task, ...attempt })),
  });
  return [
    () => ({ pupils, tasks: roster.tasks }),
    ...rounds.map((round) => () => roundEntry(round)),
    ...roster.pupils.map((pupil) => () => workEntries(store, pupil)),
    ...pupils.flatMap((pupil) => roster.tasks.map((task) => () => attemptsOf(pupil.id, task.id))),
  ];
}

export function exportPage(store: ClassStore, from = 0): Reply<"GET /api/classes/{code}/export"> {
  const { title, locked, generatedNames, tournamentFrom, pupils, tasks } = store.roster;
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
  const settings = {
    title: fields.classTitle.safeParse(title).data,
    locked,
    generatedNames,
    tournamentFrom,
  };
  const ids = [pupils, tasks].map((list) => list.map(({ id }) => id));
  return {
    part: { ...CLASS_FILE, settings, ...lists },
    next: next < all.length ? next : null,
    layout: digest(ids, store.classroom.rounds.length),
  };
}

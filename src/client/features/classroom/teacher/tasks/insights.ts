// Finds in the grid who needs help, and what goes wrong most often.
import type { AttemptError, Progress, PupilInfo, Task } from "../../../../../engine/api/types.ts";
import { statusOf } from "../../../../../engine/classroom/tasks/progress.ts";
import type { Grid } from "./class-work.ts";

/** This is one pupil's progress on one task. */
export interface Cell {
  pupil: PupilInfo;
  task: Task;
  progress: Progress;
}

function cellsOf(grid: Grid, pupil: PupilInfo, tasks: Task[]): Cell[] {
  return tasks.flatMap((task) => {
    const progress = grid[pupil.id]?.[task.id];
    return progress && !task.hidden ? { pupil, task, progress } : [];
  });
}

/** A pupil is working on the task that they tried last. */
function currentCell(cells: Cell[]): Cell | undefined {
  const triedAt = ({ progress }: Cell): number => progress.triedAt ?? 0;
  return [...cells].sort((a, b) => triedAt(b) - triedAt(a))[0];
}

/**
 * Lists at most one cell for each pupil. Those who have asked come first, in the order in which they did.
 * Then come those who are stuck on the task that they are working on, with the most attempts first.
 */
export function needingHelp(grid: Grid, pupils: PupilInfo[], tasks: Task[]): Cell[] {
  const askedAt = ({ progress }: Cell): number => progress.helpSince ?? Number.MAX_SAFE_INTEGER;
  const byUrgency = (a: Cell, b: Cell): number =>
    askedAt(a) - askedAt(b) || b.progress.attempts - a.progress.attempts;
  const found = pupils.flatMap((pupil) => {
    const cells = cellsOf(grid, pupil, tasks);
    const [asked] = cells
      .filter(({ progress }) => progress.helpSince !== undefined)
      .sort(byUrgency);
    const current = currentCell(cells);
    return asked ?? (current && statusOf(current.progress) === "stuck" ? current : []);
  });
  return found.sort(byUrgency);
}

export interface CommonError {
  /** This is the error of the first cell. The others are of the same kind. */
  error: AttemptError;
  cells: [Cell, ...Cell[]];
}

/** Each pupil counts once, with the error of their latest attempt, unless they have solved that task. */
export function mostCommonError(
  grid: Grid,
  pupils: PupilInfo[],
  tasks: Task[],
): CommonError | undefined {
  const byCode = new Map<string, CommonError>();
  for (const pupil of pupils) {
    const cell = currentCell(cellsOf(grid, pupil, tasks));
    const error = cell?.progress.stars === 0 ? cell.progress.latest?.error : undefined;
    if (!cell || !error) continue;
    const known = byCode.get(error.code);
    if (known) known.cells.push(cell);
    else byCode.set(error.code, { error, cells: [cell] });
  }
  return [...byCode.values()].sort((a, b) => b.cells.length - a.cells.length)[0];
}

import {
  faultOf,
  guessLayout,
  listRows,
} from "../../src/client/features/classroom/teacher/class-list/names.ts";
import { readTable } from "../../src/client/features/classroom/teacher/class-list/table.ts";

/** Returns what the dialog offers before the teacher changes anything. */
export function readClassList(text, picked) {
  const rows = readTable(text);
  if (rows.fault) return rows;
  const layout = picked ?? guessLayout(rows);
  const names = listRows(rows, layout).flatMap(({ text, isPupil }) => (isPupil ? [text] : []));
  return faultOf(names, layout, rows) ?? { names };
}

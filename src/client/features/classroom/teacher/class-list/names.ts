// Finds the names in a class list. Each step is a guess that the teacher can overrule.

import { LIMITS } from "../../../../../engine/limits.ts";
import type { ListFault } from "./faults.ts";
import { columnOf, isHeader } from "./headers.ts";
import { countFilled, holdsForMost, type Rows } from "./table.ts";

/** Matches the rows that grade books list among their pupils, such as totals. */
const NOT_A_PUPIL =
  /:|^(total|sum|summe|gesamt|totaal)\b|^(date|points( possible)?|(class )?average|test student)$/i;

export interface Layout {
  /** This is the index of the header row, which the pupils follow. It is -1 if there is no header. */
  header: number;
  /** A name is made of the cells of these columns, in this order. */
  columns: number[];
}

export interface ListRow {
  /** This is the row's index in the table. */
  row: number;
  /** This is the name in the row, or all of its cells if it has no name. */
  text: string;
  isPupil: boolean;
}

const looksLikeName = (cell: string): boolean => /^\p{L}[\p{L}\p{M} ,.'’()-]*$/u.test(cell);

/** Removes a list's numbering, and turns "Last, First" into "First Last". */
function normaliseName(cell: string): string {
  const name = cell.replace(/^(\d+[.)]?|[-•*])\s+/, "").replace(/^"(.*)"$/, "$1");
  const [last, first, ...more] = name.split(/\s*,\s*/);
  return (first && more.length === 0 ? `${first} ${last}` : name.replace(/,$/, "")).trim();
}

function nameIn(row: string[], columns: number[]): string {
  const parts = columns.flatMap((column) => row[column] || []);
  return parts.every((part) => /^\p{Script=Han}+$/u.test(part))
    ? parts.reverse().join("")
    : normaliseName(parts.join(" "));
}

/** A title such as "Pupils" may stand above the real header, which names more columns. */
function guessHeader(rows: Rows): number {
  const headers = rows.slice(0, 20).map((row) => (isHeader(row) ? countFilled(row) : 0));
  const widest = Math.max(0, ...headers);
  if (widest > 0) return headers.lastIndexOf(widest, headers.indexOf(widest) + 1);
  const isTable = holdsForMost(rows, (row) => countFilled(row) > 1);
  const startsWithName = (row: string[]): boolean =>
    looksLikeName(normaliseName(row.find(Boolean) ?? ""));
  const plain = holdsForMost(rows, startsWithName);
  const isTitle = (row: string[]): boolean =>
    countFilled(row) === 1 && (isTable || (plain && !startsWithName(row)));
  return (
    Math.max(
      0,
      rows.findIndex((row) => !isTitle(row)),
    ) - 1
  );
}

function columnsByHeader(header: string[], body: Rows): number[] {
  const roles = header.map(columnOf);
  const [first, particle, last, whole] = [
    roles.indexOf("first"),
    roles.indexOf("particle"),
    roles.indexOf("last"),
    roles.indexOf("whole"),
  ];
  // Next to a column of first names, "Name" means the last name, unless its cells already start with the
  // first name.
  const isWhole =
    first < 0 ||
    (last < 0 &&
      holdsForMost(body, (row) => normaliseName(row[whole] ?? "").startsWith(`${row[first]} `)));
  const parts = whole >= 0 && isWhole ? [whole] : [first, particle, last >= 0 ? last : whole];
  return parts.filter((column) => column >= 0);
}

/**
 * Guesses the columns of names from their cells. It returns none if more than two columns could hold them.
 */
function columnsByContent(body: Rows): number[] {
  const all = [...Array(Math.max(0, ...body.map((row) => row.length))).keys()];
  if (!holdsForMost(body, (row) => countFilled(row) > 1)) return all;
  // A column of single letters, or with only one or two distinct values, holds a gender or a class.
  const holdsNames = (cells: string[]): boolean =>
    holdsForMost(cells, (cell) => looksLikeName(cell) && !/^[a-z]$/i.test(cell)) &&
    (cells.length < 6 || new Set(cells).size > 2);
  const columns = all.filter((index) => holdsNames(body.map((row) => row[index] ?? "")));
  return columns.length > 2 ? [] : columns;
}

export function guessLayout(rows: Rows, header = guessHeader(rows)): Layout {
  const [titles = [], body] = [rows[header], rows.slice(header + 1)];
  return {
    header,
    columns: isHeader(titles) ? columnsByHeader(titles, body) : columnsByContent(body),
  };
}

/** Returns the rows below the header, leaving out any repeat of the header. */
export function listRows(rows: Rows, { header, columns }: Layout): ListRow[] {
  return rows.flatMap((cells, row) => {
    if (row <= header || cells.join() === rows[header]?.join()) return [];
    const name = nameIn(cells, columns);
    const isPupil = /\p{L}/u.test(name) && !NOT_A_PUPIL.test(name);
    return [{ row, text: name || cells.filter(Boolean).join(" "), isPupil }];
  });
}

/** Returns the reason why these names cannot be added, or null if they can. */
export function faultOf(names: string[], { columns }: Layout, rows: Rows): ListFault | null {
  const long = names.find((name) => name.length > LIMITS.realNameLength);
  if (names.length === 0)
    return { fault: columns.length === 0 && rows.length > 0 ? "columns" : "empty" };
  if (names.length > LIMITS.pupils)
    return { fault: "many", params: { count: names.length, limit: LIMITS.pupils } };
  return long
    ? { fault: "long", params: { name: long.slice(0, 20), limit: LIMITS.realNameLength } }
    : null;
}

// Finds the names in a class list. Each step is a guess that the teacher can overrule.

import { LIMITS } from "../../../../../engine/limits.ts";
import type { ListFault } from "./faults.ts";
import { columnOf, isHeader } from "./headers.ts";
import { filled, most, type Rows } from "./table.ts";

/** Rows that grade books put among their pupils. */
const NO_PUPIL =
  /:|^(total|sum|summe|gesamt|totaal)\b|^(date|points( possible)?|(class )?average|test student)$/i;

export interface Layout {
  /** The index of the header. The pupils follow it; -1 where they start at the top. */
  header: number;
  /** The columns whose cells make a name, in that order. */
  columns: number[];
}

export interface ListRow {
  /** Its index in the table. */
  row: number;
  /** Its name, or else all of its cells. */
  text: string;
  isPupil: boolean;
}

const looksLikeName = (cell: string): boolean => /^\p{L}[\p{L}\p{M} ,.'’()-]*$/u.test(cell);

/** Drops a list's numbering, and turns "Last, First" round. */
function tidyName(cell: string): string {
  const name = cell.replace(/^(\d+[.)]?|[-•*])\s+/, "").replace(/^"(.*)"$/, "$1");
  const [last, first, ...more] = name.split(/\s*,\s*/);
  return (first && more.length === 0 ? `${first} ${last}` : name.replace(/,$/, "")).trim();
}

function nameIn(row: string[], columns: number[]): string {
  const parts = columns.flatMap((column) => row[column] || []);
  return parts.every((part) => /^\p{Script=Han}+$/u.test(part))
    ? parts.reverse().join("")
    : tidyName(parts.join(" "));
}

/** A title such as "Pupils" may stand above the real header, which names more columns. */
function guessHeader(rows: Rows): number {
  const headers = rows.slice(0, 20).map((row) => (isHeader(row) ? filled(row) : 0));
  const widest = Math.max(0, ...headers);
  if (widest > 0) return headers.lastIndexOf(widest, headers.indexOf(widest) + 1);
  const isTable = most(rows, (row) => filled(row) > 1);
  const startsWithName = (row: string[]): boolean =>
    looksLikeName(tidyName(row.find(Boolean) ?? ""));
  const plain = most(rows, startsWithName);
  const isTitle = (row: string[]): boolean =>
    filled(row) === 1 && (isTable || (plain && !startsWithName(row)));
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
  // Beside a first name, "Name" is the last name, unless it is already the whole.
  const isWhole =
    first < 0 ||
    (last < 0 && most(body, (row) => tidyName(row[whole] ?? "").startsWith(`${row[first]} `)));
  const parts = whole >= 0 && isWhole ? [whole] : [first, particle, last >= 0 ? last : whole];
  return parts.filter((column) => column >= 0);
}

/** Empty where more than two columns could hold the names. */
function columnsByContent(body: Rows): number[] {
  const all = [...Array(Math.max(0, ...body.map((row) => row.length))).keys()];
  if (!most(body, (row) => filled(row) > 1)) return all;
  // A column of initials, or with a word or two all the way down, is a gender or a class.
  const holdsNames = (cells: string[]): boolean =>
    most(cells, (cell) => looksLikeName(cell) && !/^[a-z]$/i.test(cell)) &&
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

/** The rows below the header, apart from repeats of it. */
export function listRows(rows: Rows, { header, columns }: Layout): ListRow[] {
  return rows.flatMap((cells, row) => {
    if (row <= header || cells.join() === rows[header]?.join()) return [];
    const name = nameIn(cells, columns);
    const isPupil = /\p{L}/u.test(name) && !NO_PUPIL.test(name);
    return [{ row, text: name || cells.filter(Boolean).join(" "), isPupil }];
  });
}

/** Why these names cannot be added, if they cannot. */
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

// Reads the names out of a class list, as spreadsheets and school systems save it or people type it.
import Papa from "papaparse";
import { LIMITS } from "../../../engine/limits.ts";
import type { Params } from "../../../engine/text.ts";

export const LIST_BYTES = LIMITS.bodyBytes;
const DELIMITERS = ["\t", ";", ",", "|"];

/** Headers, without accents, case or punctuation. */
const HEADERS = {
  first:
    /^((student|pupil|legal)s?)?(first(name)?|given(name)?|forename|vorname|rufname|prenom|voornaam|roepnaam|名)s?$/,
  particle: /^(tussenvoegsel|voorvoegsel)s?$/,
  last: /^((student|pupil|legal)s?)?(last(name)?|surname|familyname|nachname|familienname|nomdefamille|achternaam|familienaam|姓|姓氏)s?$/,
  whole:
    /^((full|student|pupil|display)s?)?names?$|^(student|pupil|schuler(in)?(nen)?|schulername|eleve|leerling|nom|nomcomplet|nomprenom|naam|namevorname|nachnamevorname|last(name)?first(name)?|姓名|名字|学生|学生姓名)s?$/,
};
type Column = keyof typeof HEADERS;
type Rows = string[][];

/** Its sentence is the message `list.fault.FAULT`. */
export type ClassList = { names: string[]; leftOut: string[] } | { fault: string; params?: Params };

function columnOf(cell: string): Column | undefined {
  if (/\d/.test(cell)) return undefined;
  const word = cell.normalize("NFD").toLowerCase().replace(/\P{L}/gu, "");
  return (Object.keys(HEADERS) as Column[]).find((column) => HEADERS[column].test(word));
}

const isHeader = (row: string[]): boolean => row.some(columnOf);
const filled = (row: string[]): number => row.filter(Boolean).length;
const looksLikeName = (cell: string): boolean => /^\p{L}[\p{L}\p{M} ,.'’()-]*$/u.test(cell);
const most = <T>(items: T[], holds: (item: T) => unknown): boolean =>
  items.filter(holds).length * 2 > items.length;

function rowsOf(text: string, delimiter: string): Rows {
  const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const tidy = (cell: string): string =>
    cell
      .replace(/[\s\p{Cc}]+/gu, " ")
      .replace(/\p{Cf}/gu, "")
      .trim();
  return data
    .map((row) => row.map(tidy))
    .filter((row) => filled(row) > 0 && !/^# ./.test(row[0] ?? ""));
}

/** A title above the table misleads a guess from the first lines, so each delimiter is tried on all of them. */
function delimiterOf(text: string): string {
  const merit = (delimiter: string): number => {
    const rows = rowsOf(text, delimiter);
    const header = rows.find(isHeader);
    if (header) return 1 + header.filter(columnOf).length * 100 + header.length;
    // "Last, First" on every line is one column of names, and not two.
    const isWritten =
      delimiter === "," &&
      most(
        text.split("\n").filter((line) => line.trim()),
        (line) => /^[^,]+, [^,]+$/.test(line),
      );
    return Number(!isWritten && most(rows, (row) => row.length > 1));
  };
  return DELIMITERS.reduce((best, delimiter) =>
    merit(delimiter) > merit(best) ? delimiter : best,
  );
}

/** Drops a list's numbering, and turns "Last, First" round. */
function tidyName(cell: string): string {
  const name = cell.replace(/^(\d+[.)]?|[-•*])\s+/, "");
  const [last, first, ...more] = name.split(/\s*,\s*/);
  return first && more.length === 0 ? `${first} ${last}` : name.replace(/,$/, "");
}

function joined(first: string, ...rest: string[]): string {
  const parts = [first, ...rest].filter(Boolean);
  return parts.every((part) => /^\p{Script=Han}+$/u.test(part))
    ? parts.reverse().join("")
    : tidyName(parts.join(" "));
}

function underHeader(rows: Rows, at: number): ClassList {
  const columns = (rows[at] ?? []).map(columnOf);
  const cell = (row: string[], column: Column): string => row[columns.indexOf(column)] ?? "";
  // Beside a first name, "Name" is the last name, unless it is already the whole.
  const lastOf = (row: string[]): string => cell(row, "last") || cell(row, "whole");
  const nameOf = (row: string[]): string => {
    const first = cell(row, "first");
    const whole = cell(row, "whole");
    if (whole && (!first || tidyName(whole).startsWith(`${first} `))) return tidyName(whole);
    return joined(first, cell(row, "particle"), lastOf(row));
  };
  const body = rows.slice(at + 1).filter((row) => row.join() !== rows[at]?.join());
  const isName = (row: string[]): boolean =>
    /\p{L}/u.test(nameOf(row)) && !/:|^(total|sum|summe|gesamt|totaal)\b/i.test(nameOf(row));
  return {
    names: body.filter(isName).map(nameOf),
    leftOut: body.filter((row) => !isName(row)).map((row) => row.filter(Boolean).join(" ")),
  };
}

function withoutHeader(rows: Rows): ClassList {
  const isTable = most(rows, (row) => filled(row) > 1);
  const plain = most(rows, (row) => looksLikeName(tidyName(row.find(Boolean) ?? "")));
  const isTitle = (row: string[]): boolean =>
    filled(row) === 1 && (isTable || (plain && !looksLikeName(tidyName(row.find(Boolean) ?? ""))));
  const start = Math.max(
    0,
    rows.findIndex((row) => !isTitle(row)),
  );
  const body = rows.slice(start);
  const leftOut = rows.slice(0, start).map((row) => row.filter(Boolean).join(" "));
  if (!isTable)
    return { names: body.map((row) => tidyName(row.filter(Boolean).join(" "))), leftOut };

  // A column of initials, or with a word or two all the way down, is a gender or a class.
  const holdsNames = (cells: string[]): boolean =>
    most(cells, (cell) => looksLikeName(cell) && !/^[a-z]$/i.test(cell)) &&
    (cells.length < 6 || new Set(cells).size > 2);
  const width = Math.max(...body.map((row) => row.length));
  const columns = [...Array(width).keys()].filter((index) =>
    holdsNames(body.map((row) => row[index] ?? "")),
  );
  if (columns.length > 2) return { fault: "columns" };
  return {
    names: body.map((row) =>
      tidyName(
        columns
          .map((index) => row[index] ?? "")
          .join(" ")
          .trim(),
      ),
    ),
    leftOut,
  };
}

export function readClassList(given: string): ClassList {
  if (given.length > LIST_BYTES)
    return { fault: "large", params: { kilobytes: LIST_BYTES / 1024 } };
  if (given.includes("\0")) return { fault: "binary" };
  if (given.includes("\ufffd")) return { fault: "encoding" };
  const text = given.normalize("NFC").replace(/\r\n?/g, "\n");
  const delimiter = delimiterOf(text);
  const open = Papa.parse(text, { delimiter, newline: "\n" }).errors.find(
    ({ code }) => code === "MissingQuotes",
  );
  if (open)
    return { fault: "quotes", params: { line: text.slice(0, open.index).split("\n").length } };

  const rows = rowsOf(text, delimiter);
  // A title such as "Pupils" may stand above the real header, which names more columns.
  const headers = rows.slice(0, 20).map((row) => (isHeader(row) ? filled(row) : 0));
  const widest = Math.max(0, ...headers);
  const list =
    widest > 0
      ? underHeader(rows, headers.lastIndexOf(widest, headers.indexOf(widest) + 1))
      : withoutHeader(rows);
  if ("fault" in list) return list;
  const names = list.names.map((name) => name.trim()).filter((name) => /\p{L}/u.test(name));
  const long = names.find((name) => name.length > LIMITS.realNameLength);
  if (names.length === 0) return { fault: "empty" };
  if (names.length > LIMITS.pupils)
    return { fault: "many", params: { count: names.length, limit: LIMITS.pupils } };
  if (long)
    return { fault: "long", params: { name: long.slice(0, 20), limit: LIMITS.realNameLength } };
  return { names, leftOut: list.leftOut };
}

// Turns a class list, as spreadsheets and school systems save it or people type it, into rows of cells.
import Papa from "papaparse";
import { LIMITS } from "../../../../../engine/limits.ts";
import type { ListFault } from "./faults.ts";
import { columnOf, isHeader } from "./headers.ts";

export const LIST_BYTES = LIMITS.bodyBytes;
/** The dialog shows every row, and offers every column. */
const MOST_ROWS_OR_COLUMNS = 1000;
const DELIMITERS = ["\t", ";", ",", "|"];
/** Matches an email address in angle brackets, as mail programs write it after a name. The bound keeps a long run of spaces from taking quadratic time. */
const ADDRESS = / {0,8}<[^<>\s@]+@[^<>\s]+>/g;
/** Matches the characters that draw nothing. It captures a joiner inside a word, which Persian and Indian names need. */
const INVISIBLE = /[\p{Cf}\u115f\u1160\u3164\uffa0]|([\p{L}\p{M}][\u200c\u200d])(?=\p{L})/gu;
/** No name has this many accents on one letter, and normalising a long stack of them takes seconds. */
const STACKED_ACCENTS = /(\p{M}{8})\p{M}+/gu;

export type Rows = string[][];

export const countFilled = (row: string[]): number => row.filter(Boolean).length;
export const holdsForMost = <T>(items: T[], holds: (item: T) => unknown): boolean =>
  items.filter(holds).length * 2 > items.length;

function rowsOf(text: string, delimiter: string): Rows {
  const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const clean = (cell: string): string =>
    cell
      .replace(INVISIBLE, "$1")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
  return data
    .map((row) => row.map(clean))
    .filter((row) => countFilled(row) > 0 && !/^# ./.test(row[0] ?? ""));
}

/** A title above the table misleads a guess from the first lines, so each delimiter is tried on all of them. */
function delimiterOf(text: string): string {
  const score = (delimiter: string): number => {
    const rows = rowsOf(text, delimiter);
    const header = rows.find(isHeader);
    if (header) return 1 + header.filter(columnOf).length * 100 + header.length;
    // "Last, First" on every line is one column of names, and not two.
    const isLastCommaFirst =
      delimiter === "," &&
      holdsForMost(
        text.split("\n").filter((line) => line.includes(",")),
        (line) => /^[^,]+, [^,]+$/.test(line),
      );
    return Number(!isLastCommaFirst && holdsForMost(rows, (row) => row.length > 1));
  };
  return DELIMITERS.reduce((best, delimiter) =>
    score(delimiter) > score(best) ? delimiter : best,
  );
}

/**
 * Splits a single line of several names into one row each. "Last, First" and "First, Last" stay one pupil.
 */
function splitSingleLine(rows: Rows): Rows {
  const [only, ...more] = rows;
  if (!only || more.length > 0 || isHeader(only)) return rows;
  const cells = only
    .flatMap((cell) => (only.length === 1 ? cell.split(/, */) : [cell]))
    .filter(Boolean);
  const areWhole = cells.length > 2 || cells.every((cell) => cell.includes(" "));
  return areWhole && !cells.some((cell) => /\d/.test(cell)) ? cells.map((cell) => [cell]) : rows;
}

export function readTable(given: string): Rows | ListFault {
  if (given.length > LIST_BYTES)
    return { fault: "large", params: { kilobytes: LIST_BYTES / 1024 } };
  if (given.includes("\0")) return { fault: "binary" };
  if (given.includes("\ufffd")) return { fault: "encoding" };
  const text = given
    .replace(STACKED_ACCENTS, "$1")
    .normalize("NFC")
    .replace(/\r\n?/g, "\n")
    .replace(ADDRESS, "");
  const delimiter = delimiterOf(text);
  const open = Papa.parse(text, { delimiter, newline: "\n" }).errors.find(
    ({ code }) => code === "MissingQuotes",
  );
  if (open)
    return { fault: "quotes", params: { line: text.slice(0, open.index).split("\n").length } };
  const rows = splitSingleLine(rowsOf(text, delimiter));
  const limit = MOST_ROWS_OR_COLUMNS;
  const fits = rows.length <= limit && rows.every((row) => countFilled(row.slice(limit)) === 0);
  // A spreadsheet may save thousands of empty columns.
  return fits ? rows.map((row) => row.slice(0, limit)) : { fault: "cells", params: { limit } };
}

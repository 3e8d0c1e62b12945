// Reads the file that a class was exported to, and cuts it into the parts that the server takes. The server
// checks the entries.
import type { Reply } from "../../../../../engine/api/index.ts";
import type { ClassFile, ClassReply } from "../../../../../engine/api/types.ts";
import {
  CLASS_FILE,
  FILE_LISTS,
  type FileList,
} from "../../../../../engine/classroom/file-format.ts";
import { LIMITS } from "../../../../../engine/limits.ts";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { ExplainableError } from "../../../../../sdk/board/text/errors.ts";
import { isFields } from "../../../../../sdk/game/json.ts";
import { readJson, type TextPlace } from "../../../../../sdk/game/json-text.ts";

const MOST_MEGABYTES = 200;
/** This leaves room in a request for the fields around the entries. */
const PART_BYTES = LIMITS.bodyBytes - 1024;
const LISTS = Object.keys(FILE_LISTS) as FileList[];

export class ClassFileError extends ExplainableError {
  readonly fault: "large" | "unreadable" | "broken" | "foreign" | "newer";
  /** Only a file that is "broken" has its fault in one place. */
  readonly place: TextPlace;

  constructor(fault: ClassFileError["fault"], place = { line: 1, column: 1 }) {
    super(fault);
    this.fault = fault;
    this.place = place;
  }

  explain(): string {
    return t(`transfer.fault.${this.fault}`, { megabytes: MOST_MEGABYTES, ...this.place });
  }
}

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new ClassFileError("unreadable");
  }
}

function parse(bytes: ArrayBuffer): unknown {
  const read = readJson(decode(bytes));
  if ("mistake" in read) throw new ClassFileError("broken", read.mistake);
  return read.value;
}

export async function readClassFile(file: Blob): Promise<ClassFile> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new ClassFileError("large");
  const read = parse(await file.arrayBuffer());
  if (!isFields(read) || read.format !== CLASS_FILE.format) throw new ClassFileError("foreign");
  if (Number(read.version) > CLASS_FILE.version) throw new ClassFileError("newer");
  // An export has every list, so a missing one means that the file was changed.
  if (!LISTS.every((list) => Array.isArray(read[list]))) throw new ClassFileError("foreign");
  return read as ClassFile;
}

type ExportPage = Reply<"GET /api/classes/{code}/export">;

/** Joins the pages of an export. It starts again if a pupil, a task or a round came or went between two of them. */
export async function fetchExport(
  fetchPage: (from: number) => Promise<ExportPage>,
): Promise<ClassFile> {
  const first = await fetchPage(0);
  const parts = [first.part];
  for (let page = first; page.next !== null; ) {
    page = await fetchPage(page.next);
    if (page.layout !== first.layout) return fetchExport(fetchPage);
    parts.push(page.part);
  }
  const lists = LISTS.map((list) => [list, parts.flatMap((part): unknown[] => part[list] ?? [])]);
  return { ...first.part, ...Object.fromEntries(lists) };
}

/** `first` is the index of a piece's first entry. */
type Piece = { first: number; entries: unknown[] };

function cut(entries: unknown[], most: number): Piece[] {
  const encoder = new TextEncoder();
  const pieces: Piece[] = [];
  let [piece, room] = [[] as unknown[], 0];
  for (const [index, entry] of entries.entries()) {
    const bytes = encoder.encode(JSON.stringify(entry)).length + 1;
    if (bytes > room || piece.length === most) {
      [piece, room] = [[], PART_BYTES];
      pieces.push({ first: index, entries: piece });
    }
    piece.push(entry);
    room -= bytes;
  }
  return pieces;
}

/** The first part has all that is not a list, so the server refuses a field that it does not know. */
export function partsOf(file: ClassFile): ClassFile[] {
  const head = { ...file, ...Object.fromEntries(LISTS.map((list) => [list, undefined])) };
  const lists = LISTS.flatMap((list) =>
    cut(file[list] ?? [], FILE_LISTS[list]).map(({ first, entries }) => ({
      ...CLASS_FILE,
      first,
      [list]: entries,
    })),
  );
  return [head, ...lists];
}

/** A copy has the tasks, hidden and without their dates, and nothing about any pupil. */
export function copyOf({ title, generatedNames, teacher }: ClassReply): ClassFile {
  const copyTitle = t("transfer.copyTitle", { title }).slice(0, LIMITS.titleLength);
  const tasks = teacher?.tasks.map((task) => ({ ...task, hidden: true, due: null, setAt: null }));
  return { ...CLASS_FILE, settings: { title: copyTitle, generatedNames }, tasks };
}

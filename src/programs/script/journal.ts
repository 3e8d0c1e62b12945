// What a program leaves for its author to read.
import { format, type Messages, type Params } from "../../sdk/game/text.ts";
import { SCRIPT_LIMITS } from "./words.ts";

/** A game's object is printed as text. */
export type Printed = number | boolean | null | string;

export interface Stamp {
  line: number;
  round: number;
  /** Whose program it was, where several share the journal. */
  name?: string;
}

/** Its sentence is the message `script.CODE`. */
export interface Note extends Stamp {
  code: string;
  params: Params;
}

/** Entries are keyed by one rising count, so that a new one is a small patch. */
export interface Journal {
  count: number;
  prints: Record<number, Stamp & { value: Printed }>;
  /** Errors, refused actions and runs that were cut short. */
  notes: Record<number, Note>;
  /** The latest error. */
  error: Note | null;
}

export function newJournal(): Journal {
  return { count: 0, prints: {}, notes: {}, error: null };
}

function keepLast(entries: Record<number, unknown>, most: number): void {
  for (const key of Object.keys(entries).slice(0, -most)) delete entries[Number(key)];
}

export function trim(journal: Journal): void {
  keepLast(journal.prints, SCRIPT_LIMITS.prints);
  keepLast(journal.notes, SCRIPT_LIMITS.notes);
}

/** In English. `messages` are the game's, which include the language's. */
export function describeNote(messages: Messages, { code, line, params }: Note): string {
  const text = format(messages, `script.${code}`, params) ?? code;
  return format(messages, "script.at", { line, text }) ?? text;
}

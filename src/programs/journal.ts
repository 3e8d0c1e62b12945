// Adds to the journal that a program's author reads. Each function returns a new journal.
import type { Journal, Note, Origin, Output } from "../sdk/game/programs.ts";
import { format, type Messages, type Params } from "../sdk/game/text.ts";
import type { RunResult } from "./runtime.ts";

/** How many printed values and notes a journal keeps, and how many characters of a name in a note. */
const JOURNAL_LIMITS = { prints: 200, notes: 20, nameLength: 400 } as const;

/** Drops the oldest values from `outputs`, in place, until the limit is kept. */
function trimOutputs(outputs: Journal["outputs"]): Journal["outputs"] {
  let excess = -JOURNAL_LIMITS.prints;
  for (const { values } of Object.values(outputs)) excess += values.length;
  if (excess <= 0) return outputs;
  for (const [number, output] of Object.entries(outputs)) {
    const { values, lines } = output;
    delete outputs[Number(number)];
    if (values.length > excess) {
      const rest = { ...output, values: values.slice(excess), lines: lines.slice(excess) };
      outputs[Number(number) + excess] = rest;
    }
    excess -= values.length;
    if (excess <= 0) break;
  }
  return outputs;
}

function withPrints(
  { count, outputs }: Journal,
  prints: RunResult["prints"],
  origin: Origin,
): Journal["outputs"] {
  if (prints.length === 0) return outputs;
  const all = { ...outputs };
  let output: Output | undefined;
  let nextIndex = 0;
  for (const { index, line, value } of prints.slice(-JOURNAL_LIMITS.prints)) {
    // A note between two values starts a new output, so that the numbers keep their order.
    if (!output || index !== nextIndex) {
      output = { ...origin, values: [], lines: [] };
      all[count + index] = output;
    }
    output.values.push(value);
    output.lines.push(line);
    nextIndex = index + 1;
  }
  return trimOutputs(all);
}

/** A note may quote a name, which can be as long as the program. */
function shortened(params: Params): Params {
  const entries = Object.entries(params).map(([key, value]) => [
    key,
    typeof value === "string" ? value.slice(0, JOURNAL_LIMITS.nameLength) : value,
  ]);
  return Object.fromEntries(entries);
}

export function recordRun(journal: Journal, result: RunResult, { round, name }: Origin): Journal {
  const { outcome, prints, notes } = result;
  if (prints.length + notes.length === 0) return journal;
  const origin = name === undefined ? { round } : { round, name };
  const added = notes.map(({ index, ...note }): [number, Note] => [
    journal.count + index,
    { ...note, params: shortened(note.params), ...origin },
  ]);
  return {
    count: journal.count + prints.length + notes.length,
    outputs: withPrints(journal, prints, origin),
    notes:
      added.length === 0
        ? journal.notes
        : Object.fromEntries(
            [...Object.entries(journal.notes), ...added].slice(-JOURNAL_LIMITS.notes),
          ),
    error: outcome === "error" ? (added.at(-1)?.[1] ?? null) : journal.error,
  };
}

/** Tells the author of something that happened outside a run, such as a command that was refused. */
export function recordNote(
  journal: Journal,
  code: string,
  params: Params,
  origin: Origin,
): Journal {
  const notes = [{ index: 0, line: 0, code, params }];
  return recordRun(journal, { outcome: "error", memory: null, prints: [], notes }, origin);
}

/** Records what a program on its author's computer printed. It replaces earlier output of that round. */
export function recordPrinted(journal: Journal, round: number, values: string[]): Journal {
  const others = Object.entries(journal.outputs).filter(([, output]) => output.round !== round);
  const outputs = { ...Object.fromEntries(others), [journal.count]: { round, values, lines: [] } };
  return { ...journal, count: journal.count + values.length, outputs: trimOutputs(outputs) };
}

/** The note as an English sentence with its line, if it has one. `messages` must include the runtime's. */
export function describeNote(messages: Messages, { code, line, params }: Note): string {
  const text = format(messages, `script.${code}`, params) ?? code;
  return line === 0 ? text : (format(messages, "script.at", { line, text }) ?? text);
}

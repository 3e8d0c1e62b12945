import type { OutputLine } from "../../../../sdk/board/programs/contract.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import type { View } from "../../rules/types.ts";
import type { Say } from "../types.ts";

/** Returns the prints and notes of the seat's programs, in the order in which they were made. */
export function outputOf({ me }: View, say: Say): OutputLine[] {
  if (!me?.journal) return [];
  const { prints, notes, error } = me.journal;
  const from = ({
    line,
    round,
    name,
  }: {
    line: number;
    round: number;
    name?: string;
  }): Pick<OutputLine, "line" | "origin"> => ({
    line,
    origin:
      line === 0
        ? t("script.round", { round })
        : t(name ? "script.origin.named" : "script.origin", { line, round, name: name ?? "" }),
  });
  // An object lists whole-number keys in ascending order, so no sorting is needed.
  const lines: Record<string, OutputLine> = {};
  for (const [count, print] of Object.entries(prints))
    lines[count] = { ...from(print), kind: "print", text: String(print.value) };
  for (const [count, note] of Object.entries(notes)) {
    const kind = note.code === error?.code ? "error" : "note";
    lines[count] = {
      ...from(note),
      kind,
      text: unchecked(say)(`script.${note.code}`, note.params),
    };
  }
  return Object.values(lines);
}

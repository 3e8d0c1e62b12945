import type { OutputLine } from "../../../../client/features/editor/languages/syntax.ts";
import type { Journal, Stamp } from "../../../../programs/script/journal.ts";
import type { Say } from "../../../../sdk/board/text/catalogue.ts";

/** A script's prints and notes, in the order in which they came. `say` is the game's. */
export function linesOf({ prints, notes, error }: Journal, say: Say): OutputLine[] {
  const from = ({ line, round, name }: Stamp): Pick<OutputLine, "line" | "origin"> => ({
    line,
    origin: say(name ? "script.origin.named" : "script.origin", { line, round, name: name ?? "" }),
  });
  // Whole-number keys keep themselves in order.
  const lines: Record<string, OutputLine> = {};
  for (const [count, print] of Object.entries(prints))
    lines[count] = { ...from(print), kind: "print", text: String(print.value) };
  for (const [count, note] of Object.entries(notes)) {
    const kind = note.code === error?.code ? "error" : "note";
    lines[count] = { ...from(note), kind, text: say(`script.${note.code}`, note.params) };
  }
  return Object.values(lines);
}

// Briefs and hints quote Python. This rewrites such a quotation in the words that stand on the blocks.
import type { CellPicker } from "../../../sdk/board/programs/blocks.ts";
import type { UncheckedSay } from "../../../sdk/board/text/catalogue.ts";

/** Matches a name, and its argument if it is called. The argument may be a call itself. */
const NAME = /([a-z_]+)(?:\(((?:[^()]|\([^()]*\))*)\))?/g;
const ASSIGNMENT = /^(\w+) = (.+)$/;

/** The label of a function or a keyword is the message `block.NAME`. Any other name is a variable's. */
export function blockWording(python: string, say: UncheckedSay, cells?: CellPicker): string {
  const reword = (code: string): string =>
    code.replace(NAME, (whole, name: string, argument?: string) => {
      const arrow = cells?.words.includes(name) && cells.arrows[Number(argument)];
      const value = arrow ? `${arrow} ${argument}` : reword(argument ?? "…");
      return say(`block.${name}`, {}, whole).replace("%1", value);
    });
  const [, name, value = python] = ASSIGNMENT.exec(python) ?? [];
  const worded = reword(value).replaceAll("==", "=").replaceAll("*", "×");
  return name ? say("puzzle.assignment", { name, value: worded }) : worded;
}

import type { OutputLine } from "../../../../sdk/board/programs/contract.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import type { View } from "../../rules/types.ts";
import type { Say } from "../types.ts";
import { FAULT_MARK } from "./program-driver.ts";

/**
 * Returns what the seat's program printed and the latest note about it, sorted by round. `only`
 * selects one round.
 */
export function outputOf({ author }: View, say: Say, only?: number): OutputLine[] {
  if (!author) return [];
  const { printed, note } = author;
  const rounds =
    only === undefined
      ? [...new Set([...Object.keys(printed).map(Number), note?.round ?? 0])]
      : [only];
  return rounds
    .sort((a, b) => a - b)
    .flatMap((round) => {
      const origin = say("board.origin", { round });
      const lines = (printed[round]?.split("\n") ?? []).map(
        (text): OutputLine =>
          text.startsWith(FAULT_MARK)
            ? { origin, text: text.slice(FAULT_MARK.length), kind: "error" }
            : { origin, text, kind: "print" },
      );
      if (note?.round !== round) return lines;
      const { line, code, params } = note;
      const sentence = unchecked(say)(`script.${code}`, params);
      const text = line === 0 ? sentence : t("script.at", { line, text: sentence });
      return [...lines, { origin, text, line, kind: "error" }];
    });
}

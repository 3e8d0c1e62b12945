import type { Rejection } from "../../game/contract.ts";
import { type AnySay, t, unchecked } from "./catalogue.ts";

/** An error of this class can be explained to a player in their own language. */
export abstract class ExplainableError extends Error {
  abstract explain(say: AnySay): string;
}

/** Returns a sentence that tells the player why something failed. */
export function explain(error: unknown, say: AnySay = t): string {
  return error instanceof ExplainableError ? error.explain(say) : t("problem.page");
}

/** Returns the sentence for a refusal. Its code and parameters were type-checked where the rules made it. */
export function explainRefusal({ refused, params }: Rejection, say: AnySay): string {
  return unchecked(say)(`refusal.${refused}`, params);
}

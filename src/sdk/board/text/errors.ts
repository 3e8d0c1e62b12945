import { type Say, t } from "./catalogue.ts";
/** An error that can be explained to a player in their own language. */
export abstract class ExplainableError extends Error {
  abstract explain(say: Say): string;
}

/** Returns a sentence that tells the player why something failed. */
export function explain(error: unknown, say: Say = t): string {
  return error instanceof ExplainableError ? error.explain(say) : t("problem.page");
}

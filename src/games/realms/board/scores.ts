import type { View } from "../rules/types.ts";

/** Returns each round's scores, by seat. A match that ends in the middle of a round has that round too. */
export function scoresByRound({ history, round, realms }: View, isOver: boolean): number[][] {
  const final = isOver ? realms.flatMap(({ tally }) => tally?.score ?? []) : [];
  return Object.values(final.length > 0 ? { ...history, [round]: final } : history);
}

const PODIUM_STEPS = 3;

/**
 * Returns those who stand on the podium, from standings that are sorted by rank. Pupils who share a rank
 * stand on it together or not at all.
 */
export function leadersOf<Row extends { rank: number; points: number }>(standings: Row[]): Row[] {
  const firstRankLeftOut = standings[PODIUM_STEPS]?.rank ?? Infinity;
  return standings.filter(({ rank, points }) => points > 0 && rank < firstRankLeftOut);
}

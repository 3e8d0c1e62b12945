import type { Standing } from "../api/types.ts";
import type { Pairing, Roster, Round } from "./state.ts";

/** The share of its rivals that a seat beat, with a tie as half. Against the game itself, it is 1 or 0. */
export function pointsOf(ranks: number[], seat: number, together = false): number {
  const own = ranks[seat] ?? 0;
  if (together || ranks.length === 1) return Number(own === 1);
  const worth = ranks.reduce((sum, rank) => sum + (1 + Math.sign(rank - own)) / 2, -0.5);
  return worth / (ranks.length - 1);
}

/** The rounds that were played at the board since the tournament began. */
export function tournamentRounds(roster: Roster, rounds: Round[]): Round[] {
  return rounds.filter(({ number, kind }) => kind === "play" && number >= roster.tournamentFrom);
}

const rounded = (points: number): number => Math.round(points * 100) / 100;

/** Lists, for each pupil, the matches that count, in the order of their rounds. */
export function countedByPupil(rounds: Round[]): Map<number, Pairing[]> {
  const counted = new Map<number, Pairing[]>();
  for (const { kind, groups } of rounds) {
    const seen = new Set<number>();
    for (const pairing of groups) {
      for (const pupil of pairing.pupils) {
        // In a round that is played, only a pupil's first match counts, so finishing early earns nothing extra.
        if (kind === "play" && seen.has(pupil)) continue;
        seen.add(pupil);
        if (!counted.get(pupil)?.push(pairing)) counted.set(pupil, [pairing]);
      }
    }
  }
  return counted;
}

export function standingsOf({ pupils }: Roster, rounds: Round[]): Standing[] {
  const counted = countedByPupil(rounds);
  const records = pupils.map(({ id, name }) => {
    const matches = (counted.get(id) ?? []).flatMap(({ ranks, pupils: seated, together }) =>
      ranks ? { ranks, seated, together, seat: seated.indexOf(id) } : [],
    );
    const points = matches.reduce(
      (sum, { ranks, seat, together }) => sum + pointsOf(ranks, seat, together),
      0,
    );
    return { id, name, matches, points };
  });
  const points = new Map(records.map((record) => [record.id, record.points]));
  const rivalsPoints = (seated: number[], id: number, seats: number): number =>
    seated.reduce((sum, other) => sum + (other === id ? 0 : (points.get(other) ?? 0)), 0) /
    Math.max(1, seats - 1);

  const rows = records
    .filter(({ matches }) => matches.length > 0)
    .map(({ id, name, matches, points: own }) => ({
      pupil: id,
      name,
      points: rounded(own),
      played: matches.length,
      wins: matches.filter(({ ranks, seat, together }) => pointsOf(ranks, seat, together) === 1)
        .length,
      opposition: rounded(
        matches.reduce((sum, { seated, ranks }) => sum + rivalsPoints(seated, id, ranks.length), 0),
      ),
    }));
  type Row = (typeof rows)[number];
  const behind = (a: Row, b: Row): number => b.points - a.points || b.opposition - a.opposition;
  return rows
    .sort(behind)
    .map((row) => ({ ...row, rank: 1 + rows.filter((other) => behind(row, other) > 0).length }));
}

// A match keeps its own copy of its pupils' names and tokens. This file notes which copies a change outdates.
import { type Classroom, type MatchRef, type Roster, refKey } from "./state.ts";

/** `lockedOut` lists the pupils whose token in that match changes. */
export function markOutdated({ outdated }: Roster, ref: MatchRef, lockedOut: number[] = []): void {
  outdated[refKey(ref)] = [...new Set([...(outdated[refKey(ref)] ?? []), ...lockedOut])];
}

/** Marks every match, of any round, that has one of the `changed` pupils. Returns how many it marked. */
function markMatchesOf(
  { roster, rounds }: Classroom,
  changed: number[],
  lockedOut: number[],
): number {
  if (changed.length === 0 || roster.deleting) return 0;
  let count = 0;
  for (const { number, kind, groups, imported } of rounds) {
    if (imported) continue;
    for (const [group, { pupils, applied }] of groups.entries()) {
      // A played round's match is marked even before it exists, because it may be being created right now.
      if ((kind === "contest" && !applied) || !pupils.some((id) => changed.includes(id))) continue;
      markOutdated(
        roster,
        { round: number, group },
        pupils.filter((id) => lockedOut.includes(id)),
      );
      count++;
    }
  }
  return count;
}

/** Marks the matches of each pupil who was renamed, shut out or removed since `before`. Returns how many. */
export function markChanges(before: Roster, classroom: Classroom): number {
  const after = new Map(classroom.roster.pupils.map((pupil) => [pupil.id, pupil]));
  const lockedOut = before.pupils
    .filter(({ id, lockouts }) => after.get(id)?.lockouts !== lockouts)
    .map(({ id }) => id);
  const renamed = before.pupils
    .filter(({ id, name }) => after.get(id)?.name !== name)
    .map(({ id }) => id);
  return markMatchesOf(classroom, [...lockedOut, ...renamed], lockedOut);
}

/** The latest rounds come first, because their matches are the ones in use. */
export function outdatedMatches({ outdated }: Roster): MatchRef[] {
  const refs = Object.keys(outdated).map((key) => {
    const [round = 0, group = 0] = key.split(":").map(Number);
    return { round, group };
  });
  return refs.sort((a, b) => b.round - a.round);
}

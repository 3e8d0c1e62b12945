// A match keeps its own copy of its pupils' names and tokens. This notes which copies a change outdates.
import { type Classroom, type Place, placeName, type Roll } from "./state.ts";

/** `lockedOut` are the pupils whose token there changes. */
export function markOutdated(roll: Roll, place: Place, lockedOut: number[] = []): void {
  const name = placeName(place);
  roll.outdated ??= {};
  roll.outdated[name] = [...new Set([...(roll.outdated[name] ?? []), ...lockedOut])];
}

/** Marks every match, of any round, of a pupil who was renamed, shut out or removed. Returns how many. */
export function markChanges(before: Roll, { roll, rounds }: Classroom): number {
  const after = new Map(roll.pupils.map((pupil) => [pupil.id, pupil]));
  const lockedOut = before.pupils
    .filter(({ id, lockouts }) => !after.has(id) || after.get(id)?.lockouts !== lockouts)
    .map(({ id }) => id);
  const renamed = before.pupils.filter(({ id, name }) => after.get(id)?.name !== name);
  const changed = new Set([...lockedOut, ...renamed.map(({ id }) => id)]);
  if (changed.size === 0 || roll.deleting) return 0;
  let count = 0;
  for (const { number, kind, groups } of rounds) {
    for (const [group, { pupils, applied }] of groups.entries()) {
      // A match of a played round may be on its way, with the names and tokens of before.
      if ((kind === "contest" && !applied) || !pupils.some((id) => changed.has(id))) continue;
      markOutdated(
        roll,
        { round: number, group },
        pupils.filter((id) => lockedOut.includes(id)),
      );
      count++;
    }
  }
  return count;
}

/** The latest rounds first, since their matches are in use. */
export function outdatedPlaces({ outdated = {} }: Roll): Place[] {
  const places = Object.keys(outdated).map((name) => {
    const [round = 0, group = 0] = name.split(":").map(Number);
    return { round, group };
  });
  return places.sort((a, b) => b.round - a.round);
}

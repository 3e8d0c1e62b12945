// Decides which pupils play each other in a round.
import { at } from "../../sdk/game/json.ts";
import type { Random } from "../../sdk/game/random.ts";
import { groupSizes, splitEvenly } from "./sizes.ts";
import { countedByPupil, standingsOf } from "./standings.ts";
import type { Roster, Round } from "./state.ts";

/** Past this many tries at avoiding a second meeting, neighbours in the table simply meet again. */
const SWISS_STEPS = 20_000;
/** In a contest of pairs, each program meets at most this many others. */
const MOST_RIVALS = 40;
/** In a contest with no more programs than this, each pair meets twice, once in each seat. */
const MEET_TWICE_UP_TO = 12;
const ARENA_MATCHES = 10;

/** Searches, in the given order, for groups in which nobody has met before. Returns null if it finds none. */
function groupsOfStrangers(
  order: number[],
  sizes: number[],
  met: (a: number, b: number) => boolean,
): number[][] | null {
  let steps = 0;
  const fill = (
    done: number[][],
    group: number[],
    rest: number[],
    from: number,
  ): number[][] | null => {
    if (group.length === sizes[done.length]) return fill([...done, group], [], rest, 0);
    if (rest.length === 0) return done;
    // Each group starts with the highest-ranked pupil who has none yet.
    const end = group.length === 0 ? 1 : rest.length;
    for (let index = from; index < end && steps++ < SWISS_STEPS; index++) {
      const pupil = at(rest, index);
      if (group.some((other) => met(pupil, other))) continue;
      const found = fill(
        done,
        [...group, pupil],
        rest.filter((other) => other !== pupil),
        index,
      );
      if (found) return found;
    }
    return null;
  };
  return fill([], [], order, 0);
}

/** Pairs pupils with similar points. Where possible nobody meets twice, and the bye goes to a different pupil. */
export function swiss(
  roster: Roster,
  rounds: Round[],
  pupils: number[],
  size: number,
  random: Random,
): number[][] {
  const points = new Map(standingsOf(roster, rounds).map((row) => [row.pupil, row.points]));
  const order = random.shuffled(pupils).sort((a, b) => (points.get(b) ?? 0) - (points.get(a) ?? 0));
  const history = countedByPupil(rounds);
  const rivals = new Map(
    [...history].map(([pupil, pairings]) => [
      pupil,
      new Set(pairings.flatMap((pairing) => pairing.pupils)),
    ]),
  );

  const sizes = groupSizes(pupils.length, size);
  const byes = (pupil: number): number =>
    history.get(pupil)?.filter((pairing) => pairing.pupils.length === 1).length ?? 0;
  const alone =
    sizes.at(-1) === 1 && size > 1
      ? [...order]
          .reverse()
          .sort((a, b) => byes(a) - byes(b))
          .slice(0, 1)
      : [];
  const paired = order.filter((pupil) => !alone.includes(pupil));
  const groups =
    groupsOfStrangers(paired, sizes, (a, b) => rivals.get(a)?.has(b) ?? false) ??
    splitEvenly(paired, size);
  return [...groups.map((group) => random.shuffled(group)), ...alone.map((pupil) => [pupil])];
}

/** Everyone plays everyone, in pairs. If a match has more than two seats, they all play together several times.  */
export function contestGroups(pupils: number[], size: number, random: Random): number[][] {
  if (size > 2)
    return Array.from({ length: ARENA_MATCHES }, () =>
      splitEvenly(random.shuffled(pupils), size),
    ).flat();
  // The programs form a circle, and each meets those that follow it, so all have the first seat equally often.
  const circle = random.shuffled(pupils);
  const count = circle.length;
  const farthest = count <= MEET_TWICE_UP_TO ? count - 1 : Math.min(MOST_RIVALS, count) / 2;
  const pairs: number[][] = [];
  for (let gap = 1; gap <= farthest; gap++) {
    const openers = count > MEET_TWICE_UP_TO && gap * 2 === count ? gap : count;
    for (let first = 0; first < openers; first++)
      pairs.push([at(circle, first), at(circle, (first + gap) % count)]);
  }
  return pairs;
}

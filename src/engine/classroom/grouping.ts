// Who plays whom.
import { at } from "../../sdk/game/json.ts";
import type { Random } from "../../sdk/game/random.ts";
import { groupSizes, sliced } from "./sizes.ts";
import { countedByPupil, standingsOf } from "./standings.ts";
import type { Roll, Round } from "./state.ts";

/** Past this many tries at avoiding a second meeting, neighbours in the table simply meet again. */
const SWISS_STEPS = 20_000;
/** In a contest of pairs, each program meets at most this many others. */
const MOST_RIVALS = 40;
/** So few programs have time to meet twice, once in each seat. */
const MEET_TWICE_UP_TO = 12;
const ARENA_MATCHES = 10;

/** Groups in the order given, in which nobody has met before; null if none is found in time. */
function strangers(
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
    // The best pupil who is left opens each group.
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

/** Like meets like, nobody twice if that can be helped, and the odd one out changes. */
export function swiss(
  roll: Roll,
  rounds: Round[],
  pupils: number[],
  size: number,
  random: Random,
): number[][] {
  const points = new Map(standingsOf(roll, rounds).map((row) => [row.pupil, row.points]));
  const order = random.shuffled(pupils).sort((a, b) => (points.get(b) ?? 0) - (points.get(a) ?? 0));
  const history = countedByPupil(rounds);
  const rivals = new Map(
    [...history].map(([pupil, groups]) => [
      pupil,
      new Set(groups.flatMap((group) => group.pupils)),
    ]),
  );

  const sizes = groupSizes(pupils.length, size);
  const byes = (pupil: number): number =>
    history.get(pupil)?.filter((group) => group.pupils.length === 1).length ?? 0;
  const alone =
    sizes.at(-1) === 1 && size > 1
      ? [...order]
          .reverse()
          .sort((a, b) => byes(a) - byes(b))
          .slice(0, 1)
      : [];
  const paired = order.filter((pupil) => !alone.includes(pupil));
  const groups =
    strangers(paired, sizes, (a, b) => rivals.get(a)?.has(b) ?? false) ?? sliced(paired, size);
  return [...groups.map((group) => random.shuffled(group)), ...alone.map((pupil) => [pupil])];
}

/** Everyone against everyone: in pairs, or where a match seats a crowd, all together several times. */
export function contestGroups(pupils: number[], size: number, random: Random): number[][] {
  if (size > 2)
    return Array.from({ length: ARENA_MATCHES }, () =>
      sliced(random.shuffled(pupils), size),
    ).flat();
  // Each meets those who follow it round a circle, so that all have the first seat equally often.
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

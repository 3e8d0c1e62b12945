// Who is in a class. These functions change the roll that they are handed, which is a copy.
import { tidyCode } from "../codes.ts";
import { LIMITS } from "../limits.ts";
import { hashToken } from "../match/access.ts";
import { sameNameAs } from "../names.ts";
import { problem } from "../problems.ts";
import { Random } from "../random.ts";
import { nickname } from "./nicknames.ts";
import { screenToken, slipOf } from "./secrets.ts";
import type { Pupil, Roll, Visitor } from "./state.ts";

const RETURNS_PER_PUPIL = 3;

/** Null for a token that the class does not know. */
export function visitorOf(roll: Roll, tokenHash: string | null): Visitor | null {
  if (tokenHash === null) return { role: "stranger" };
  if (tokenHash === roll.teacherHash) return { role: "teacher" };
  const pupil = roll.pupils.find((one) => one.tokenHash === tokenHash);
  if (pupil) return { role: "pupil", pupil: pupil.id };
  const asked = roll.returns.find((one) => one.tokenHash === tokenHash);
  if (asked) return { role: "returning", number: asked.number };
  return tokenHash === hashToken(screenToken(roll)) ? { role: "screen" } : null;
}

export function pupilAt(roll: Roll, id: number): Pupil {
  const pupil = roll.pupils.find((one) => one.id === id);
  if (!pupil) throw problem("unknown_pupil");
  return pupil;
}

function named(roll: Roll, name: string): Pupil | undefined {
  const isSame = sameNameAs(name);
  return roll.pupils.find((pupil) => isSame(pupil.name));
}

function enrol(roll: Roll, name: string | undefined, realName: string | null): Pupil {
  if (roll.pupils.length >= LIMITS.pupils) throw problem("class_full", { limit: LIMITS.pupils });
  if (name !== undefined && named(roll, name)) throw problem("name_taken", { name });
  const id = roll.nextPupil++;
  const random = Random.seeded(roll.secret, "nickname", id);
  const pupil: Pupil = {
    id,
    name: name ?? nickname(random, (made) => named(roll, made) !== undefined),
    realName,
    tokenHash: null,
    slips: 0,
    handed: {},
    error: null,
  };
  roll.pupils.push(pupil);
  return pupil;
}

/** A place has one device: the one before, which another pupil may hold by now, is shut out. */
function handOver(roll: Roll, pupil: Pupil, tokenHash: string): Pupil {
  pupil.tokenHash = tokenHash;
  roll.returns = roll.returns.filter((asked) => asked.pupil !== pupil.id);
  return pupil;
}

export function join(
  roll: Roll,
  guest: { name?: string; slip?: string; tokenHash: string },
): Pupil {
  if (guest.slip !== undefined) {
    const slip = tidyCode(guest.slip);
    const pupil = roll.pupils.find((one) => slipOf(roll, one) === slip);
    if (!pupil) throw problem("unknown_slip");
    return handOver(roll, pupil, guest.tokenHash);
  }
  if (roll.locked && !named(roll, guest.name ?? "")) throw problem("class_locked");
  return handOver(roll, enrol(roll, guest.name, null), guest.tokenHash);
}

/** Bringing the same list again adds only its new names; two pupils of one name stay two. */
export function addList(roll: Roll, realNames: string[]): void {
  const listed = roll.pupils.flatMap(({ realName }) => realName ?? []);
  for (const realName of realNames) {
    const known = listed.findIndex(sameNameAs(realName));
    if (known < 0) enrol(roll, undefined, realName);
    else listed.splice(known, 1);
  }
}

export function rename(
  roll: Roll,
  id: number,
  change: { name?: string; realName?: string | null },
): void {
  const pupil = pupilAt(roll, id);
  const { name = pupil.name, realName = pupil.realName } = change;
  if ((named(roll, name) ?? pupil) !== pupil) throw problem("name_taken", { name });
  Object.assign(pupil, { name, realName });
}

/** For a code that someone else knows. Whoever holds the place is shut out. */
export function replaceSlip(roll: Roll, id: number): void {
  const pupil = pupilAt(roll, id);
  pupil.slips++;
  pupil.tokenHash = null;
}

export function remove(roll: Roll, id: number): void {
  roll.pupils = roll.pupils.filter((pupil) => pupil.id !== id);
  roll.returns = roll.returns.filter(({ pupil }) => pupil !== id);
}

/** Returns the number by which the teacher can tell two requests for one place apart. */
export function askToReturn(roll: Roll, name: string, tokenHash: string): number {
  const pupil = named(roll, name);
  if (!pupil) throw problem("unknown_nickname", { name });
  const random = Random.seeded(tokenHash);
  let number: number;
  do number = random.int(100, 999);
  while (roll.returns.some((asked) => asked.number === number));
  roll.returns.push({ pupil: pupil.id, number, tokenHash });
  const dropped = roll.returns
    .filter((asked) => asked.pupil === pupil.id)
    .slice(0, -RETURNS_PER_PUPIL);
  roll.returns = roll.returns.filter((asked) => !dropped.includes(asked));
  return number;
}

export function settleReturns(roll: Roll, numbers: number[], approve: boolean): void {
  for (const number of numbers) {
    const asked = roll.returns.find((one) => one.number === number);
    if (asked && approve) handOver(roll, pupilAt(roll, asked.pupil), asked.tokenHash);
    else roll.returns = roll.returns.filter((one) => one !== asked);
  }
}

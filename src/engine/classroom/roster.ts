// Who is in a class. These functions change the roll that they are handed, which is a copy.

import { Random } from "../../sdk/game/random.ts";
import { tidyCode } from "../codes.ts";
import { LIMITS } from "../limits.ts";
import { hashToken } from "../match/seats/access.ts";
import { sameNameAs } from "../names.ts";
import { problem } from "../problems.ts";
import { nickname } from "./nicknames.ts";
import { screenToken, slipOf } from "./secrets.ts";
import type { Pupil, Roll, Visitor } from "./state.ts";

/** A request to return that nobody answered makes room for others after this long. */
const RETURN_KEPT = 3_600_000;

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

/** Ends a device's access to the class, and to the pupil's seats in its matches. */
export function shutOut(pupil: Pupil): void {
  if (pupil.tokenHash !== null) pupil.lockouts = (pupil.lockouts ?? 0) + 1;
  pupil.tokenHash = null;
}

export function holderOfSlip(roll: Roll, typed: string): Pupil {
  const slip = tidyCode(typed);
  const pupil = roll.pupils.find((one) => slipOf(roll, one) === slip);
  if (!pupil) throw problem("unknown_slip");
  return pupil;
}

/** A place has one device: the one before, which another pupil may hold by now, is shut out. */
function handOver(roll: Roll, pupil: Pupil, tokenHash: string): Pupil {
  shutOut(pupil);
  pupil.tokenHash = tokenHash;
  roll.returns = roll.returns.filter((asked) => asked.pupil !== pupil.id);
  return pupil;
}

export function join(
  roll: Roll,
  guest: { name?: string; slip?: string; tokenHash: string },
): Pupil {
  const { name, slip, tokenHash } = guest;
  if (slip !== undefined) return handOver(roll, holderOfSlip(roll, slip), tokenHash);
  // A name that is taken says so, since its owner can then ask to return.
  if (!named(roll, name ?? "")) {
    if (roll.locked) throw problem("class_locked");
    if (roll.generatedNames && name !== undefined) throw problem("generated_names");
  }
  return handOver(roll, enrol(roll, name, null), tokenHash);
}

/**
 * Two pupils of one name in the list stay two. Returns the names that the class already had, which
 * are added only with `again`.
 */
export function addList(roll: Roll, realNames: string[], again: boolean): string[] {
  const listed = again ? [] : roll.pupils.flatMap(({ realName }) => realName ?? []);
  return realNames.filter((realName) => {
    const known = listed.findIndex(sameNameAs(realName));
    if (known < 0) enrol(roll, undefined, realName);
    else listed.splice(known, 1);
    return known >= 0;
  });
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
  shutOut(pupil);
}

export function remove(roll: Roll, id: number): void {
  roll.pupils = roll.pupils.filter((pupil) => pupil.id !== id);
  roll.returns = roll.returns.filter(({ pupil }) => pupil !== id);
}

/** Returns the number by which the teacher can tell requests apart. A later one never displaces it. */
export function askToReturn(roll: Roll, name: string, tokenHash: string, now: number): number {
  const pupil = named(roll, name);
  if (!pupil) throw problem("unknown_nickname", { name });
  const waiting = roll.returns.filter(({ askedAt = 0 }) => now - askedAt < RETURN_KEPT);
  const own = waiting.filter((asked) => asked.pupil === pupil.id);
  if (own.length >= LIMITS.returnsPerPupil || waiting.length >= LIMITS.returnsPerClass)
    throw problem("too_many_returns");
  const random = Random.seeded(tokenHash);
  let number: number;
  do number = random.int(100, 999);
  while (roll.returns.some((asked) => asked.number === number));
  roll.returns = [...waiting, { pupil: pupil.id, number, tokenHash, askedAt: now }];
  return number;
}

export function settleReturns(roll: Roll, numbers: number[], approve: boolean): void {
  for (const number of numbers) {
    const asked = roll.returns.find((one) => one.number === number);
    if (asked && approve) handOver(roll, pupilAt(roll, asked.pupil), asked.tokenHash);
    else roll.returns = roll.returns.filter((one) => one !== asked);
  }
}

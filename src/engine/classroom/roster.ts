// Who is in a class. These functions change the roster that they are handed, which is a copy.
import { Random } from "../../sdk/game/random.ts";
import { normaliseCode } from "../group/codes.ts";
import { memberNamed, moveToDevice, shutOut } from "../group/members.ts";
import { sameNameAs } from "../group/names.ts";
import { recoveryRequest, takeRequest } from "../group/recovery.ts";
import { hashToken } from "../group/tokens.ts";
import { LIMITS } from "../limits.ts";
import { problem } from "../problems.ts";
import { nickname } from "./nicknames.ts";
import { screenToken, secondTeacherToken, slipOf } from "./secrets.ts";
import type { Pupil, Roster, Visitor } from "./state.ts";

/** A recovery request that nobody has answered no longer counts against the limits after this long. */
const RETURN_KEPT = 3_600_000;

/** Returns null for a token that the class does not know. */
export function visitorOf(roster: Roster, tokenHash: string | null): Visitor | null {
  if (tokenHash === null) return { role: "stranger" };
  if (tokenHash === roster.teacherHash) return { role: "teacher", isSecond: false };
  const pupil = roster.pupils.find((one) => one.tokenHash === tokenHash);
  if (pupil) return { role: "pupil", pupil: pupil.id };
  const request = roster.recoveryRequests.find((one) => one.tokenHash === tokenHash);
  if (request) return { role: "returning", number: request.number };
  const second = secondTeacherToken(roster);
  if (second && tokenHash === hashToken(second)) return { role: "teacher", isSecond: true };
  return tokenHash === hashToken(screenToken(roster)) ? { role: "screen" } : null;
}

export function pupilAt(roster: Roster, id: number): Pupil {
  const pupil = roster.pupils.find((one) => one.id === id);
  if (!pupil) throw problem("unknown_pupil");
  return pupil;
}

export function pupilWithSlip(roster: Roster, typed: string): Pupil {
  const slip = normaliseCode(typed);
  const pupil = roster.pupils.find((one) => slipOf(roster, one) === slip);
  if (!pupil) throw problem("unknown_slip");
  return pupil;
}

/** Without a name, a new pupil gets a generated nickname in the language `locale`. */
export interface Naming {
  name?: string;
  locale?: string;
}

function enrol(
  roster: Roster,
  { name, locale }: Naming,
  realName: string | null,
  id = roster.nextPupil,
): Pupil {
  const isTaken = (wanted: string): boolean => memberNamed(roster.pupils, wanted) !== undefined;
  if (roster.pupils.length >= LIMITS.pupils) throw problem("class_full", { limit: LIMITS.pupils });
  if (name !== undefined && isTaken(name)) throw problem("name_taken", { name });
  roster.nextPupil = Math.max(roster.nextPupil, id + 1);
  const pupil: Pupil = {
    id,
    name: name ?? nickname(Random.seeded(roster.secret, "nickname", id), locale, isTaken),
    realName,
    tokenHash: null,
    lockouts: 0,
    slips: 0,
    handed: {},
    error: null,
  };
  roster.pupils.push(pupil);
  return pupil;
}

/**
 * An imported pupil keeps their id, because results and attempts refer to it. Only an equal name is refused,
 * because release 0.1.0 allowed names that look alike.
 */
export function restorePupil(
  roster: Roster,
  { id, name, realName }: Pick<Pupil, "id" | "name" | "realName">,
): void {
  if (roster.pupils.some((other) => other.id !== id && other.name === name))
    throw problem("name_taken", { name });
  const pupil = roster.pupils.find((one) => one.id === id) ?? enrol(roster, {}, null, id);
  Object.assign(pupil, { name, realName });
}

/** Gives a pupil's place to the device with that token, and drops all requests for that place. */
export function admitDevice(roster: Roster, id: number, tokenHash: string): Pupil {
  const pupil = pupilAt(roster, id);
  moveToDevice(pupil, tokenHash);
  roster.recoveryRequests = roster.recoveryRequests.filter((request) => request.pupil !== id);
  return pupil;
}

export function joinAsNewPupil(roster: Roster, naming: Naming, tokenHash: string): Pupil {
  const { name } = naming;
  // Even a locked class reports that a name is taken, so that its owner is offered a recovery request.
  if (!memberNamed(roster.pupils, name ?? "")) {
    if (roster.locked) throw problem("class_locked");
    if (roster.generatedNames && name !== undefined) throw problem("generated_names");
  }
  return admitDevice(roster, enrol(roster, naming, null).id, tokenHash);
}

/**
 * Adds a class list. If it has one name twice, those are two pupils. Returns the names that the class
 * already had, which are added only with `again`.
 */
export function addList(
  roster: Roster,
  realNames: string[],
  again: boolean,
  locale?: string,
): string[] {
  const listed = again ? [] : roster.pupils.flatMap(({ realName }) => realName ?? []);
  return realNames.filter((realName) => {
    const known = listed.findIndex(sameNameAs(realName));
    if (known < 0) enrol(roster, { locale }, realName);
    else listed.splice(known, 1);
    return known >= 0;
  });
}

export function rename(
  roster: Roster,
  id: number,
  change: { name?: string; realName?: string | null },
): void {
  const pupil = pupilAt(roster, id);
  const { name = pupil.name, realName = pupil.realName } = change;
  if ((memberNamed(roster.pupils, name) ?? pupil) !== pupil) throw problem("name_taken", { name });
  Object.assign(pupil, { name, realName });
}

/** Replaces a personal code that someone else knows. The device that has the pupil's place is shut out too. */
export function replaceSlip(roster: Roster, id: number): void {
  const pupil = pupilAt(roster, id);
  pupil.slips++;
  shutOut(pupil);
}

export function remove(roster: Roster, id: number): void {
  roster.pupils = roster.pupils.filter((pupil) => pupil.id !== id);
  roster.recoveryRequests = roster.recoveryRequests.filter(({ pupil }) => pupil !== id);
  if (roster.projectedAttempt?.pupil === id) roster.projectedAttempt = null;
}

/** Returns the request's number. A later request never replaces an earlier one, because it may be an impostor's. */
export function askToReturn(roster: Roster, name: string, tokenHash: string, now: number): number {
  const pupil = memberNamed(roster.pupils, name);
  if (!pupil) throw problem("unknown_nickname", { name });
  const open = roster.recoveryRequests.filter(({ askedAt }) => now - askedAt < RETURN_KEPT);
  const own = open.filter((request) => request.pupil === pupil.id);
  if (own.length >= LIMITS.returnsPerPupil || open.length >= LIMITS.returnsPerClass)
    throw problem("too_many_returns");
  const request = {
    ...recoveryRequest(roster.recoveryRequests, tokenHash),
    pupil: pupil.id,
    askedAt: now,
  };
  roster.recoveryRequests = [...open, request];
  return request.number;
}

export function answerReturns(roster: Roster, numbers: number[], approve: boolean): void {
  for (const number of numbers) {
    const { request, others } = takeRequest(roster.recoveryRequests, number);
    roster.recoveryRequests = others;
    if (request && approve) admitDevice(roster, request.pupil, request.tokenHash);
  }
}

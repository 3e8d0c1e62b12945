// The links that open a class for a teacher. These functions change the roster that they are handed, which is a copy.
import type { Roster } from "./state.ts";

/** Each link that is given out has a new number, so one that was withdrawn never works again. */
export function setSecondTeacher(roster: Roster, on: boolean): void {
  const { secondTeacher } = roster;
  if (on && !secondTeacher.on) secondTeacher.links++;
  if (!on && secondTeacher.on) roster.withdrawals++;
  secondTeacher.on = on;
}

/**
 * The old link works until the new one is first used, so a reply that is lost locks nobody out. Whoever has
 * the old link may have read the second teacher's, so that one is withdrawn too.
 */
export function adoptNextTeacherLink(roster: Roster): void {
  roster.teacherHash = roster.nextTeacherHash ?? roster.teacherHash;
  roster.nextTeacherHash = null;
  roster.secondTeacher.on = false;
  roster.withdrawals++;
}

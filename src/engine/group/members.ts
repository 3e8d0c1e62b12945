// A group is a lasting set of people who play matches with each other, such as a class. These functions
// change the members that they are handed, which are copies.
import { sameNameAs } from "./names.ts";

export interface Member {
  id: number;
  /** The name that other members and the group's matches see. */
  name: string;
  /** A member has one device at a time. This is null while they have none. */
  tokenHash: string | null;
  /** How often a device of theirs was shut out. The tokens of their seats change with this number. */
  lockouts: number;
}

export function memberNamed<M extends Member>(members: M[], name: string): M | undefined {
  const isSame = sameNameAs(name);
  return members.find((member) => isSame(member.name));
}

/** Ends a device's access to the group, and to the member's seats in its matches. */
export function shutOut(member: Member): void {
  if (member.tokenHash !== null) member.lockouts++;
  member.tokenHash = null;
}

/** The earlier device is shut out, because someone else may be using it by now. */
export function moveToDevice(member: Member, tokenHash: string): void {
  shutOut(member);
  member.tokenHash = tokenHash;
}

// Who is in a club. These functions change the club that they are handed, which is a copy.
import { digest } from "../../sdk/game/digest.ts";
import { afford } from "../allowance.ts";
import { memberNamed } from "../group/members.ts";
import { LIMITS } from "../limits.ts";
import { problem } from "../problems.ts";
import { CLUB_LIMITS } from "./limits.ts";
import type { Club, ClubActor, ClubMember } from "./state.ts";

export type NewClub = Pick<Club, "id" | "title" | "secret" | "ownerHash">;

export function newClub(made: NewClub): Club {
  return {
    ...made,
    linksReplaced: 0,
    members: [],
    lastMember: 0,
    running: [],
    latest: null,
    allowances: {},
  };
}

/** The secret part of the club's link, which lets anyone join. */
export function inviteOf({ secret, linksReplaced }: Club): string {
  return digest("invite", secret, linksReplaced);
}

export function requireInvite(club: Club, invite: string): void {
  if (invite !== inviteOf(club)) throw problem("unknown_invite");
}

export function identify(club: Club, tokenHash: string | null): ClubActor {
  if (tokenHash === club.ownerHash) return "owner";
  const member = club.members.find((one) => one.tokenHash === tokenHash);
  if (!member) throw problem("not_in_club");
  return member;
}

export function requireMember(actor: ClubActor): ClubMember {
  if (actor === "owner") throw problem("member_required");
  return actor;
}

export function requireOwner(actor: ClubActor): void {
  if (actor !== "owner") throw problem("club_owner_required");
}

export function memberWithId({ members }: Club, id: number): ClubMember {
  const member = members.find((one) => one.id === id);
  if (!member) throw problem("unknown_member");
  return member;
}

/** Charges a change to whoever asked for it, or refuses it. Newcomers need only the link, so they share an allowance. */
export function charge(club: Club, payer: ClubActor | "newcomers", now: number): void {
  const key = typeof payer === "string" ? payer : payer.id;
  club.allowances[key] = afford(club.allowances[key], LIMITS.actions, 1, now);
}

function requireFreeName(others: ClubMember[], name: string): void {
  const namesake = memberNamed(others, name);
  if (namesake) throw problem("member_name_taken", { name: namesake.name });
}

export function addMember(club: Club, name: string, tokenHash: string): ClubMember {
  if (club.members.length >= CLUB_LIMITS.members)
    throw problem("club_full", { limit: CLUB_LIMITS.members });
  requireFreeName(club.members, name);
  const id = ++club.lastMember;
  const member = {
    id,
    name,
    tokenHash,
    lockouts: 0,
    profile: null,
    skills: {},
    wins: {},
    draws: {},
  };
  club.members.push(member);
  return member;
}

/** The owner may change any member, and a member only themselves. */
function memberToChange(club: Club, actor: ClubActor, id: number): ClubMember {
  if (actor === "owner" || actor.id === id) return memberWithId(club, id);
  throw problem("club_owner_required");
}

export function renameMember(club: Club, actor: ClubActor, id: number, name: string): void {
  const member = memberToChange(club, actor, id);
  requireFreeName(
    club.members.filter((other) => other !== member),
    name,
  );
  member.name = name;
}

/** The others keep their ratings, and lose their head-to-head record with this member. */
export function removeMember(club: Club, actor: ClubActor, id: number): void {
  const member = memberToChange(club, actor, id);
  club.members = club.members.filter((other) => other !== member);
  delete club.allowances[id];
  for (const { wins, draws } of club.members) {
    delete wins[id];
    delete draws[id];
  }
}

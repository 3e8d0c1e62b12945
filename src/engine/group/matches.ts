// The ids, seeds and tokens of a group's matches are derived from the group's secret. So they need no
// storage, and creating a match twice makes the same match.
import { digest } from "../../sdk/game/digest.ts";
import type { Member } from "./members.ts";
import { hashToken } from "./tokens.ts";

/** The group's secret, followed by whatever tells this match from the group's others. */
export type MatchSource = readonly [secret: string, ...place: number[]];

/** Who has a seat of a match, as the group knows it now. */
export interface SeatHolder {
  name: string;
  tokenHash: string;
  /** They have left the match or the group. */
  gone: boolean;
}

/** The name that a match shows for a member who was removed. */
const REMOVED = "–";

export function matchSecret(
  source: MatchSource,
  purpose: "id" | "host" | "screen" | "seed" | "secret",
): string {
  return digest("match", ...source, purpose);
}

/** The token changes whenever one of the member's devices is shut out. A removed member's is never given out. */
export function seatToken(source: MatchSource, members: Member[], id: number): string {
  const lockouts = members.find((member) => member.id === id)?.lockouts ?? -1;
  // Released tokens were derived from exactly these fields, and without `lockouts` while that is 0.
  return digest("match", ...source, { pupil: id, lockouts: lockouts || undefined });
}

export function seatHolder(source: MatchSource, members: Member[], id: number): SeatHolder {
  const member = members.find((one) => one.id === id);
  return {
    name: member?.name ?? REMOVED,
    tokenHash: hashToken(seatToken(source, members, id)),
    gone: !member,
  };
}

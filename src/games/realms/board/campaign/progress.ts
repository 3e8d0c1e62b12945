// Stores a profile's campaign progress. Each mission won has its own entry, so that no device can
// undo another's win.
import type { Platform, PlayerStorage } from "../../../../sdk/board/platform.ts";

import type { Result } from "../../../../sdk/game/contract.ts";
import { missionOf } from "../../rules/campaign.ts";
import type { View } from "../../rules/types.ts";

const WON = "campaign:realms:won:";
const CURRENT_MATCH = "campaign:realms:match";

/** A match that its host ends early also has a winner, but it does not count as a mission won. */
const WINNING_REASONS = ["limit", "conquest", "monsters"];

export interface CurrentMatch {
  /** This is the number of the mission. The field has this name in stored profiles. */
  level: number;
  id: string;
}

export function bestScore(storage: PlayerStorage, mission: number): number | null {
  return storage.get<number>(WON + mission);
}

/** Returns the first mission that is not won, given the names of a profile's stored values. */
export function firstUnwonMission(names: string[]): number {
  let mission = 1;
  while (names.includes(WON + mission)) mission++;
  return mission;
}

export function currentMission(storage: PlayerStorage): number {
  return firstUnwonMission(storage.names(WON));
}

export function currentMatch(storage: PlayerStorage): CurrentMatch | null {
  return storage.get<CurrentMatch>(CURRENT_MATCH);
}

export async function startMission(
  { startMatch, storage }: Platform,
  mission: number,
): Promise<void> {
  const { rivals, options } = missionOf(mission);
  const id = await startMatch({ game: "realms", options, bots: rivals });
  storage.set(CURRENT_MATCH, { level: mission, id });
}

export function isWon(result: Result | null, seat: number | null): boolean {
  if (!result || !WINNING_REASONS.includes(result.reason)) return false;
  return result.ranks.every((rank, other) => (rank === 1) === (other === seat));
}

/** Records the end of a mission's match. `score` is null for a loss. */
export function finishMission(
  storage: PlayerStorage,
  { id, level: mission }: CurrentMatch,
  score: number | null,
): void {
  if (id === currentMatch(storage)?.id) storage.set(CURRENT_MATCH, null);
  if (score !== null) storage.set(WON + mission, Math.max(score, bestScore(storage, mission) ?? 0));
}

/** Records the end of a match whose player left before its end screen. */
export async function catchUpWithMatch({ readMatch, storage }: Platform): Promise<void> {
  const match = currentMatch(storage);
  if (!match) return;
  const { result, seat, view } = await readMatch<View>(match.id);
  if (result) finishMission(storage, match, isWon(result, seat) ? (view?.me?.score ?? 0) : null);
}

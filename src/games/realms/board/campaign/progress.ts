// A profile's campaign. Each level won is an entry of its own, so that no device can undo another's win.
import type { Platform, PlayerStorage } from "../../../../sdk/board/platform.ts";

import type { Result } from "../../../../sdk/game/contract.ts";
import { missionOf } from "../../rules/campaign.ts";
import type { View } from "../../rules/types.ts";

const WON = "campaign:realms:won:";
const UNDER_WAY = "campaign:realms:match";

/** A match that its host ends early has a winner too, but is no level won. */
const PLAYED_OUT = ["limit", "conquest", "monsters"];

export interface UnderWay {
  level: number;
  id: string;
}

export function bestScore(storage: PlayerStorage, level: number): number | null {
  return storage.get<number>(WON + level);
}

/** Returns the first level that is not won, given the names of a profile's stored values. */
export function openLevel(names: string[]): number {
  let level = 1;
  while (names.includes(WON + level)) level++;
  return level;
}

export function ownOpenLevel(storage: PlayerStorage): number {
  return openLevel(storage.names(WON));
}

export function underWay(storage: PlayerStorage): UnderWay | null {
  return storage.get<UnderWay>(UNDER_WAY);
}

export async function startLevel({ startMatch, storage }: Platform, level: number): Promise<void> {
  const { rivals, options } = missionOf(level);
  const id = await startMatch({ game: "realms", options, bots: rivals });
  storage.set(UNDER_WAY, { level, id });
}

export function isWon(result: Result | null, seat: number | null): boolean {
  if (!result || !PLAYED_OUT.includes(result.reason)) return false;
  return result.ranks.every((rank, other) => (rank === 1) === (other === seat));
}

/** Notes the end of a level's match. `score` is null for a loss. */
export function finishLevel(
  storage: PlayerStorage,
  { id, level }: UnderWay,
  score: number | null,
): void {
  if (id === underWay(storage)?.id) storage.set(UNDER_WAY, null);
  if (score !== null) storage.set(WON + level, Math.max(score, bestScore(storage, level) ?? 0));
}

/** Notes the end of a match whose player left before its end screen. */
export async function catchUpWithMatch({ readMatch, storage }: Platform): Promise<void> {
  const match = underWay(storage);
  if (!match) return;
  const { result, seat, view } = await readMatch<View>(match.id);
  if (result) finishLevel(storage, match, isWon(result, seat) ? (view?.me?.score ?? 0) : null);
}

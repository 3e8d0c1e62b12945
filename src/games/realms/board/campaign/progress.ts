// A profile's campaign. Each level won is an entry of its own, so that no device can undo another's win.

import { savedName, startMatch } from "../../../../client/base/api/matches.ts";
import { api } from "../../../../client/base/api/request.ts";
import { recall, recallNames, remember } from "../../../../client/base/storage/entries.ts";
import { keysFor } from "../../../../client/base/storage/match-keys.ts";
import type { MatchReply } from "../../../../engine/protocol.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import type { Result } from "../../../../sdk/game/contract.ts";
import type { Fields } from "../../../../sdk/game/json.ts";
import { stageOf } from "../../rules/campaign.ts";
import type { View } from "../../rules/types.ts";

const WON = "campaign:realms:won:";
const UNDER_WAY = "campaign:realms:match";

/** A match that its host ends early has a winner too, but is no level won. */
const PLAYED_OUT = ["limit", "conquest", "monsters"];

export interface UnderWay {
  level: number;
  id: string;
}

export function bestScore(level: number): number | null {
  return recall<number>(WON + level);
}

/** The first level that is not won: in a profile's entries, or else in the current profile. */
export function openLevel(entries?: Fields): number {
  const names = new Set(entries ? Object.keys(entries) : recallNames(WON));
  let level = 1;
  while (names.has(WON + level)) level++;
  return level;
}

export function underWay(): UnderWay | null {
  return recall<UnderWay>(UNDER_WAY);
}

export async function startLevel(level: number): Promise<void> {
  const { rivals, options } = stageOf(level);
  const seats = [{ kind: "human" }, ...rivals.map((bot) => ({ kind: "bot", level: bot }))];
  const id = await startMatch(
    { game: "realms", seats, options },
    { name: savedName() || t("name.default") },
  );
  remember(UNDER_WAY, { level, id });
}

export function isWon(result: Result | null, seat: number | null): boolean {
  if (!result || !PLAYED_OUT.includes(result.reason)) return false;
  return result.ranks.every((rank, other) => (rank === 1) === (other === seat));
}

/** Notes the end of a level's match. `score` is null for a loss. */
export function finishLevel({ id, level }: UnderWay, score: number | null): void {
  if (id === underWay()?.id) remember(UNDER_WAY, null);
  if (score !== null) remember(WON + level, Math.max(score, bestScore(level) ?? 0));
}

/** Notes the end of a match whose player left before its end screen. */
export async function catchUpWithMatch(): Promise<void> {
  const match = underWay();
  if (!match) return;
  const { token } = keysFor(match.id);
  const { result, seat, view } = await api<MatchReply<View>>(`/api/matches/${match.id}`, { token });
  if (result) finishLevel(match, isWon(result, seat) ? (view?.me?.score ?? 0) : null);
}

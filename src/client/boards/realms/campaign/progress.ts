// A profile's campaign. Each level won is an entry of its own, so that no device can undo another's win.
import type { Fields } from "../../../../engine/json.ts";
import { stageOf } from "../../../../games/realms/campaign.ts";
import { savedName, startMatch } from "../../../matches.ts";
import { recall, recallNames, remember } from "../../../stored.ts";
import { t } from "../../../text/index.ts";

const WON = "campaign:realms:won:";
const UNDER_WAY = "campaign:realms:match";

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

/** Notes the end of the match on this page. `score` is null for a loss. */
export function finishLevel(level: number, score: number | null): void {
  if (location.pathname === `/m/${underWay()?.id}`) remember(UNDER_WAY, null);
  if (score !== null) remember(WON + level, Math.max(score, bestScore(level) ?? 0));
}
